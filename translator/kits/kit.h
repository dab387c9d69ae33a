#pragma once

// PaddleOCR 3 and PaddleX 3 open a folder with inference.json, inference.pdiparams and inference.yml. The last says how
// to prepare an image and how to read the outputs, and no older export has it.

#include <string>
#include <string_view>
#include <vector>

#include "pirbridge/diagnostic.h"
#include "pirbridge/kit.h"
#include "pirbridge/result.h"
#include "translator/files/output.h"

namespace pirbridge::compat {
class Table;
}

namespace pirbridge::kits {

/// The name that the folder's files share.
inline constexpr std::string_view kPrefix = "inference";

std::vector<std::string> kitNames();
std::vector<std::string> roleNames();

/// Refuses a request that no model could meet.
void checkRequest(const Kit& kit, Format to);

/// Stages inference.yml in the folder `to`, for the translation of the model in the folder `from`.
void stageConfig(const Kit& kit, const Result& translation, const compat::Table& table, const std::string& from,
                 const std::string& to, files::Output& output, std::vector<Diagnostic>& diagnostics);

}  // namespace pirbridge::kits
