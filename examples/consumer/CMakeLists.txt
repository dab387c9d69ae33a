# A project that uses pirbridge, in each of the three ways that CMake has.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C CXX)

if(PIRBRIDGE_FOLDER)
  add_subdirectory(${PIRBRIDGE_FOLDER} pirbridge)
elseif(PIRBRIDGE_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(pirbridge GIT_REPOSITORY ${PIRBRIDGE_REPOSITORY} GIT_TAG ${PIRBRIDGE_TAG})
  FetchContent_MakeAvailable(pirbridge)
else()
  find_package(pirbridge 0.1 REQUIRED)
endif()

add_executable(list_weights list_weights.cc)
target_link_libraries(list_weights PRIVATE pirbridge::pirbridge)

add_executable(convert_model convert_model.c)
target_link_libraries(convert_model PRIVATE pirbridge::pirbridge)

add_executable(check_model check_model.c)
target_link_libraries(check_model PRIVATE pirbridge::pirbridge)
