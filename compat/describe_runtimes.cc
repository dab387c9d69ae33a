#include "compat/describe_runtimes.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace pirbridge::compat {
namespace {

constexpr std::string_view kIntroduction = R"(
## Other runtimes

This table has a row for each PIR op that [`--for openvino`, `--for lite` or `--for onnx`](runtimes.md) may take. For a
legacy op, look up its PIR op above. A cell lists the dtypes for which the runtime runs the op itself, in the forms
that `yaml/destinations/` lists. "Rebuilt" means that pirbridge writes the op, or its other forms, from other ops if the
runtime runs those. Other dtypes are computed in one of these where that keeps the result. `pirbridge check` gives the
answer for a model.
)";

std::string cellOf(const PirOp& op, const Destination& runtime) {
  std::set<std::string_view> dtypes;
  for (const Ref<Form>& form : op.forms) {
    if (form->destination != runtime.name.view()) {
      continue;
    }
    if (form->dtypes.empty()) {
      dtypes.insert("any");
      continue;
    }
    for (const Choice& choice : form->dtypes[0].choices) {
      dtypes.insert(choice.text);
    }
  }
  const auto replacesIt = [&](const Cure& cure) {
    return cure.destination == runtime.name.view() && cure.decomposition;
  };
  const bool isRebuilt = !op.expansions.empty() || std::ranges::any_of(op.cures, replacesIt);
  const std::string listed = dtypes.contains("any") ? "any" : fmt::format("{}", fmt::join(dtypes, " "));
  return isRebuilt ? listed + (listed.empty() ? "rebuilt" : "; rebuilt") : listed;
}

}  // namespace

std::string runtimesSection(const Table& table) {
  std::vector<const Destination*> runtimes;
  std::string heading = "| PIR op |";
  std::string rule = "|---|";
  for (const Ref<Destination>& destination : table.contents().destinations.elements) {
    if (destination->isRuntime()) {
      runtimes.push_back(destination.get());
      heading += fmt::format(" {} |", destination->title.view());
      rule += "---|";
    }
  }
  std::string section = fmt::format("{}\n{}\n{}\n", kIntroduction, heading, rule);
  for (const Ref<PirOp>& op : table.contents().pirOps.elements) {
    Strings cells(runtimes.size());
    std::ranges::transform(runtimes, cells.begin(), [&](const Destination* runtime) { return cellOf(*op, *runtime); });
    if (!op->pureTwin && !std::ranges::all_of(cells, [](const std::string& cell) { return cell.empty(); })) {
      section += fmt::format("| `{}` | {} |\n", op->name.view(), fmt::join(cells, " | "));
    }
  }
  return section;
}

}  // namespace pirbridge::compat
