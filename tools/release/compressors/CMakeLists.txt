# zlib and bzip2 as static libraries. bzip2 has no CMake project, and zlib's own gives other names on Windows.
cmake_minimum_required(VERSION 3.21)
project(compressors LANGUAGES C)

file(GLOB zlib_sources ${ZLIB_FOLDER}/*.c)
add_library(z STATIC ${zlib_sources})
target_compile_definitions(z PRIVATE HAVE_UNISTD_H)

set(bzip2_sources blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c)
list(TRANSFORM bzip2_sources PREPEND ${BZIP2_FOLDER}/)
add_library(bz2 STATIC ${bzip2_sources})

install(TARGETS z bz2)
install(FILES ${ZLIB_FOLDER}/zlib.h ${ZLIB_FOLDER}/zconf.h ${BZIP2_FOLDER}/bzlib.h TYPE INCLUDE)
