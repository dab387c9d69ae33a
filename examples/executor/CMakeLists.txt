# cmake -S examples/executor -B build-executor -DCMAKE_PREFIX_PATH=PREFIX -DPython_EXECUTABLE=PYTHON
# PREFIX has pirbridge installed, and PYTHON has paddlepaddle 3.3.
cmake_minimum_required(VERSION 3.21)
project(run_legacy LANGUAGES CXX)

find_package(pirbridge REQUIRED)
# Paddle's libraries refer to Python's symbols, though no interpreter is started.
find_package(Python REQUIRED COMPONENTS Interpreter Development.Embed)
set(paddle ${Python_SITEARCH}/paddle)

add_executable(run_legacy run_legacy.cc)
target_include_directories(run_legacy SYSTEM PRIVATE ${paddle}/include ${paddle}/include/third_party)
# The wheel's libraries find each other through the executable's RPATH, which a RUNPATH would not pass on.
target_link_options(run_legacy PRIVATE LINKER:--no-as-needed LINKER:--disable-new-dtags)
target_link_libraries(run_legacy PRIVATE pirbridge::pirbridge ${paddle}/base/libpaddle.so ${paddle}/libs/libcommon.so
                                         ${paddle}/libs/libphi_core.so Python::Python)
