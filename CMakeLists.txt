cmake_minimum_required(VERSION 3.22)
project(Ridgemark VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(RIDGEMARK_FUZZ "Build the fuzzers (needs Clang)" OFF)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD)
  add_link_options(-fuse-ld=mold)
endif()
add_link_options(LINKER:--as-needed,--gc-sections)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion -Werror -fno-math-errno -fno-trapping-math
                    -fopenmp-simd)

# ---- Libraries ----

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg Charts Sql)
find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(OpenJpeg REQUIRED IMPORTED_TARGET libopenjp2)
pkg_check_modules(Jpeg REQUIRED IMPORTED_TARGET libjpeg)
pkg_check_modules(Tiff REQUIRED IMPORTED_TARGET libtiff-4>=4.5)
pkg_check_modules(Png REQUIRED IMPORTED_TARGET libpng)
pkg_check_modules(Webp REQUIRED IMPORTED_TARGET libwebp)
add_library(ImageCodecs INTERFACE IMPORTED)
target_link_libraries(ImageCodecs INTERFACE PkgConfig::Jpeg PkgConfig::OpenJpeg PkgConfig::Tiff PkgConfig::Png PkgConfig::Webp)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # Below SSSE3, this Highway has only one-lane vectors, which the byte kernels cannot use.
  set_property(TARGET PkgConfig::Highway APPEND PROPERTY INTERFACE_COMPILE_OPTIONS -mssse3 -DHWY_DISABLED_TARGETS=HWY_SSE4)
  # engine/core/vector_targets.cpp stands in for the library.
  set_property(TARGET PkgConfig::Highway PROPERTY INTERFACE_LINK_LIBRARIES)
endif()

