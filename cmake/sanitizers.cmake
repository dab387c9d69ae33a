# One instrumented build serves the fuzzers and the tests under the sanitizers.

# The checks of dynamic types and the tracing of comparisons cost much of the time, and find little in this code.
add_compile_options(-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize=vptr,function -fno-sanitize-recover=all
                    -fno-sanitize-coverage=trace-cmp,stack-depth)
add_link_options(-fsanitize=address,undefined)
