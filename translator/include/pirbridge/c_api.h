#ifndef PIRBRIDGE_C_API_H
#define PIRBRIDGE_C_API_H

/* The C API. Its structs mirror those of options.h, result.h and diagnostic.h, which explain each field. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "pirbridge/export.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { PIRBRIDGE_NOTE, PIRBRIDGE_WARNING, PIRBRIDGE_ERROR };
enum { PIRBRIDGE_LITERAL, PIRBRIDGE_RANGE, PIRBRIDGE_UTF8_RANGE };
enum { PIRBRIDGE_FORCE = 1, PIRBRIDGE_RECURSIVE = 2 };

/* A list of strings. */
typedef struct pirbridge_strings {
  const char* const* items;
  size_t count;
} pirbridge_strings;

/* All zeros are the defaults, and so is a null pointer in place of the struct. */
typedef struct pirbridge_options {
  const char* target;
  const char* weights;
  pirbridge_strings fetches;
  pirbridge_strings feeds;
  pirbridge_strings rule_files;
  bool to_legacy;
  bool inference;
  bool strict;
  bool for_onnx;
  bool fold_shapes;
  bool name_map;
  /* For pirbridge_convert() only. */
  const char* kit;
  const char* role;
  const char* dictionary;
  const char* labels;
  const char* image_size;
} pirbridge_options;

typedef struct pirbridge_diagnostic {
  int severity;
  const char* message;
  int block;
  int op;
  const char* op_type;
  const char* variable;
  size_t count;
  /* All of the above in one line, as the command prints it. */
  const char* text;
} pirbridge_diagnostic;

typedef struct pirbridge_piece {
  int kind;
  /* For a literal: `size` bytes. */
  const void* bytes;
  const char* path;
  uint64_t offset;
  uint64_t size;
} pirbridge_piece;

typedef struct pirbridge_weight {
  const char* name;
  const char* dtype;
  const int64_t* dims;
  size_t rank;
  const pirbridge_piece* pieces;
  size_t piece_count;
} pirbridge_weight;

typedef struct pirbridge_name {
  const char* name;
  int op;
  const char* op_name;
  int result;
  int64_t id;
  const char* type;
} pirbridge_name;

/* What it points to lives until pirbridge_free(). No string in it is null. */
typedef struct pirbridge_result {
  bool ok;
  bool has_weights;
  const void* program;
  size_t program_size;
  const char* target;
  pirbridge_strings inputs;
  pirbridge_strings outputs;
  const pirbridge_weight* weights;
  size_t weight_count;
  const pirbridge_name* names;
  size_t name_count;
  const pirbridge_diagnostic* diagnostics;
  size_t diagnostic_count;
  /* What pirbridge_convert() wrote. */
  pirbridge_strings program_files;
  pirbridge_strings weights_files;
} pirbridge_result;

/* Each of these gives a result to free, or null if memory ran out. */

/* `weights` is a combined weights file, or null. */
PIRBRIDGE_API const pirbridge_result* pirbridge_translate(const void* program, size_t program_size, const void* weights,
                                                          size_t weights_size, const pirbridge_options* options);
PIRBRIDGE_API const pirbridge_result* pirbridge_translate_model(const char* model, const pirbridge_options* options);
/* `output` and `name_map` may be null. */
PIRBRIDGE_API const pirbridge_result* pirbridge_convert(const char* model, const char* output, const char* name_map,
                                                        const pirbridge_options* options);
/* `manner` is a sum of PIRBRIDGE_FORCE and PIRBRIDGE_RECURSIVE. */
PIRBRIDGE_API const pirbridge_result* pirbridge_convert_with(const char* model, const char* output,
                                                             const char* name_map, const pirbridge_options* options,
                                                             int manner);
/* `weights` is what pirbridge_translate() got. The result has only `ok` and diagnostics. */
PIRBRIDGE_API const pirbridge_result* pirbridge_write_weights(const pirbridge_result* translation, int descriptor,
                                                              const void* weights, size_t weights_size);

/* Takes null too. */
PIRBRIDGE_API void pirbridge_free(const pirbridge_result* result);

PIRBRIDGE_API const char* pirbridge_version(void);

#ifdef __cplusplus
}
#endif

#endif
