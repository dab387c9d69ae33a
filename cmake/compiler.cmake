# What the project's own code needs from each compiler and system.
if(MSVC)
  # 5030 is about GCC's attributes, which only tune the speed.
  add_compile_options(/utf-8 /permissive- /bigobj /Zc:__cplusplus /wd5030)
  add_link_options(/STACK:8388608)
else()
  add_compile_options(-Wall -Wextra -Wpedantic -Wno-sign-compare -Wno-missing-field-initializers)
  # Constants are computed here and written to files. ARM would fuse a * b + c, and round it differently.
  add_compile_options(-ffp-contract=off)
endif()

if(WIN32)
  add_compile_definitions(NOMINMAX)
  set(other_platform posix)
else()
  add_compile_definitions(_FILE_OFFSET_BITS=64)
  set(other_platform windows)
endif()
