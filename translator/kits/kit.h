#pragma once

// PaddleOCR 3 and PaddleX 3 open a folder with inference.json, inference.pdiparams and inference.yml. The last says how
// to prepare an image and how to read the outputs, and no older export has it.

#include <string>
#include <string_view>
#include <vector>

#include "pirbridge/diagnostic.h"
#include "pirbridge/kit.h"
#include "pirbridge/options.h"
#include "translator/pir/program.h"

namespace pirbridge::compat {
class Table;
}

namespace pirbridge::kits {

/// The name that the folder's files share.
inline constexpr std::string_view kPrefix = "inference";
inline constexpr std::string_view kFileName = "inference.yml";

std::vector<std::string> kitNames();
std::vector<std::string> roleNames();

/// Refuses a request that no model could meet.
void checkRequest(const Kit& kit, Format to);

struct Setup {
  /// The text of inference.yml.
  std::string yaml;
  /// The Python call that opens the folder, which it names FOLDER. Empty if the model brought its own inference.yml.
  std::string call;
};

/// The setup for the translation of the model in `folder`. `isOneOfMany` is as for configOfRole().
/// Where the kit needs other inputs or outputs, it adapts the program too.
Setup setupFor(const Kit& kit, pir::Program& program, const compat::Table& table, const std::string& folder,
               bool isOneOfMany, std::vector<Diagnostic>& diagnostics);

/// Whether pirbridge wrote this inference.yml, and nobody has edited it.
bool isAsWritten(const std::string& path);

}  // namespace pirbridge::kits
