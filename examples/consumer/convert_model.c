/* The C API: converts a model for Paddle 3.3. */

#include <pirbridge/c_api.h>
#include <stdio.h>

int main(int argc, char** argv) {
  if (argc != 3) {
    fputs("usage: convert_model MODEL OUTPUT\n", stderr);
    return 2;
  }
  const pirbridge_options options = {.target = "3.3"};
  const pirbridge_result* result = pirbridge_convert(argv[1], argv[2], NULL, &options);
  if (result == NULL) {
    fputs("out of memory\n", stderr);
    return 1;
  }
  for (size_t index = 0; index < result->diagnostic_count; ++index) {
    fprintf(stderr, "%s\n", result->diagnostics[index].text);
  }
  const bool ok = result->ok;
  pirbridge_free(result);
  return ok ? 0 : 1;
}
