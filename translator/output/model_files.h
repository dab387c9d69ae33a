#pragma once

// What stands in the way of a model's programs and weights.

#include <string>

#include "pirbridge/result.h"
#include "translator/files/discovery.h"
#include "translator/output/plan.h"

namespace pirbridge::compat {
class Table;
}

namespace pirbridge::output {

class ModelFiles {
 public:
  /// `isNamed` says that the user chose the prefix, and so gave its files up.
  ModelFiles(const files::Model& source, std::string prefix, bool isNamed, const compat::Table& table, Plan& plan);

  /// Plans the program and the weights of one of the source's methods, and lists them in `listed`.
  void add(const files::Method& method, Result translation, Conversion& listed);
  /// Paddle takes every `P.NAME.json` for a method of `P`. This sees to those that add() did not plan.
  void clearOtherMethods(Format format);

 private:
  void addWeights(const files::Method& method, const Result& translation, Conversion& listed);
  void addProgram(const std::string& path, Result translation);
  bool isWrittenByFirstRelease(const std::string& path) const;
  void removeMethod(const std::string& program, Format format);

  const files::Model& source_;
  std::string prefix_;
  bool isNamed_;
  const compat::Table& table_;
  Plan& plan_;
};

}  // namespace pirbridge::output
