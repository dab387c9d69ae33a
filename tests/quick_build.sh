# CMake arguments for the checks that build the project again. They are the same for all, so ccache serves them.
quick_build=(-DCMAKE_BUILD_TYPE=Dev "-DCMAKE_CXX_FLAGS_DEV=-O0 -D_GLIBCXX_ASSERTIONS")
if command -v ccache >/dev/null; then
  quick_build+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
fi
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
