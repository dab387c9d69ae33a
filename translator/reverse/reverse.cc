#include "translator/reverse/reverse.h"

#include <algorithm>
#include <unordered_map>

#include "compat/refusal.h"
#include "translator/infermeta/check_types.h"
#include "translator/passes/fit.h"
#include "translator/pir/tidy.h"
#include "translator/pir/training.h"
#include "translator/reverse/openvino_flow.h"
#include "translator/reverse/reversal.h"

namespace pirbridge {
namespace {

/// The ops that name a program's inputs, parameters and outputs.
struct Interface {
  std::vector<const pir::Op*> sources;
  std::vector<const pir::Op*> fetches;
  /// All the others.
  pir::Block body;
  std::unordered_set<std::string> names = {"feed", "fetch"};
};

bool isParameter(const pir::Op& op) { return op.name() == "builtin.parameter"; }

Interface interfaceOf(const pir::Program& program) {
  Interface interface;
  for (pir::Op* op : program.top.ops) {
    if (isSource(*op)) {
      refuseIf(op->results.size() != 1, "the op that gives {} has {} results", quoted(nameIn(*op)), op->results.size());
      refuseIf(!interface.names.insert(nameIn(*op)).second, "the name {} is taken", quoted(nameIn(*op)));
      interface.sources.push_back(op);
    } else if (op->name() == "fetch") {
      interface.fetches.push_back(op);
    } else {
      interface.body.ops.push_back(op);
    }
  }
  std::ranges::stable_sort(interface.fetches, {}, [](const pir::Op* op) { return op->attr("col").asInt(); });
  for (const pir::Op* op : interface.fetches) {
    refuseIf(nameIn(*op) == "feed" || nameIn(*op) == "fetch", "the name {} is taken", quoted(nameIn(*op)));
    interface.names.insert(nameIn(*op));
  }
  return interface;
}

class InterfaceWriter {
 public:
  explicit InterfaceWriter(Reversal& reversal) : reversal_(reversal), builder_(reversal.builder()) {}

  void declareSource(const pir::Op& op) {
    const pir::Value& value = *op.results.front();
    refuseIf(value.type.kind != Type::Kind::Dense, "{} is not a dense tensor", quoted(nameIn(op)));
    Variable var = builder_.declare(nameIn(op), value.type);
    var->persistable = isParameter(op);
    var->needCheckFeed = !isParameter(op);
    named_[var->name] = var;
    reversal_.bind(value, {var});
    if (!isParameter(op)) {
      builder_.emit({"feed", {{"X", {feeds_}}}, {{"Out", {var}}}, {{"col", feedCount_++}}});
      builder_.need(var);
    }
  }

  /// Gives the variable that holds an output its name.
  Variable nameOutput(const pir::Op& op) {
    const pir::Value& value = *op.operands.front();
    const std::string& name = nameIn(op);
    if (const auto taken = named_.find(name); taken != named_.end()) {
      const bool isCopy = value.op != nullptr && value.op->name() == "assign";
      const pir::Value& original = isCopy ? *value.op->operands.front() : value;
      if (reversal_.held(value) != Variables{taken->second} && reversal_.held(original) != Variables{taken->second}) {
        overwriteInput(taken->second, value);
      }
      return taken->second;
    }
    Variable var = reversal_.exact(value);
    // An array keeps its name while ops read it, since Paddle derives the names of its elements from that.
    if (var->kind == legacy::VarKind::TensorArray || !builder_.rename(var, name)) {
      var = builder_.copy(var);
      builder_.rename(var, name);
    }
    return named_[var->name] = var;
  }

  void fetch(const Variables& outputs) {
    // Only now, since another output may be a copy of the input as it was fed.
    for (const auto& [input, value] : lastValues_) {
      builder_.assign(value, input);
    }
    int column = 0;
    for (Variable var : outputs) {
      builder_.emit({"fetch", {{"X", {var}}}, {{"Out", {fetches_}}}, {{"col", column++}}});
    }
  }

 private:
  /// An input, and what it holds at the end.
  using LastValue = std::pair<Variable, Variable>;

  /// A legacy program that overwrites an input and fetches it has such an output.
  void overwriteInput(Variable input, const pir::Value& value) {
    const bool isFree = input->needCheckFeed && std::ranges::count(lastValues_, input, &LastValue::first) == 0;
    refuseIf(!isFree || value.type.dtype != input->dtype || value.type.rank() != typeOf(input).rank(),
             "the output {} has the name of another value", quoted(input->name));
    lastValues_.emplace_back(input, builder_.copy(reversal_.exact(value)));
  }

  Variable holder(std::string_view name, legacy::VarKind kind) {
    Variable var = builder_.declare(name, {});
    var->kind = kind;
    var->typed = false;
    var->persistable = true;
    return var;
  }

  Reversal& reversal_;
  LegacyBuilder& builder_;
  Variable feeds_ = holder("feed", legacy::VarKind::FeedMinibatch);
  Variable fetches_ = holder("fetch", legacy::VarKind::FetchList);
  int feedCount_ = 0;
  std::vector<LastValue> lastValues_;
  std::unordered_map<std::string_view, Variable> named_;
};

Variable zeroFromInputs(Reversal& reversal, const Interface& interface) {
  for (const pir::Op* op : interface.sources) {
    if (!isParameter(*op)) {
      return hiddenZero(reversal.builder(), reversal.wide(*op->results.front()));
    }
  }
  return reversal.builder().constant(Type::dense(DType::I32, {1}), 0);
}

void removeUnusedOps(pir::Program& program) {
  for (const pir::Op* op : program.top.ops) {
    for (pir::Value* result : op->results) {
      result->named = isSource(*op) || op->name() == "fetch";
    }
  }
  pir::removeUnused(program);
}

}  // namespace

legacy::Program translateReverse(pir::Program& source, const compat::Table& table, pir::Report& report,
                                 std::string_view destination, FitObserver* observer) {
  legacy::Program program;
  program.version = legacy::versionNumber(2, 6);
  constexpr std::string_view kCure = "only inference programs can be reversed; --inference --fetch NAME cuts one out";
  refuseIf(!pir::hasOutputs(source), "the program fetches nothing, and {}", kCure);
  removeUnusedOps(source);
  if (const pir::Op* gradient = pir::firstGradient(source)) {
    report.add(Diagnostic::Severity::Error, *gradient, fmt::format("it computes a gradient, and {}", kCure));
    return program;
  }
  fit({.program = source,
       .table = table,
       .targets = Targets::of(table, table.oldestRelease()),
       .report = report,
       .observer = observer},
      destination);
  const pir::Aliases aliases(source);
  if (!report.failed()) {
    checkTypes(source, aliases, report);
  }
  if (report.failed()) {
    return program;
  }
  Interface interface = interfaceOf(source);
  LegacyBuilder builder(program, table, std::move(interface.names), destination);
  Reversal reversal(source, aliases, builder, table, report);
  InterfaceWriter writer(reversal);
  for (const pir::Op* op : interface.sources) {
    writer.declareSource(*op);
  }
  if (builder.isFor("openvino")) {
    reversal.setHiddenZero(zeroFromInputs(reversal, interface));
  }
  reversal.raiseBlock(interface.body);
  if (report.failed()) {
    return program;
  }
  Variables outputs;
  for (const pir::Op* op : interface.fetches) {
    report.attempt(*op, [&] { outputs.push_back(writer.nameOutput(*op)); });
  }
  writer.fetch(outputs);
  builder.closeBlock();
  return program;
}

}  // namespace pirbridge
