# CMake arguments for the checks that build the project again. They compile each file alone, with the same flags and
# relative paths, so only the first of them compiles and ccache serves the others.
quick_build=(-DCMAKE_BUILD_TYPE=Dev "-DCMAKE_CXX_FLAGS_DEV=-O0 -D_GLIBCXX_ASSERTIONS" -DPIRBRIDGE_UNITY=OFF)
if command -v ccache >/dev/null; then
  quick_build+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
fi
export CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
