#pragma once

#include <string>

#include "cli/text.h"
#include "translator/api/request.h"
#include "translator/trees/tree.h"

namespace pirbridge::web {

using cli::Json;

/// The MODEL argument of many calls. Each answer has the layout that web/protocol.ts declares.
class OpenModel {
 public:
  explicit OpenModel(const std::string& path) : tree_(path, trees::AfterKill::Stays) {}

  const std::string& path() const { return tree_.given(); }

  Json inspect();
  Json check(const Strings& flags);
  Json convert(const Strings& flags);

 private:
  api::Request requestOnTree(const Strings& flags);
  /// The main program that a conversion to that format reads.
  std::string sourceFor(Format to);

  trees::Tree tree_;
};

/// The answer to a call that failed as a whole.
Json answerOnFailure(const std::string& message);

}  // namespace pirbridge::web
