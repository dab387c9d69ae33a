#include "translator/forward/translation.h"

#include <algorithm>

#include "compat/table.h"
#include "translator/forward/control/flow.h"
#include "translator/forward/environment/declared.h"
#include "translator/forward/inference_cut.h"
#include "translator/forward/lowering.h"

namespace pirbridge {
namespace {

using Severity = Diagnostic::Severity;

constexpr int kDeepestLowering = 200;
constexpr size_t kMostErrors = 100'000;
/// A loop's body is lowered again until its types settle.
constexpr size_t kPassesPerOp = 16;

}  // namespace

Translation::Translation(const legacy::Program& source, const compat::Table& table, const ForwardOptions& options,
                         ForwardResult& result)
    : source_(source),
      options_(options),
      result_(result),
      builder_(result.program, table),
      environment_(source, builder_, Diagnostics(options.strict), options.inference),
      budget_(100'000) {
  constexpr size_t kValuesPerOpOrVar = 100;
  size_t sourceSize = source.vars.size();
  for (const legacy::Block& block : source.blocks) {
    budget_ += block.ops.size() * kPassesPerOp;
    sourceSize += block.ops.size();
  }
  result.program.limitValues(500'000 + (sourceSize * kValuesPerOpOrVar));
}

Translation::~Translation() = default;

control::Flow& Translation::flow() {
  if (!flow_) {
    flow_ =
        std::make_unique<control::Flow>(control::Flow{environment_, {source_, table(), options_.fetches, absorbed_}});
  }
  return *flow_;
}

void Translation::run() {
  const InferenceCut cut = options_.inference ? cutForInference(source_, table(), options_) : InferenceCut();
  for (size_t i = 0; i < cut.keepsOp.size(); ++i) {
    if (!cut.keepsOp[i]) {
      absorb(source_.blocks[0].ops[i]);
    }
  }
  for (const legacy::Var* var : options_.inference ? cut.feeds : source_.feeds()) {
    environment_.declareFeed(*var);
  }
  if (createsState()) {
    environment_.markAsStartup();
  }
  declareParameters(cut.keepsVar);
  lowerBlock(0);
  declareOutputs();
  if (!failed()) {
    setParameters();
    assemble();
  }
}

bool Translation::writtenBefore(int64_t series, const legacy::Op& op) {
  const legacy::ReleaseSpan& writer = source_.writer;
  if (writer.lieAround(series)) {
    environment_.diagnostics().report(
        Severity::Warning, &op,
        fmt::format("its meaning changed in Paddle {}, and any of {} may have written the file; {} is assumed, and "
                    "--writer names the right one",
                    legacy::showSeries(series), show(writer), legacy::showSeries(writer.likely)));
  }
  return writer.likely < series;
}

void Translation::lowerBlock(int index) {
  refuseIf(index < 0 || index >= source_.blocks.size(), "there is no block {}", index);
  refuseIf(index == 0 && depth_ > 0, "block 0 cannot be the body of an op");
  refuseIf(depth_ > kDeepestLowering, "block {} holds itself", index);
  for (const legacy::Op& op : source_.blocks[index].ops) {
    if (absorbed_.empty() || absorbed_.erase(&op) == 0) {
      lowerOp(op);
    }
  }
}

void Translation::lowerOp(const legacy::Op& op) {
  refuseIf(lowered_ == budget_,
           "the program's blocks hold each other, or its loops do not settle on types within the limit of {} passes "
           "over its ops",
           kPassesPerOp);
  Diagnostics& diagnostics = environment_.diagnostics();
  refuseIf(diagnostics.errorCount() >= kMostErrors, "the translation stops after {} refused ops", kMostErrors);
  ++lowered_;
  pir::Block& block = builder_.block();
  const int regions = environment_.scope().depth();
  const int depth = depth_++;
  const pir::Origin outer = builder_.origin();
  bool refused = true;
  try {
    const compat::LegacyOp* entry = table().legacyOp(op.type);
    refuseIf(entry == nullptr, "no rule translates this op");
    builder_.setOrigin({op.block, op.index, entry->name});
    Lowering(*this, op, *entry).lower();
    refused = false;
  } catch (const ShapeError& error) {
    // After a refusal, types are only what the file declares.
    if (!failed()) {
      const bool pinsDims = table().has(compat::LegacyTrait::PinsDims, op.type);
      result_.misfit = {lowered_, pinsDims};
      diagnostics.report(Severity::Error, &op, error.what(), firstOutputOf(op));
    }
  } catch (const Refusal& refusal) {
    diagnostics.report(Severity::Error, &op, refusal.what());
  }
  depth_ = depth;
  builder_.setOrigin(outer);
  if (refused) {
    builder_.setBlock(block);
    environment_.scope().abandonTo(regions);
    recover(op);
  }
}

void Translation::recover(const legacy::Op& op) {
  for (const legacy::Slot& slot : op.outputs) {
    for (const legacy::Var* var : slot.vars) {
      if (var != nullptr && !environment_.isState(*var)) {
        Type type = declaredTypeOf(*var);
        type.dtype = var->typed ? type.dtype : DType::F32;
        environment_.scope().bind(
            *var, {Binding::State::Value, &builder_.program().addArgument(standIns_, std::move(type)), &op});
      }
    }
  }
}

const legacy::Op& Translation::forwardOf(const legacy::Op& gradient, std::string_view forwardType) {
  if (writers_.empty()) {
    writers_.resize(source_.vars.size());
    for (const legacy::Block& block : source_.blocks) {
      for (const legacy::Op& op : block.ops) {
        forEachVar(op.outputs, [&](const legacy::Var& var) { writers_[var.id].push_back(&op); });
      }
    }
  }
  // The gradient op names the forward op's outputs, or their gradients, under the forward op's slots.
  for (const legacy::Slot& slot : gradient.inputs) {
    const std::string_view forwardSlot = slot.name.substr(0, slot.name.find("@GRAD"));
    for (const legacy::Var* named : slot.vars) {
      if (named == nullptr) {
        continue;
      }
      const size_t end = slot.name == forwardSlot ? std::string_view::npos : named->name.rfind("@GRAD");
      const legacy::Var* var = source_.findVar(gradient.block, named->name.substr(0, end));
      if (var == nullptr) {
        continue;
      }
      for (auto writer = writers_[var->id].rbegin(); writer != writers_[var->id].rend(); ++writer) {
        const bool isLater = (*writer)->block == gradient.block && (*writer)->index > gradient.index;
        if ((*writer)->type == forwardType && !isLater && std::ranges::count((*writer)->output(forwardSlot), var) > 0) {
          return **writer;
        }
      }
    }
  }
  refuse("it needs its forward op, {}, which the program does not hold", forwardType);
}

}  // namespace pirbridge
