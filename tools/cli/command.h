#pragma once

// A subcommand describes its arguments as data. Only parser.cc knows CLI11, which is slow to compile.

#include <functional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace pirbridge::cli {

inline constexpr int kDone = 0;
inline constexpr int kRefused = 1;
inline constexpr int kWrongUsage = 2;

/// For what the parser cannot check. It ends the command with kWrongUsage.
class WrongUsage : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Argument {
  /// "model" is positional; "-o,--output" is an option.
  std::string names;
  /// A bool is a flag. An option with a vector may be repeated, with one value each time.
  std::variant<bool*, std::string*, std::vector<std::string>*> value;
  std::string help;
  /// What the help calls the value: "FILE".
  std::string valueName = {};
  /// If not empty, the only values allowed.
  std::vector<std::string> choices = {};
  bool required = false;
  /// An earlier option that must be given too: "--inference".
  std::string needs = {};
  /// An option that may add choices: "--rules". If it is given, the library judges the value.
  std::string moreChoicesFrom = {};
};

struct Command {
  std::string name;
  std::string summary;
  /// Shown at the end of its help.
  std::string examples;
  std::vector<Argument> arguments;
  /// Gives the exit code. It owns what the arguments point to.
  std::function<int()> run;
};

}  // namespace pirbridge::cli
