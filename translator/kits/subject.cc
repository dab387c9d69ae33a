#include "translator/kits/subject.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "compat/refusal.h"
#include "translator/files/paths.h"

namespace pirbridge::kits {
namespace {

/// 0 unless all of the text is a positive number.
int sideIn(std::string_view text) {
  int side = 0;
  const char* end = std::to_address(text.end());
  return std::from_chars(std::to_address(text.begin()), end, side).ptr == end ? std::max(side, 0) : 0;
}

}  // namespace

std::optional<ImageSize> parseImageSize(std::string_view text) {
  if (text.empty()) {
    return {};
  }
  const size_t cross = text.find_first_of("xX");
  const ImageSize size = {sideIn(text.substr(0, cross)), sideIn(text.substr(cross + 1))};
  refuseIf(size.height == 0 || size.width == 0, "the image size {} is not HEIGHTxWIDTH, such as 48x320",
           pirbridge::quoted(text));
  return size;
}

Subject::Subject(const Kit& kit, const pir::Program& program, std::string folder, std::vector<Diagnostic>& diagnostics)
    : kit_(kit), program_(program), folder_(std::move(folder)), diagnostics_(diagnostics) {
  std::map<std::string, Type> inputs;
  std::map<int64_t, const pir::Value*> outputs;
  for (const pir::Op* op : program.top.ops) {
    if (op->name() == "data" || op->name() == "feed") {
      inputs[op->attr("name").asString()] = op->results.at(0)->type;
    } else if (op->name() == "fetch") {
      outputs[op->attr("col").asInt()] = op->results.at(0);
    }
  }
  for (const auto& [name, type] : inputs) {
    inputNames_.push_back(name);
    inputs_.push_back(type);
  }
  for (const auto& [column, value] : outputs) {
    outputs_.push_back(value->type);
    outputValues_.push_back(value);
  }
}

std::string Subject::interface() const {
  Strings inputs;
  for (size_t index = 0; index < inputs_.size(); ++index) {
    inputs.push_back(fmt::format("{}: {}", pirbridge::quoted(inputNames_[index]), show(inputs_[index])));
  }
  return fmt::format("({}) and gives {}", fmt::join(inputs, ", "), show(Type::list(outputs_)));
}

bool Subject::takesOneImage() const {
  return inputs_.size() == 1 && inputs_[0].dtype == DType::F32 && inputs_[0].rank() == 4 &&
         (inputs_[0].dims[1] == 3 || inputs_[0].dims[1] == kUnknown);
}

ImageSize Subject::declaredSize() const {
  const auto image = std::ranges::find(inputs_, 4, &Type::rank);
  return image == inputs_.end() ? ImageSize{kUnknown, kUnknown} : ImageSize{image->dims[2], image->dims[3]};
}

std::string Subject::beside(std::string_view name) const {
  const std::string path = files::join(folder_, name);
  return files::isFile(path) ? path : "";
}

void Subject::refuseGivenSize(const std::string& path) const {
  refuseIf(givenSize().has_value(), "{} gives the images' size, so --image-size has no use", pirbridge::quoted(path));
}

bool Subject::isWarnedOfOneDnn() const {
  return std::ranges::any_of(diagnostics_, [](const Diagnostic& said) {
    return said.severity == Diagnostic::Severity::Warning && said.message.find("oneDNN") != std::string::npos;
  });
}

void Subject::note(std::string message) const {
  diagnostics_.push_back({Diagnostic::Severity::Note, std::move(message)});
}

void Subject::warn(std::string message) const {
  diagnostics_.push_back({Diagnostic::Severity::Warning, std::move(message)});
}

}  // namespace pirbridge::kits
