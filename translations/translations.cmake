# Compiles the catalogues into the engine library. An unfinished string fails engine/translations_test, not the build.
foreach(tool lrelease lupdate)
  find_program(QT_${tool} ${tool} HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
endforeach()

file(GLOB catalogues CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.ts)
foreach(catalogue IN LISTS catalogues)
  cmake_path(GET catalogue STEM name)
  set(compiled ${PROJECT_BINARY_DIR}/${name}.qm)
  add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} VERBATIM
                     COMMAND ${QT_lrelease} -silent -nounfinished ${catalogue} -qm ${compiled})
  list(APPEND compiled_catalogues ${compiled})
endforeach()
qt_add_resources(ridgemark_engine translations PREFIX /translations BASE ${PROJECT_BINARY_DIR}
                 FILES ${compiled_catalogues})

# Run in the source folder, this updates the catalogues that are named after it.
set(extract_strings ${QT_lupdate} -silent -locations none -no-obsolete -disable-heuristic number -extensions cpp,h
    -tr-function-alias QT_TRANSLATE_NOOP+=translatable -I . app engine ui -ts)
add_custom_target(translate ${extract_strings} ${catalogues} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)

list(JOIN extract_strings "|" extract_line)
set_property(SOURCE tests/engine/translations/translations_test.cpp PROPERTY COMPILE_DEFINITIONS
             RIDGEMARK_SOURCES="${PROJECT_SOURCE_DIR}" RIDGEMARK_EXTRACT_STRINGS="${extract_line}")
