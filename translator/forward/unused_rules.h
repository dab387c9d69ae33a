#pragma once

#include <vector>

#include "pirbridge/diagnostic.h"
#include "translator/legacy/program.h"
#include "translator/pir/program.h"

namespace pirbridge {

namespace compat {
class Table;
}

// Each names the user's rules that the program has no op for. One rule file often serves many models, so only a name
// that looks misspelt gets a warning, and the others share a note.
std::vector<Diagnostic> unusedRules(const compat::Table& table, const legacy::Program& program);
std::vector<Diagnostic> unusedRules(const compat::Table& table, const pir::Program& program);

}  // namespace pirbridge
