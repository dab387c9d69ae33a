/* A C caller of release 0.1.0. It declares what that release's header did, so never bring it up to date. */

#define _DEFAULT_SOURCE
#include <stdbool.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

struct strings {
  const char* const* items;
  size_t count;
};

struct options {
  const char *target, *weights;
  struct strings fetches, feeds, rule_files;
  bool to_legacy, inference, strict, for_onnx, fold_shapes, name_map;
  const char *kit, *role, *dictionary, *labels, *image_size;
};

struct diagnostic {
  int severity;
  const char* message;
  int block, op;
  const char *op_type, *variable;
  size_t count;
  const char* text;
};

struct array {
  const void* items;
  size_t count;
};

struct result {
  bool ok, has_weights;
  struct array program;
  const char* target;
  struct strings inputs, outputs;
  struct array weights, names;
  const struct diagnostic* diagnostics;
  size_t diagnostic_count;
  struct strings program_files, weights_files;
};

const struct result* pirbridge_translate_model(const char* model, const struct options* options);
const struct result* pirbridge_convert_with(const char* model, const char* output, const char* name_map,
                                            const struct options* options, int manner);
void pirbridge_free(const struct result* result);

int main(int argc, char** argv) {
  /* The options end where readable memory does, so a library that reads past them crashes. */
  const size_t page = (size_t)sysconf(_SC_PAGESIZE);
  char* pages = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (argc != 3 || pages == MAP_FAILED || mprotect(pages + page, page, PROT_NONE) != 0) {
    return 2;
  }
  struct options* options = (struct options*)(pages + page) - 1;
  const char* const fetch = "relu_0.tmp_0";
  *options = (struct options){.target = "3.2", .fetches = {&fetch, 1}, .inference = true, .name_map = true};

  const struct result* result = pirbridge_translate_model(argv[1], options);
  printf("%s %s %s\n", result->target, result->outputs.items[0], result->names.count > 0 ? "named" : "unnamed");
  pirbridge_free(result);

  result = pirbridge_convert_with(argv[1], argv[2], NULL, options, 1);
  puts(result->weights_files.items[0]);
  pirbridge_free(result);

  options->image_size = "wide";
  result = pirbridge_convert_with(argv[1], argv[2], NULL, options, 1);
  puts(result->diagnostics[0].text);
  pirbridge_free(result);
  return 0;
}
