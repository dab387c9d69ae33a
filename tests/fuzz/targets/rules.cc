#include <array>

#include "compat/table.h"
#include "tests/fuzz/support/harness.h"
#include "translator/builtin_table.h"

void pirbridge::fuzz::check(std::string_view input) {
  builtinTable().with(std::array{compat::RuleFile{"rules.yaml", std::string(input)}});
}
