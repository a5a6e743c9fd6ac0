# libFuzzer programs for the parsers, under ASan and UBSan. They need Clang.
set(sanitizers address,undefined,float-cast-overflow)
file(GLOB_RECURSE parser_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/engine/formats/*.cpp)

add_library(fuzzed_parsers STATIC ${parser_sources} ../../engine/io/files.cpp ../../engine/io/message_text.cpp
            ../engine/formats/made_files.cpp)
set_target_properties(fuzzed_parsers PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_property(SOURCE ${PROJECT_SOURCE_DIR}/engine/formats/wsq/wsq_lines_kernel.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_options(fuzzed_parsers PUBLIC -O1 -g1 -fsanitize=fuzzer-no-link,${sanitizers} -fno-sanitize-recover=all)
target_compile_definitions(fuzzed_parsers PUBLIC _GLIBCXX_ASSERTIONS)
target_link_options(fuzzed_parsers PUBLIC -fsanitize=fuzzer,${sanitizers})
target_link_libraries(fuzzed_parsers PUBLIC ridgemark_core Qt6::Gui ImageCodecs PkgConfig::Highway)

add_custom_target(fuzzers)
foreach(parser images wsq ansi_nist templates text)
  add_executable(fuzz_${parser} fuzz_parser.cpp)
  target_compile_definitions(fuzz_${parser} PRIVATE RIDGEMARK_PARSER="${parser}")
  target_link_libraries(fuzz_${parser} PRIVATE fuzzed_parsers)
  add_dependencies(fuzzers fuzz_${parser})
endforeach()
