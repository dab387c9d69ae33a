/* The C API with options by name: lists a model's inputs, and says whether it would convert for Paddle 3.3. */

#include <pirbridge/c_api.h>
#include <stdio.h>

int main(int argc, char** argv) {
  if (argc != 2) {
    fputs("usage: check_model MODEL\n", stderr);
    return 2;
  }
  pirbridge_translator* translator = pirbridge_translator_new();
  pirbridge_translator_set(translator, "target", "3.3");
  const pirbridge_inspection* inspection = pirbridge_translator_inspect(translator, argv[1]);
  const pirbridge_verdict* verdict = pirbridge_translator_check(translator, argv[1]);
  pirbridge_translator_free(translator);

  /* A result is null if memory ran out. */
  for (size_t index = 0; inspection != NULL && index < inspection->inputs.count; ++index) {
    printf("%s %s\n", inspection->inputs.items[index].name, inspection->inputs.items[index].type);
  }
  for (size_t index = 0; verdict != NULL && index < verdict->diagnostic_count; ++index) {
    fprintf(stderr, "%s\n", verdict->diagnostics[index].text);
  }
  const bool ok = verdict != NULL && verdict->ok;
  pirbridge_inspection_free(inspection);
  pirbridge_verdict_free(verdict);
  return ok ? 0 : 1;
}
