// What `inspect --ir` does with a PIR program.

#include "compat/table.h"
#include "tests/fuzz/support/harness.h"
#include "translator/api/summary.h"
#include "translator/builtin_table.h"

void pirbridge::fuzz::check(std::string_view input) { api::summarize(input, builtinTable(), true); }
