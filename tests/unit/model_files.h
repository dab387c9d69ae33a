#pragma once

// A small model, and ways to look at what converting it did.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "pirbridge/pirbridge.h"
#include "tests/support/command.h"
#include "tests/support/model_text.h"

namespace pirbridge::test {

inline constexpr std::string_view kLinear = R"(
input x: f32[?,3]
param w: f32[3,4]
param b: f32[4]
Out=product = matmul_v2(X=x, Y=w)
Out=y = elementwise_add(X=product, Y=b) axis=-1
fetch y
)";

/// The diagnostics, one a line.
inline std::string said(const std::vector<Diagnostic>& diagnostics) {
  std::string lines;
  for (const Diagnostic& diagnostic : diagnostics) {
    lines += describe(diagnostic) + "\n";
  }
  return lines;
}

/// A folder to lay `model` out in.
class ModelFiles : public ::testing::Test {
 protected:
  /// Converts to `out/m`, and gives the weights that were written.
  std::string convertedWeights(std::string_view path, const Options& options = {}) const {
    const Conversion conversion = convert(folder / path, {folder / "out/m"}, options);
    EXPECT_EQ(said(conversion.diagnostics), "");
    return readFile(folder / "out/m.pdiparams");
  }

  /// What a conversion to `out/m` is refused with.
  std::string refusal(std::string_view path, const Options& options = {}) const {
    const Conversion conversion = convert(folder / path, {folder / "out/m"}, options);
    EXPECT_FALSE(conversion.ok());
    EXPECT_FALSE(fileExists(folder / "out"));
    return said(conversion.diagnostics);
  }

  void put(std::string_view name, std::string_view bytes) const { writeFile(folder / name, bytes); }

  TempFolder folder;
  TextModel model = parseModel(kLinear);
  std::string program = model.programBytes();
  std::string weights = model.weightsBytes();
  const Sample& b = model.parameters.at(0);
  const Sample& w = model.parameters.at(1);
};

}  // namespace pirbridge::test
