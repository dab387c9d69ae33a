#pragma once

#include <map>
#include <string>
#include <vector>

#include "pirbridge/options.h"
#include "translator/jobs/likely_fetches.h"

namespace pirbridge::compat {
class Table;
}

namespace pirbridge::api {

/// What a program of either format is, without translating it.
struct Summary {
  Format format = Format::Legacy;
  /// "2.6.2", or "1.x" and "2.x" for a file without a stamp.
  std::string writer;
  std::vector<jobs::NamedType> inputs;
  std::vector<jobs::NamedType> outputs;
  std::vector<jobs::NamedType> parameters;
  /// Guesses at what to name with --fetch; empty for an inference model. The outputs serve --inference too.
  std::vector<jobs::NamedType> likelyLosses = {};
  std::vector<jobs::NamedType> likelyOutputs = {};
  std::map<std::string, size_t> opCounts;
  /// The program for people to read, if it was asked for.
  std::string text;
};

Summary summarize(std::string_view bytes, const compat::Table& table, bool withText);

}  // namespace pirbridge::api
