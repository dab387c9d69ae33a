#ifndef PIRBRIDGE_C_API_H
#define PIRBRIDGE_C_API_H

/* The C API. Its structs mirror those of options.h, result.h, outcomes.h and diagnostic.h, which explain each field.
   Only the library makes results, and a later release may add members at their ends. */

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
enum { PIRBRIDGE_UNKNOWN_OPTION, PIRBRIDGE_SWITCH_OPTION, PIRBRIDGE_TEXT_OPTION, PIRBRIDGE_LIST_OPTION };

/* A list of strings. */
typedef struct pirbridge_strings {
  const char* const* items;
  size_t count;
} pirbridge_strings;

/* All zeros are the defaults, and so is a null pointer in place of the struct. It never gets another member: a
   pirbridge_translator has every option. */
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
  /* What pirbridge_translator_describe_ops() says. */
  const char* text;
} pirbridge_result;

typedef struct pirbridge_variable {
  const char* name;
  const char* dtype;
  const int64_t* dims;
  size_t rank;
  const char* type;
  int lod_level;
} pirbridge_variable;

typedef struct pirbridge_variables {
  const pirbridge_variable* items;
  size_t count;
} pirbridge_variables;

typedef struct pirbridge_op_count {
  const char* name;
  size_t count;
} pirbridge_op_count;

typedef struct pirbridge_inspection {
  bool ok;
  const pirbridge_diagnostic* diagnostics;
  size_t diagnostic_count;
  const char* model;
  const char* program;
  /* "legacy" or "pir"; empty after an error. */
  const char* format;
  const char* writer;
  pirbridge_variables inputs;
  pirbridge_variables outputs;
  pirbridge_variables parameters;
  int64_t parameter_bytes;
  pirbridge_variables likely_losses;
  pirbridge_variables likely_outputs;
  /* Sorted by name. */
  const pirbridge_op_count* ops;
  size_t op_count;
  const char* ir;
} pirbridge_inspection;

typedef struct pirbridge_verdict {
  bool ok;
  const pirbridge_diagnostic* diagnostics;
  size_t diagnostic_count;
  const char* model;
  bool as_written;
  bool lacks_weights;
  pirbridge_strings releases;
} pirbridge_verdict;

/* It owns its inspections or verdicts. `ok` and the diagnostics are about the walk, and not about any one model. */
typedef struct pirbridge_tree {
  bool ok;
  const pirbridge_diagnostic* diagnostics;
  size_t diagnostic_count;
  const pirbridge_inspection* const* inspections;
  size_t inspection_count;
  const pirbridge_verdict* const* verdicts;
  size_t verdict_count;
  pirbridge_strings skipped;
} pirbridge_tree;

/* Holds options by name, as the class Translator of translator.h does. */
typedef struct pirbridge_translator pirbridge_translator;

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

/* Gives PIRBRIDGE_UNKNOWN_OPTION for an option that this release of the library lacks. */
PIRBRIDGE_API int pirbridge_option_kind(const char* name);
/* One of the values that the option allows, or null past the last. The string is never freed. */
PIRBRIDGE_API const char* pirbridge_option_choice(const char* name, size_t index);

/* Gives null if memory ran out. The setters then do nothing, and the calls give null. */
PIRBRIDGE_API pirbridge_translator* pirbridge_translator_new(void);

/* Each copies its arguments. After an unknown name, or an option of another kind, every call gives an error. */

PIRBRIDGE_API void pirbridge_translator_set(pirbridge_translator* translator, const char* name, const char* value);
PIRBRIDGE_API void pirbridge_translator_add(pirbridge_translator* translator, const char* name, const char* value);
PIRBRIDGE_API void pirbridge_translator_enable(pirbridge_translator* translator, const char* name, bool on);

/* Each of these gives a result that outlives the translator, or null if memory ran out. */

/* `weights` is a combined weights file, or null. */
PIRBRIDGE_API const pirbridge_result* pirbridge_translator_translate(const pirbridge_translator* translator,
                                                                     const void* program, size_t program_size,
                                                                     const void* weights, size_t weights_size);
PIRBRIDGE_API const pirbridge_result* pirbridge_translator_translate_model(const pirbridge_translator* translator,
                                                                           const char* model);
PIRBRIDGE_API const pirbridge_result* pirbridge_translator_convert(const pirbridge_translator* translator,
                                                                   const char* model);
PIRBRIDGE_API const pirbridge_inspection* pirbridge_translator_inspect(const pirbridge_translator* translator,
                                                                       const char* model);
PIRBRIDGE_API const pirbridge_verdict* pirbridge_translator_check(const pirbridge_translator* translator,
                                                                  const char* model);
/* These two take the one model at `path`, or with the option `recursive` every model below it. */
PIRBRIDGE_API const pirbridge_tree* pirbridge_translator_inspect_each(const pirbridge_translator* translator,
                                                                      const char* path);
PIRBRIDGE_API const pirbridge_tree* pirbridge_translator_check_each(const pirbridge_translator* translator,
                                                                    const char* path);
/* With a null `name` it lists all ops. The result has only `ok`, diagnostics and `text`. */
PIRBRIDGE_API const pirbridge_result* pirbridge_translator_describe_ops(const pirbridge_translator* translator,
                                                                        const char* name);

/* Each takes null too. */
PIRBRIDGE_API void pirbridge_free(const pirbridge_result* result);
PIRBRIDGE_API void pirbridge_inspection_free(const pirbridge_inspection* inspection);
PIRBRIDGE_API void pirbridge_verdict_free(const pirbridge_verdict* verdict);
PIRBRIDGE_API void pirbridge_tree_free(const pirbridge_tree* tree);
PIRBRIDGE_API void pirbridge_translator_free(pirbridge_translator* translator);

PIRBRIDGE_API const char* pirbridge_version(void);

#ifdef __cplusplus
}
#endif

#endif
