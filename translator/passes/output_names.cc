// An ONNX graph has one set of names for its inputs, weights and outputs.

#include <string>
#include <unordered_map>

#include "translator/passes/fit.h"
#include "translator/pir/training.h"

namespace pirbridge {

void giveOutputsOwnNames(Fitting& fitting) {
  // Each name that is taken, with the last number that was put behind it.
  std::unordered_map<std::string, int> taken;
  std::vector<pir::Op*> fetches;
  for (pir::Op* op : fitting.program.top.ops) {
    if (pir::isSource(*op)) {
      taken.emplace(pir::nameIn(*op), 0);
    } else if (op->name() == "fetch") {
      fetches.push_back(op);
    }
  }
  std::erase_if(fetches, [&](const pir::Op* fetch) { return taken.emplace(pir::nameIn(*fetch), 0).second; });
  for (pir::Op* fetch : fetches) {
    const std::string old = pir::nameIn(*fetch);
    std::string name = old;
    while (!taken.emplace(name, 0).second) {
      name = fmt::format("{}.{}", old, ++taken[old]);
    }
    fetch->attrs.at(fetch->signature->attrs.indexOf("name")) = name;
    fitting.report.add(Diagnostic::Severity::Note, *fetch,
                       fmt::format("this output is named {}, since another tensor is {}", pirbridge::quoted(name),
                                   pirbridge::quoted(old)));
  }
}

}  // namespace pirbridge