# OpenCV's own CMake package comes only with all of its modules; two are enough.
find_path(OPENCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(OPENCV_CORE opencv_core REQUIRED)
find_library(OPENCV_IMGPROC opencv_imgproc REQUIRED)
add_library(OpenCV INTERFACE IMPORTED)
target_include_directories(OpenCV INTERFACE ${OPENCV_INCLUDE_DIR})
target_link_libraries(OpenCV INTERFACE ${OPENCV_IMGPROC} ${OPENCV_CORE})

# ---- Layers ----

set(STANDARD_HEADERS <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <optional> <span>
    <stop_token> <string> <variant> <vector> <opencv2/core.hpp> <opencv2/imgproc.hpp>)

# Gives a target every source below the folders. A unity build (linting, sanitizers) takes each folder as one unit.
function(ridgemark_sources target)
  cmake_parse_arguments(ARG "" "EXCEPT" "FOLDERS;PRECOMPILE" ${ARGN})
  foreach(folder IN LISTS ARG_FOLDERS)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${folder}/*.cpp ${folder}/*.h)
    if(ARG_EXCEPT)
      list(FILTER sources EXCLUDE REGEX ${ARG_EXCEPT})
    endif()
    target_sources(${target} PRIVATE ${sources})
    foreach(source IN LISTS sources)
      cmake_path(GET source PARENT_PATH parent)
      string(MAKE_C_IDENTIFIER ${parent} unit)
      if(source MATCHES "_kernels?\\.cpp$") # Highway includes these once per instruction set.
        set_source_files_properties(${source} PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
      else()
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
      endif()
    endforeach()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  if(ARG_PRECOMPILE)
    target_precompile_headers(${target} PRIVATE ${ARG_PRECOMPILE})
  endif()
endfunction()

# Code that spends its time inside Qt gains nothing from more optimisation, and builds far quicker with less.
function(ridgemark_qt_code target)
  set_target_properties(${target} PROPERTIES AUTOMOC ON)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

add_library(ridgemark_core STATIC)
ridgemark_sources(ridgemark_core FOLDERS engine/core)
target_include_directories(ridgemark_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(ridgemark_core PUBLIC OpenCV Threads::Threads PRIVATE PkgConfig::Highway)
set_property(SOURCE engine/core/version.cpp PROPERTY COMPILE_DEFINITIONS RIDGEMARK_VERSION="${PROJECT_VERSION}")

# Image processing and matching: no Qt.
add_library(ridgemark_imaging STATIC)
ridgemark_sources(ridgemark_imaging PRECOMPILE ${STANDARD_HEADERS}
  FOLDERS engine/preparation engine/enhancement engine/minutiae engine/micropattern engine/matching engine/synthesis
          engine/evaluation engine/inspection engine/identification/lvq engine/identification/index)
target_link_libraries(ridgemark_imaging PUBLIC ridgemark_core PRIVATE PkgConfig::Highway)

# Files, cases and workflows: no Qt Gui.
add_library(ridgemark_engine STATIC)
ridgemark_sources(ridgemark_engine PRECOMPILE ${STANDARD_HEADERS} <QtCore>
  FOLDERS engine/io engine/formats engine/casework engine/identification/gallery engine/workflows engine/selftest)
target_link_libraries(ridgemark_engine PUBLIC ridgemark_imaging Qt6::Core PRIVATE Qt6::Sql ImageCodecs PkgConfig::Highway)
# A decoded image must be the same on every processor, so no products are fused.
set_property(SOURCE engine/formats/wsq/wsq_lines_kernel.cpp PROPERTY COMPILE_OPTIONS -ffp-contract=off)
target_compile_definitions(ridgemark_engine PUBLIC QT_NO_CAST_TO_ASCII)

# A gallery rebuilds its features from its originals when the code that made them has changed.
set(FEATURE_CODE core/* formats/* preparation/* enhancement/* minutiae/* matching/guided/* identification/index/*
    identification/gallery/features.* workflows/analyse_print.* workflows/compare_prints.*)
list(TRANSFORM FEATURE_CODE PREPEND ${PROJECT_SOURCE_DIR}/engine/)
file(GLOB_RECURSE feature_sources CONFIGURE_DEPENDS ${FEATURE_CODE})
add_custom_command(OUTPUT engine_signature.cpp DEPENDS ${feature_sources} VERBATIM
  COMMAND ${CMAKE_COMMAND} "-DSOURCES=${feature_sources}"
          -P ${PROJECT_SOURCE_DIR}/engine/identification/gallery/signature.cmake)
target_sources(ridgemark_engine PRIVATE engine_signature.cpp)

include(translations/translations.cmake)

add_library(ridgemark_ui STATIC)
ridgemark_sources(ridgemark_ui FOLDERS ui PRECOMPILE ${STANDARD_HEADERS} <QtWidgets>)
ridgemark_qt_code(ridgemark_ui)
target_link_libraries(ridgemark_ui PUBLIC ridgemark_engine Qt6::Widgets Qt6::Svg Qt6::Charts)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} resources/*)
qt_add_resources(ridgemark_ui resources PREFIX / BASE resources FILES ${resources})
file(GLOB_RECURSE manual CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} docs/*)
qt_add_resources(ridgemark_ui manual PREFIX /manual FILES README.md CHANGELOG.md LICENSE ${manual})

add_library(ridgemark_commands STATIC)
ridgemark_sources(ridgemark_commands FOLDERS app EXCEPT "^app/(light|desktop)/" PRECOMPILE ${STANDARD_HEADERS} <QtCore>)
ridgemark_qt_code(ridgemark_commands)
target_link_libraries(ridgemark_commands PUBLIC ridgemark_engine PRIVATE CLI11::CLI11)

# The program that users start loads no Qt Gui. It hands the window, and commands that draw, to the other.
add_executable(ridgemark)
ridgemark_sources(ridgemark FOLDERS app/light)
target_link_libraries(ridgemark PRIVATE ridgemark_commands)
add_executable(ridgemark-desktop)
ridgemark_sources(ridgemark-desktop FOLDERS app/desktop)
ridgemark_qt_code(ridgemark-desktop)
target_link_libraries(ridgemark-desktop PRIVATE ridgemark_commands ridgemark_ui)
add_dependencies(ridgemark ridgemark-desktop)

include(app/packaging/packaging.cmake)

# ---- Tests ----

if(RIDGEMARK_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

if(BUILD_TESTING)
  enable_testing()
  find_package(Qt6 REQUIRED COMPONENTS Test)

  add_library(test_support STATIC)
  ridgemark_sources(test_support FOLDERS tests/support)
  ridgemark_qt_code(test_support)
  target_link_libraries(test_support PUBLIC ridgemark_engine Qt6::Gui Qt6::Test)
  set_property(SOURCE tests/support/real_data.cpp PROPERTY COMPILE_DEFINITIONS
               RIDGEMARK_DEFAULT_DATA="${PROJECT_SOURCE_DIR}/../shared")

  # One program per suite; each NAME_test.cpp in it is one CTest test.
  function(ridgemark_suite suite library)
    cmake_parse_arguments(ARG "" "" "PRECOMPILE" ${ARGN})
    add_executable(${suite}_tests)
    ridgemark_sources(${suite}_tests FOLDERS tests/${suite} PRECOMPILE ${STANDARD_HEADERS} <QtCore> <QTest>
                      ${ARG_PRECOMPILE})
    ridgemark_qt_code(${suite}_tests)
    target_link_libraries(${suite}_tests PRIVATE test_support ${library})
    file(GLOB_RECURSE tests CONFIGURE_DEPENDS tests/${suite}/*_test.cpp)
    foreach(test IN LISTS tests)
      cmake_path(GET test STEM name)
      add_test(NAME ${suite}/${name} COMMAND ${suite}_tests ${name})
      set_tests_properties(${suite}/${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 900)
    endforeach()
  endfunction()

  ridgemark_suite(engine ridgemark_engine)
  ridgemark_suite(ui ridgemark_ui PRECOMPILE <QtWidgets>)
  ridgemark_suite(cli ridgemark_engine)
  add_dependencies(cli_tests ridgemark)

  add_executable(ridgemark_benchmarks EXCLUDE_FROM_ALL)
  ridgemark_sources(ridgemark_benchmarks FOLDERS tests/benchmarks tests/ui/support)
  ridgemark_qt_code(ridgemark_benchmarks)
  target_link_libraries(ridgemark_benchmarks PRIVATE test_support ridgemark_ui)
  add_dependencies(ridgemark_benchmarks ridgemark)
endif()
