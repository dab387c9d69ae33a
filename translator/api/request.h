#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "pirbridge/pirbridge.h"
#include "translator/jobs/job.h"

namespace pirbridge::trees {
class Tree;
}

namespace pirbridge::api {

/// How the caller gives options, and so how messages must name them.
enum class Naming { Names, CppFields, CFields };

/// All that a caller has asked for, in whichever language.
struct Request {
  jobs::AllOptions options = {};
  Destination destination = {};
  Manner manner = {};
  Naming naming = Naming::Names;
  bool ir = false;
  bool brief = false;
  bool flagsInMessages = false;
  bool cleansAfterKill = false;
  /// The caller's tree for the model's path, so that many calls on one archive unpack it once. Null: each has its own.
  trees::Tree* openTree = nullptr;
  /// What was wrong with the first option that could not be set.
  std::string fault = {};
};

struct Option {
  using Field = std::variant<bool*, std::string*, Format*, Strings*>;

  /// In a Translator, in C and in Python.
  std::string_view name;
  /// In the command, and in the source text of messages. Empty if the command has no such flag.
  std::string_view flag;
  Field (*fieldIn)(Request& request);
  /// Empty if any value is allowed.
  Strings choices = {};
};

Strings namesOf(const std::vector<Release>& releases);

const std::vector<Option>& allOptions();
/// Null for an unknown name.
const Option* optionNamed(std::string_view name);

// Each notes a failure in the request's `fault`.
void setText(Request& request, std::string_view name, std::string_view value);
void addToList(Request& request, std::string_view name, std::string_view value);
void setSwitch(Request& request, std::string_view name, bool on);

void refuseIfFaulty(const Request& request);

}  // namespace pirbridge::api
