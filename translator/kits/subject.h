#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pirbridge/diagnostic.h"
#include "pirbridge/kit.h"
#include "translator/pir/program.h"

namespace pirbridge::kits {

struct ImageSize {
  int64_t height = 0;
  int64_t width = 0;

  bool operator==(const ImageSize&) const = default;
};

/// Reads "48x320". Empty text gives none.
std::optional<ImageSize> parseImageSize(std::string_view text);

/// The model that an inference.yml is written for, and what the user said of it.
class Subject {
 public:
  Subject(const Kit& kit, const pir::Program& program, std::string folder, std::vector<Diagnostic>& diagnostics);

  const Kit& kit() const { return kit_; }
  const pir::Program& program() const { return program_; }
  /// Sorted, which is the order in which the kits feed them.
  const Strings& inputNames() const { return inputNames_; }
  const std::vector<Type>& outputs() const { return outputs_; }
  const pir::Value& output(size_t index) const { return *outputValues_.at(index); }
  /// "x: f32[?,3,?,?] and gives f32[?,2]".
  std::string interface() const;

  /// Whether its one input is a batch of colour images, channels first.
  bool takesOneImage() const;
  /// The height and width of its input of rank 4, each of which may be unknown.
  ImageSize declaredSize() const;
  std::optional<ImageSize> givenSize() const { return parseImageSize(kit_.imageSize); }
  /// Refuses --image-size, for a model whose file at `path` gives the size.
  void refuseGivenSize(const std::string& path) const;

  /// The path of a file beside the model; empty if there is none.
  std::string beside(std::string_view name) const;

  /// Whether the translation came with a warning that oneDNN fails on it or changes its numbers.
  bool isWarnedOfOneDnn() const;
  void note(std::string message) const;
  void warn(std::string message) const;

 private:
  const Kit& kit_;
  const pir::Program& program_;
  std::string folder_;
  std::vector<Diagnostic>& diagnostics_;
  Strings inputNames_;
  std::vector<Type> inputs_;
  std::vector<Type> outputs_;
  std::vector<const pir::Value*> outputValues_;
};

}  // namespace pirbridge::kits
