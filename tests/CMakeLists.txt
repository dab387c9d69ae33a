find_package(GTest QUIET)
if(NOT GTest_FOUND)
  set(INSTALL_GTEST OFF)
  FetchContent_Declare(googletest GIT_REPOSITORY https://github.com/google/googletest GIT_TAG release-1.12.1
                       GIT_SHALLOW ON)
  FetchContent_MakeAvailable(googletest)
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cc)
add_library(pirbridge_test_support STATIC ${support_sources})
target_link_libraries(pirbridge_test_support PUBLIC pirbridge_core)
set_source_files_properties(support/command.cc PROPERTIES
                            COMPILE_DEFINITIONS "PIRBRIDGE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

file(GLOB runner_sources CONFIGURE_DEPENDS runner/*.cc)
add_executable(golden_tests ${runner_sources})
target_link_libraries(golden_tests PRIVATE pirbridge_test_support GTest::gtest)

file(GLOB_RECURSE unit_sources CONFIGURE_DEPENDS unit/*.cc)
list(FILTER unit_sources EXCLUDE REGEX "/unit/${other_platform}/[^/]+$")
add_executable(unit_tests ${unit_sources})
target_link_libraries(unit_tests PRIVATE pirbridge_test_support GTest::gmock GTest::gtest_main
                                         nlohmann_json::nlohmann_json)

pirbridge_compile_by_folder(pirbridge_test_support golden_tests unit_tests)
if(NOT MSVC)
  # To optimise them takes far longer than to run them.
  target_compile_options(unit_tests PRIVATE -O0)
  if(CMAKE_CROSSCOMPILING)
    # zig turns UBSan on at -O0.
    target_compile_options(unit_tests PRIVATE -fno-sanitize=undefined)
  endif()
endif()
foreach(suite golden_tests unit_tests)
  add_dependencies(${suite} pirbridge_command)
  add_test(NAME ${suite} COMMAND ${suite} --gtest_brief=1)
  # The tests start the command. A Windows program can do that by itself, even under Wine.
  if(NOT WIN32)
    list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
    set_tests_properties(${suite} PROPERTIES ENVIRONMENT "PIRBRIDGE_EMULATOR=${emulator}")
  endif()
endforeach()

add_executable(table_claims runtimes/table_claims.cc)
target_link_libraries(table_claims PRIVATE pirbridge_core)

file(GLOB damage_sources CONFIGURE_DEPENDS fuzz/support/*.cc)
list(FILTER damage_sources EXCLUDE REGEX "harness.cc$")
add_executable(damage_sweep EXCLUDE_FROM_ALL fuzz/sweep.cc ${damage_sources})
target_link_libraries(damage_sweep PRIVATE pirbridge_core)

if(PIRBRIDGE_FUZZ)
  add_subdirectory(fuzz)
else()
  # Never built: it puts the sources that other builds compile before clang-tidy.
  file(GLOB_RECURSE linted_sources CONFIGURE_DEPENDS fuzz/targets/*.cc fuzz/support/harness.cc
       ../examples/consumer/*.cc ../web/module/*.cc)
  add_library(pirbridge_linted OBJECT EXCLUDE_FROM_ALL ${linted_sources})
  target_include_directories(pirbridge_linted PRIVATE ${PROJECT_SOURCE_DIR}/tools)
  target_link_libraries(pirbridge_linted PRIVATE pirbridge_core)
endif()
