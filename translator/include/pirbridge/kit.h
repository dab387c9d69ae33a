#pragma once

#include <string>

namespace pirbridge {

/// Asks for the folder that PaddleOCR 3 or PaddleX 3 opens. Each member means what the command's flag does.
struct Kit {
  /// "paddleocr" or "paddlex". Empty: no kit.
  std::string name = {};
  /// What the model is for: "text-detector". Empty: its graph and the YAML beside it say.
  std::string role = {};
  /// The path of a text recogniser's characters or a table's tags, one a line.
  std::string dictionary = {};
  /// The path of the classes' names, one a line.
  std::string labels = {};
  /// "48x320": the height and width of the images that the model was trained on.
  std::string imageSize = {};
};

}  // namespace pirbridge
