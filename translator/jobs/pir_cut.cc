#include "translator/jobs/pir_cut.h"

#include <algorithm>
#include <unordered_map>

#include "compat/refusal.h"
#include "translator/build/tensor_ops.h"
#include "translator/forward/inference_cut.h"
#include "translator/jobs/value_names.h"
#include "translator/pir/prune.h"
#include "translator/pir/test_mode.h"
#include "translator/pir/training.h"
#include "translator/pir/uses.h"

namespace pirbridge::jobs {
namespace {

using Places = std::vector<NamedPlace>;

Places placesOf(const ValueNames& names, std::string_view verb, const Strings& given) {
  Places places;
  for (const std::string& name : given) {
    NamedPlace place = names.find(verb, name);
    if (std::ranges::count(places, place.name, &NamedPlace::name) == 0) {
      places.push_back(std::move(place));
    }
  }
  return places;
}

/// Gives a program other inputs and outputs.
class InterfaceEditor {
 public:
  InterfaceEditor(pir::Program& program, const compat::Table& table)
      : program_(program), ops_(program.top.ops), aliases_(program), builder_(program, table) {}

  /// Fetches go last, so a value that is overwritten by then is copied when it has been computed. A parameter is
  /// taken as the run leaves it.
  pir::Op& addOutput(const NamedPlace& place, int64_t column) {
    Tensor tensor(builder_, place.value);
    if (place.value->persistable || aliases_.isOverwritten(*place.value)) {
      const bool isState = pir::isSaved(*place.op);
      tensor = copy(isState ? lastOf(tensor) : tensor);
      if (!isState) {
        std::rotate(std::ranges::find(ops_, place.op) + 1, ops_.end() - 1, ops_.end());
      }
    }
    pir::Op& fetch = builder_.op("fetch", {{"x", tensor}, {"name", place.name}, {"col", column}}).op();
    fetch.results.front()->persistable = true;
    return fetch;
  }

  /// They go first, in this order, and take the place of the values.
  std::vector<pir::Op*> addInputs(const Places& places) {
    std::vector<pir::Op*> inputs;
    std::unordered_map<const pir::Value*, pir::Value*> fed;
    for (const NamedPlace& place : places) {
      refuseIf(!pir::isSource(*place.op) && aliases_.isOverwritten(*place.value),
               "cannot feed {}: several ops write it, so it is not clear which value is meant",
               pirbridge::quoted(place.name));
      const Type& type = place.value->type;
      const Results input = builder_.op(
          "data", {{"name", place.name}, {"shape", type.dims}, {"dtype", type.dtype}, {"place", Place::Undefined}});
      inputs.push_back(&input.op());
      refuseIf(!fed.emplace(place.value, input.op().results.front()).second,
               "cannot feed {}: it is fed under another name too", pirbridge::quoted(place.name));
    }
    std::rotate(ops_.begin(), ops_.end() - std::ssize(inputs), ops_.end());
    pir::walk(program_.top, [&](pir::Op& op) {
      for (pir::Value*& operand : op.operands) {
        const auto found = fed.find(operand);
        operand = found == fed.end() ? operand : found->second;
      }
    });
    return inputs;
  }

 private:
  /// The executor orders ops by the values that they read, so a reader of state names its last update.
  Tensor lastOf(Tensor state) {
    pir::Value* last = &state.value();
    for (const pir::Op* op : ops_) {
      for (pir::Value* result : op->results) {
        last = result->id < valueCount_ && &aliases_.origin(*result) == &state.value() ? result : last;
      }
    }
    return {builder_, last};
  }

  pir::Program& program_;
  std::vector<pir::Op*>& ops_;
  /// Of the values that the file has, which are those that `aliases_` knows.
  size_t valueCount_ = program_.valueCount();
  pir::Aliases aliases_;
  Builder builder_;
};

void addOutputs(const pir::Program& program, InterfaceEditor& editor, const Places& fetches) {
  Strings taken;
  for (const pir::Op* op : program.top.ops) {
    if (op->name() == "fetch") {
      taken.push_back(pir::nameIn(*op));
    }
  }
  for (const NamedPlace& place : fetches) {
    if (std::ranges::count(taken, place.name) == 0) {
      editor.addOutput(place, std::ssize(taken));
      taken.push_back(place.name);
    }
  }
}

void checkInputs(pir::Program& program, const Places& feeds) {
  int64_t count = 0;
  for (pir::Op* op : program.top.ops) {
    if (!pir::isInput(*op)) {
      continue;
    }
    const std::string& name = pir::nameIn(*op);
    refuseIf(!feeds.empty() && count >= std::ssize(feeds), "the outputs need the input {}, which --feed does not name",
             pirbridge::quoted(name));
    if (op->name() == "feed") {
      op->attrs.at(op->signature->attrs.indexOf("col")) = count;
    }
    ++count;
  }
}

}  // namespace

void selectInterface(pir::Program& program, const std::vector<int64_t>& fileIds, const Settings& settings,
                     pir::Report& report) {
  const Options& options = settings.options;
  if (!options.inference && options.fetches.empty()) {
    return;
  }
  const ValueNames names(program, fileIds);
  if (options.fetches.empty()) {
    refuse("{}{}", kNothingFetched, names.candidates());
  }
  const Places fetches = placesOf(names, "fetch", options.fetches);
  const Places feeds = placesOf(names, "feed", options.feeds);
  makeParametersOfSavedData(program, settings.table);
  InterfaceEditor editor(program, settings.table);
  if (!options.inference) {
    addOutputs(program, editor, fetches);
    return;
  }
  std::vector<pir::Op*> interface;
  interface.reserve(fetches.size() + feeds.size());
  for (const NamedPlace& place : fetches) {
    interface.push_back(&editor.addOutput(place, std::ssize(interface)));
  }
  std::ranges::copy(editor.addInputs(feeds), std::back_inserter(interface));
  pir::enterTestMode(program, settings.table);
  pir::prune(program, interface);
  pir::checkTestMode(program, report);
  checkInputs(program, feeds);
}

void makeParametersOfSavedData(pir::Program& program, const compat::Table& table) {
  for (pir::Op* op : program.top.ops) {
    if (op->name() == "data" && pir::isSaved(*op)) {
      op->attrs = {Attribute(pir::nameIn(*op))};
      op->signature = table.pirOp("builtin.parameter")->in(program.release);
    }
  }
}

}  // namespace pirbridge::jobs
