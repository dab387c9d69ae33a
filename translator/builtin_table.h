#pragma once

// What the table compiler generates from yaml/.

#include <span>

namespace pirbridge {

namespace compat {
class Table;
}
class Decomposing;
class Inference;
class Lowering;
class Raising;

compat::Table builtinTable();

/// In the order of the table's function names.
std::span<void (*const)(Inference&)> infermetaFunctions();
std::span<void (*const)(Lowering&)> rewriteFunctions();
std::span<void (*const)(Raising&)> reverseFunctions();
std::span<void (*const)(Decomposing&)> decompositionFunctions();

}  // namespace pirbridge
