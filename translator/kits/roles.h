#pragma once

// For each kind of model: whether a model's inputs and outputs are what the kits expect of it, why its graph leaves
// that role in doubt (empty if it does not), and its inference.yml.

#include <string>

#include "translator/kits/adaptation.h"
#include "translator/kits/subject.h"

namespace pirbridge::kits {

struct Config {
  std::string yaml;
  /// The Python call that opens the folder.
  std::string call;
  /// The YAML is right only for the program that adapt() makes with this.
  Adaptation adaptation = {};
};

/// Finds the model's role, and gives its inference.yml. Among many models, a dictionary or labels are only for those
/// that have a use for them.
Config configOfRole(const Subject& subject, bool isOneOfMany);

bool fitsTextDetector(const Subject& subject);
std::string doubtTextDetector(const Subject& subject);
Config textDetector(const Subject& subject);

bool fitsTextRecognizer(const Subject& subject);
std::string doubtTextRecognizer(const Subject& subject);
Config textRecognizer(const Subject& subject);

bool fitsLineOrientation(const Subject& subject);
std::string doubtLineOrientation(const Subject& subject);
Config lineOrientation(const Subject& subject);

bool fitsPageOrientation(const Subject& subject);
std::string doubtPageOrientation(const Subject& subject);
Config pageOrientation(const Subject& subject);

bool fitsTableRecognizer(const Subject& subject);
std::string doubtTableRecognizer(const Subject& subject);
Config tableRecognizer(const Subject& subject);

bool fitsClassifier(const Subject& subject);
std::string doubtClassifier(const Subject& subject);
Config classifier(const Subject& subject);

bool fitsSegmenter(const Subject& subject);
std::string doubtSegmenter(const Subject& subject);
Config segmenter(const Subject& subject);

// Only PaddleDetection's exports have these two interfaces, so they leave no doubt.

bool fitsDetector(const Subject& subject);
Config detector(const Subject& subject);

bool fitsKeypointDetector(const Subject& subject);
Config keypointDetector(const Subject& subject);

}  // namespace pirbridge::kits
