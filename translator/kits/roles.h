#pragma once

// For each kind of model: whether a model's inputs and outputs are what the kits expect of it, and its inference.yml.

#include <string>

#include "translator/kits/subject.h"

namespace pirbridge::kits {

struct Config {
  std::string yaml;
  /// The Python call that opens the folder.
  std::string call;
};

/// Finds the model's role, and gives its inference.yml. Among many models, a dictionary or labels are only for those
/// that have a use for them.
Config configOfRole(const Subject& subject, bool isOneOfMany);

bool fitsTextDetector(const Subject& subject);
Config textDetector(const Subject& subject);

bool fitsTextRecognizer(const Subject& subject);
Config textRecognizer(const Subject& subject);

bool fitsLineOrientation(const Subject& subject);
Config lineOrientation(const Subject& subject);

bool fitsPageOrientation(const Subject& subject);
Config pageOrientation(const Subject& subject);

bool fitsClassifier(const Subject& subject);
Config classifier(const Subject& subject);

bool fitsDetector(const Subject& subject);
Config detector(const Subject& subject);

}  // namespace pirbridge::kits
