# Each file in targets/ is one fuzzer, fuzz_NAME.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cc)
add_library(pirbridge_fuzz_support STATIC ${support_sources})
target_link_libraries(pirbridge_fuzz_support PUBLIC pirbridge_core)
# What the mutators do is no progress in the product.
target_compile_options(pirbridge_fuzz_support PRIVATE -fno-sanitize=fuzzer-no-link)

add_custom_target(fuzzers)
file(GLOB target_sources CONFIGURE_DEPENDS targets/*.cc)
foreach(source ${target_sources})
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE pirbridge_fuzz_support)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
endforeach()
