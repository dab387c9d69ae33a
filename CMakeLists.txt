cmake_minimum_required(VERSION 3.21)
project(pirbridge VERSION 0.1.1 LANGUAGES C CXX)

option(PIRBRIDGE_COMMAND "Build the command" ${PROJECT_IS_TOP_LEVEL})
option(PIRBRIDGE_TESTS "Build the tests, which need the command" ${PROJECT_IS_TOP_LEVEL})
option(PIRBRIDGE_ARCHIVES "Read models from zip and tar archives, with libarchive" ${PIRBRIDGE_COMMAND})
option(PIRBRIDGE_SELF_CONTAINED "Download fmt, yaml-cpp and libarchive, and build them into the library" OFF)
option(PIRBRIDGE_UNITY "Compile each folder as one unit: quicker from nothing, slower after a small change" ON)
option(PIRBRIDGE_FUZZ "Build everything under ASan and UBSan, and add the libFuzzer targets; needs Clang" OFF)
option(PIRBRIDGE_INSTALL "Have cmake --install install pirbridge" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

include(cmake/dependencies.cmake)
include(cmake/unity.cmake)
add_compile_options(-Wall -Wextra -Wno-sign-compare -Wno-missing-field-initializers)
if(PIRBRIDGE_FUZZ)
  include(cmake/sanitizers.cmake)
endif()

file(GLOB_RECURSE compat_sources CONFIGURE_DEPENDS compat/*.cc)
add_library(pirbridge_compat STATIC ${compat_sources})
target_include_directories(pirbridge_compat PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(pirbridge_compat PUBLIC fmt::fmt PRIVATE ${YAML_CPP_LIBRARY})

add_executable(pirbridge_table_compiler tools/table_compiler/main.cc)
target_link_libraries(pirbridge_table_compiler PRIVATE pirbridge_compat)

file(GLOB_RECURSE table_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} yaml/*.yaml)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/builtin_table.cc
  COMMAND pirbridge_table_compiler ${PROJECT_BINARY_DIR}/builtin_table.cc ${table_files}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  DEPENDS pirbridge_table_compiler ${table_files}
  COMMENT "Compiling yaml/")
# Link-time optimisation, which an enclosing project may turn on, loses the symbol that this file defines in assembly.
set_source_files_properties(${PROJECT_BINARY_DIR}/builtin_table.cc PROPERTIES COMPILE_OPTIONS -fno-lto)

file(GLOB_RECURSE translator_sources CONFIGURE_DEPENDS translator/*.cc)
add_library(pirbridge_core STATIC ${translator_sources} ${PROJECT_BINARY_DIR}/builtin_table.cc)
target_include_directories(pirbridge_core PUBLIC translator/include)
target_include_directories(pirbridge_core SYSTEM PUBLIC ${PROTOZERO_INCLUDE_DIR})
target_link_libraries(pirbridge_core PUBLIC pirbridge_compat PRIVATE nlohmann_json::nlohmann_json)
set_source_files_properties(translator/api/functions.cc PROPERTIES
                            COMPILE_DEFINITIONS PIRBRIDGE_VERSION="${PROJECT_VERSION}")
if(PIRBRIDGE_ARCHIVES)
  set_source_files_properties(translator/trees/archive_reader.cc PROPERTIES COMPILE_DEFINITIONS PIRBRIDGE_ARCHIVES)
  target_link_libraries(pirbridge_core PRIVATE ${ARCHIVE_LIBRARIES})
endif()
pirbridge_compile_by_folder(pirbridge_compat pirbridge_core)

# Users link this one. It exports the public headers' functions and nothing else, so it can share a process with Paddle.
add_library(pirbridge_library SHARED $<TARGET_OBJECTS:pirbridge_core> $<TARGET_OBJECTS:pirbridge_compat>)
add_library(pirbridge::pirbridge ALIAS pirbridge_library)
set_target_properties(pirbridge_library PROPERTIES OUTPUT_NAME pirbridge EXPORT_NAME pirbridge
                                                   LINK_DEPENDS ${PROJECT_SOURCE_DIR}/cmake/exports.map)
target_include_directories(pirbridge_library INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/translator/include>)
target_compile_features(pirbridge_library INTERFACE cxx_std_17)
target_link_libraries(pirbridge_library PRIVATE fmt::fmt ${YAML_CPP_PIC_LIBRARY} ${ARCHIVE_PIC_LIBRARIES})
target_link_options(pirbridge_library PRIVATE LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map)

if(PIRBRIDGE_COMMAND)
  file(GLOB command_sources CONFIGURE_DEPENDS tools/cli/*.cc)
  add_executable(pirbridge_command ${command_sources})
  file(GLOB verify_script_paths CONFIGURE_DEPENDS tools/verify/*.py)
  set(verify_scripts "")
  foreach(path IN LISTS verify_script_paths)
    cmake_path(GET path FILENAME name)
    file(READ ${path} text)
    string(APPEND verify_scripts "{\"${name}\", R\"python(${text})python\"},")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${verify_script_paths})
  configure_file(tools/verify/verify_scripts.h.in generated/verify_scripts.h @ONLY)
  set_source_files_properties(tools/cli/verify_process.cc PROPERTIES
                              INCLUDE_DIRECTORIES ${PROJECT_BINARY_DIR}/generated)
  target_link_libraries(pirbridge_command PRIVATE nlohmann_json::nlohmann_json)
  set_target_properties(pirbridge_command PROPERTIES OUTPUT_NAME pirbridge)
  pirbridge_compile_by_folder(pirbridge_command)
  # The command links the library's code statically, which starts faster, and sees only its public headers.
  add_library(pirbridge_static INTERFACE)
  target_include_directories(pirbridge_static INTERFACE translator/include)
  target_link_libraries(pirbridge_static INTERFACE $<LINK_ONLY:pirbridge_core>)
  target_include_directories(pirbridge_command PRIVATE tools)
  target_link_libraries(pirbridge_command PRIVATE pirbridge_static fmt::fmt CLI11::CLI11)
endif()

if(PIRBRIDGE_INSTALL)
  include(cmake/install.cmake)
endif()

if(PIRBRIDGE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(tools/bench)
endif()
