# Compiles yaml/ into builtin_table.cc, which is the same whichever machine makes it.
add_executable(pirbridge_table_compiler EXCLUDE_FROM_ALL tools/table_compiler/main.cc)
target_link_libraries(pirbridge_table_compiler PRIVATE pirbridge_compat)

if(PIRBRIDGE_TABLE_COMPILER)
  set(table_compiler ${PIRBRIDGE_TABLE_COMPILER})
elseif(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  message(FATAL_ERROR "A cross-build needs -DPIRBRIDGE_TABLE_COMPILER=FILE. Make that file in a build for this "
                      "machine, with: cmake --build FOLDER --target pirbridge_table_compiler")
else()
  set(table_compiler pirbridge_table_compiler)
endif()

file(GLOB_RECURSE table_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} yaml/*.yaml)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/builtin_table.cc
  COMMAND ${table_compiler} ${PROJECT_BINARY_DIR}/builtin_table.cc ${table_files}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  DEPENDS ${table_compiler} ${table_files}
  COMMENT "Compiling yaml/")
