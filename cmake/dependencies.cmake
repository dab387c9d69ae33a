# Each dependency comes from the system, or else from a pinned download.
include(FetchContent)

find_package(Threads REQUIRED)

if(NOT PIRBRIDGE_SELF_CONTAINED)
  find_package(fmt 9 QUIET)
  # The command starts faster with the static yaml-cpp, but distributions do not build that one for shared libraries.
  find_library(YAML_CPP_LIBRARY NAMES libyaml-cpp.a yaml-cpp)
  find_library(YAML_CPP_PIC_LIBRARY yaml-cpp)
endif()
# What is downloaded is linked in, whatever an enclosing project builds.
set(BUILD_SHARED_LIBS OFF)

if(PIRBRIDGE_SELF_CONTAINED OR NOT fmt_FOUND)
  FetchContent_Declare(fmt GIT_REPOSITORY https://github.com/fmtlib/fmt GIT_TAG 9.1.0 GIT_SHALLOW ON)
  FetchContent_MakeAvailable(fmt)
endif()

find_package(nlohmann_json 3.11 QUIET)
if(NOT nlohmann_json_FOUND)
  FetchContent_Declare(nlohmann_json GIT_REPOSITORY https://github.com/nlohmann/json GIT_TAG v3.11.2 GIT_SHALLOW ON)
  FetchContent_MakeAvailable(nlohmann_json)
endif()

find_package(CLI11 2.1 QUIET)
if(PIRBRIDGE_COMMAND AND NOT CLI11_FOUND)
  FetchContent_Declare(CLI11 GIT_REPOSITORY https://github.com/CLIUtils/CLI11 GIT_TAG v2.1.2 GIT_SHALLOW ON)
  FetchContent_MakeAvailable(CLI11)
endif()

if(PIRBRIDGE_SELF_CONTAINED OR NOT YAML_CPP_LIBRARY)
  set(YAML_CPP_INSTALL OFF)
  set(YAML_CPP_BUILD_TESTS OFF)
  set(YAML_CPP_BUILD_TOOLS OFF)
  FetchContent_Declare(yaml-cpp GIT_REPOSITORY https://github.com/jbeder/yaml-cpp GIT_TAG 0.8.0 GIT_SHALLOW ON)
  FetchContent_MakeAvailable(yaml-cpp)
  set(YAML_CPP_LIBRARY yaml-cpp)
  set(YAML_CPP_PIC_LIBRARY yaml-cpp)
endif()

find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_reader.hpp)
if(NOT PROTOZERO_INCLUDE_DIR)
  FetchContent_Declare(protozero GIT_REPOSITORY https://github.com/mapbox/protozero GIT_TAG v1.7.1 GIT_SHALLOW ON
                       SOURCE_SUBDIR include)
  FetchContent_MakeAvailable(protozero)
  set(PROTOZERO_INCLUDE_DIR ${protozero_SOURCE_DIR}/include)
endif()

# compat/real_from_chars.h says why.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles("#include <charconv>
  int main(int, char** words) { double real; std::from_chars(words[0], words[0], real); }" PIRBRIDGE_HAS_FROM_CHARS)
if(NOT PIRBRIDGE_HAS_FROM_CHARS)
  find_package(FastFloat QUIET)
  if(NOT FastFloat_FOUND)
    FetchContent_Declare(fast_float GIT_REPOSITORY https://github.com/fastfloat/fast_float GIT_TAG v8.0.0
                         GIT_SHALLOW ON)
    FetchContent_MakeAvailable(fast_float)
  endif()
  set(REAL_NUMBER_LIBRARY FastFloat::fast_float)
  add_compile_definitions(PIRBRIDGE_FAST_FLOAT)
endif()

if(PIRBRIDGE_ARCHIVES AND PIRBRIDGE_ARCHIVE_LIBRARIES)
  # A static libarchive and what it needs, as tools/package builds them.
  set(ARCHIVE_PIC_LIBRARIES ${PIRBRIDGE_ARCHIVE_LIBRARIES})
  set(ARCHIVE_LIBRARIES ${PIRBRIDGE_ARCHIVE_LIBRARIES})
  include_directories(SYSTEM ${PIRBRIDGE_ARCHIVE_HEADERS})
  add_compile_definitions(LIBARCHIVE_STATIC)
elseif(PIRBRIDGE_ARCHIVES)
  find_library(ZLIB_PIC_LIBRARY z REQUIRED)
  find_library(ARCHIVE_PIC_LIBRARY archive)
  if(PIRBRIDGE_SELF_CONTAINED OR NOT ARCHIVE_PIC_LIBRARY)
    foreach(part TEST TAR CPIO CAT UNZIP INSTALL WERROR ACL EXPAT LIBXML2 LIBB2 LZ4 NETTLE OPENSSL ZSTD)
      set(ENABLE_${part} OFF CACHE BOOL "")
    endforeach()
    FetchContent_Declare(libarchive GIT_REPOSITORY https://github.com/libarchive/libarchive GIT_TAG v3.7.7
                         GIT_SHALLOW ON)
    FetchContent_MakeAvailable(libarchive)
    set(ARCHIVE_PIC_LIBRARIES archive_static ${ZLIB_PIC_LIBRARY})
    set(ARCHIVE_LIBRARIES ${ARCHIVE_PIC_LIBRARIES})
  else()
    set(ARCHIVE_PIC_LIBRARIES ${ARCHIVE_PIC_LIBRARY} ${ZLIB_PIC_LIBRARY})
    # The command takes the static ones where all are there: the shared libarchive loads a dozen others, which takes
    # longer than a whole conversion.
    foreach(part archive lzma bz2 zstd nettle z)
      find_library(STATIC_${part}_LIBRARY lib${part}.a)
      list(APPEND ARCHIVE_LIBRARIES ${STATIC_${part}_LIBRARY})
    endforeach()
    if(ARCHIVE_LIBRARIES MATCHES NOTFOUND)
      set(ARCHIVE_LIBRARIES ${ARCHIVE_PIC_LIBRARIES})
    endif()
  endif()
endif()
