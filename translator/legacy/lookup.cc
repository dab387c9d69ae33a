#include "translator/legacy/lookup.h"

#include <algorithm>
#include <iterator>
#include <numeric>

#include "compat/refusal.h"

namespace pirbridge::legacy {
namespace {

size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j <= b.size(); ++j) {
      const size_t best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)});
      diagonal = row[j];
      row[j] = best;
    }
  }
  return row.back();
}

}  // namespace

std::string suggestions(std::string_view name, const std::vector<std::string_view>& candidates) {
  constexpr size_t kMostSuggested = 3;
  constexpr size_t kLongestCompared = 128;
  std::vector<std::pair<size_t, std::string_view>> near;
  for (const std::string_view candidate : candidates) {
    const size_t distance = editDistance(name.substr(0, kLongestCompared), candidate.substr(0, kLongestCompared));
    if (distance <= std::max<size_t>(2, name.size() / 2) || candidate.find(name) != std::string_view::npos) {
      near.emplace_back(distance, candidate);
    }
  }
  std::ranges::sort(near);
  near.resize(std::min(near.size(), kMostSuggested));
  std::string text;
  for (const auto& [distance, candidate] : near) {
    text += (text.empty() ? "; did you mean " : " or ") + quoted(candidate);
  }
  return text.empty() ? text : text + "?";
}

const Var& outerVar(const Program& program, std::string_view name) {
  if (const Var* var = program.findVar(0, name)) {
    return *var;
  }
  std::vector<std::string_view> names;
  for (const Var& var : program.vars) {
    if (var.name == name && var.persistable) {
      return var;
    }
    refuseIf(var.name == name, "it lives only inside block {}, the body of a branch or loop", var.block);
    if (var.block == 0) {
      names.push_back(var.name);
    }
  }
  refuse("the program has no such variable{}", suggestions(name, names));
}

std::vector<const Var*> batchVars(const Program& program) {
  std::vector<const Var*> vars;
  for (const Op& op : program.blocks[0].ops) {
    if (op.type == "read") {
      std::ranges::copy_if(op.output("Out"), std::back_inserter(vars), [](const Var* var) { return var != nullptr; });
    }
  }
  return vars;
}

void sortInputs(const Program& program, std::vector<const Var*>& inputs) {
  std::vector<size_t> places(program.vars.size(), SIZE_MAX);
  size_t place = 0;
  for (const Var* var : batchVars(program)) {
    places[var->id] = place++;
  }
  std::ranges::sort(inputs, {}, [&](const Var* var) { return std::pair(places[var->id], var->name); });
}

}  // namespace pirbridge::legacy
