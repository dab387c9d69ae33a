// conditional_block and the ops that stand around it.

#include <algorithm>
#include <array>

#include "compat/table.h"
#include "translator/forward/control/arrays.h"
#include "translator/forward/control/branch.h"
#include "translator/forward/environment/declared.h"
#include "translator/forward/lowering.h"
#include "translator/forward/translation.h"

namespace pirbridge::rewrites {
namespace {

using control::Branch;
using control::onlyVar;
using control::Usage;
using control::valueOf;

/// The ops that `paddle.static.nn.cond` wrote for one branch: a block for each half, and a select_input for each
/// result. Between them stand the negated condition, the mask, and constants.
struct Group {
  const legacy::Op* otherHalf = nullptr;
  std::vector<const legacy::Op*> selections = {};
  /// The other ops that stand among the group's. They are lowered before it.
  std::vector<const legacy::Op*> between = {};
  const legacy::Op* last = nullptr;
};

const legacy::Var* singleVar(std::span<const legacy::Var* const> vars) { return vars.size() == 1 ? vars[0] : nullptr; }

bool hasAttr(const legacy::Op& op, std::string_view name, const Attribute& value) {
  return op.attr(name) != nullptr && op.attr(name)->value().sameAs(value);
}

/// Whether the op does the same at an earlier position.
bool canMoveTo(const control::Flow& flow, const legacy::Op& op, uint32_t position) {
  const Usage& usage = flow.usage;
  const Usage::Span passed{position, usage.spanOf(op).begin};
  bool canMove = flow.builder().table().has(compat::LegacyTrait::Movable, op.type) &&
                 std::ranges::none_of(op.attrs, [](const legacy::Attr& attr) {
                   return attr.type == LegacyType::Var || attr.type == LegacyType::Vars;
                 });
  forEachVar(op.inputs, [&](const legacy::Var& var) { canMove = canMove && !usage.isWritten(var, passed); });
  forEachVar(op.outputs, [&](const legacy::Var& var) {
    canMove = canMove && !usage.isWritten(var, passed) && !usage.isRead(var, passed);
  });
  return canMove;
}

Group groupOf(const control::Flow& flow, const legacy::Op& first) {
  const Usage& usage = flow.usage;
  Group group{.last = &first};
  if (!hasAttr(first, "is_scalar_condition", true)) {
    return group;
  }
  const uint32_t begin = usage.spanOf(first).begin;
  // Whether, when `reader` runs, the variable holds what one op of that type has made of the condition.
  const auto comesOfCondition = [&](const legacy::Var* var, std::string_view type, const legacy::Op& reader) {
    const auto writes =
        var == nullptr ? std::span<const Usage::Access>() : usage.writes(*var, {begin, usage.spanOf(reader).begin});
    return writes.size() == 1 && writes[0].position >= usage.spanOf(first).end && writes[0].op->type == type &&
           writes[0].op->block == first.block && singleVar(writes[0].op->input("X")) == singleVar(first.input("Cond"));
  };
  size_t kept = 0;
  for (const legacy::Op& op : usage.opsAfter(first)) {
    if (usage.isLeftOut(op)) {
      continue;
    }
    if (op.type == first.type && group.last == &first && hasAttr(op, "is_scalar_condition", true) &&
        control::bodyOf(op) > 0 && comesOfCondition(singleVar(op.input("Cond")), "logical_not", op)) {
      group.otherHalf = &op;
    } else if (op.type == "select_input" && op.input("X").size() == 2 && singleVar(op.output("Out")) != nullptr &&
               comesOfCondition(singleVar(op.input("Mask")), "cast", op)) {
      group.selections.push_back(&op);
    } else if (canMoveTo(flow, op, begin)) {
      group.between.push_back(&op);
      continue;
    } else {
      break;
    }
    group.last = &op;
    kept = group.between.size();
  }
  group.between.resize(kept);
  return group;
}

/// Whether the op makes only the negated condition or the mask, which one `if` has no use for.
bool onlyServesGroup(const Usage& usage, const Group& group, const legacy::Op& op) {
  const legacy::Var* output = singleVar(op.output("Out"));
  const Usage::Span span{usage.spanOf(op).end, usage.spanOf(*group.last).end};
  return output != nullptr && std::ranges::all_of(usage.reads(*output, {}), [&](const Usage::Access& read) {
           if (read.position < span.begin || read.position >= span.end || read.op->block != op.block) {
             return false;
           }
           return read.op == group.otherHalf ||
                  (read.op->type == "select_input" && std::ranges::count(read.op->input("X"), output) == 0);
         });
}

void lowerHalf(Lowering& op, const legacy::Op* half, const Group& group, size_t selected) {
  if (half != nullptr) {
    op.translation().lowerBlock(control::bodyOf(*half));
  }
  for (const legacy::Op* selection : group.selections) {
    const legacy::Var* source = selection->input("X")[selected];
    Tensor tensor = valueOf(op.flow(), source);
    tensor = tensor ? control::handedOver(op.flow(), tensor, *source, *selection) : tensor;
    const legacy::Var& output = *selection->output("Out")[0];
    if (tensor) {
      op.environment().write(output, tensor, *selection);
    }
  }
}

/// After an item assignment in the first half, to_static lets the second half read that assignment's result, which
/// does not exist there. The other paths still work, so this one gets a stand-in.
void bindLeaks(Lowering& op, const legacy::Op& otherHalf) {
  const Usage& usage = op.flow().usage;
  Scope& scope = op.environment().scope();
  for (const legacy::Var* var : usage.outerWrites(op.source())) {
    if (var->kind != legacy::VarKind::Dense || scope.at(*var).state != Binding::State::Unset ||
        !usage.isLiveInto(*var, otherHalf) || valueOf(op.flow(), var)) {
      continue;
    }
    const Tensor blank = control::standIn(op.flow(), guessedTypeOf(*var));
    scope.bind(*var, {Binding::State::Value, &blank.value(), &op.source()});
    if (usage.isNeeded(*var)) {
      op.warn(fmt::format("its other half reads {}, which only this half writes; the translation reads zeros there",
                          quoted(var->name)));
    }
  }
}

void recordHalf(Lowering& op, const legacy::Op& half, Branch& branch, size_t region) {
  std::vector<Scope::Change> kept = (region == 0 ? branch.taken : branch.otherwise).changes();
  std::erase_if(kept, [&](const Scope::Change& each) { return !op.flow().usage.isInside(*each.var, half); });
  control::record(op.flow(), *half.output("Scope")[0], branch.emitted(), region, std::move(kept));
}

/// Whether a conditional_block, or its gradient, runs.
Tensor conditionOf(Lowering& op) {
  op.ignore("Cond");
  op.ignore("Input");
  if (op.flag("is_scalar_condition")) {
    return op.input("Cond");
  }
  // IfElse: the block runs if none of its inputs is empty.
  Tensor condition;
  for (const Tensor& input : op.inputs("Input")) {
    if (input && product(input.dims()) <= 0) {
      const Tensor count = unary("numel", input);
      const Tensor isFilled = binary("not_equal", count, 0);
      condition = condition ? binary("logical_and", condition, isFilled) : isFilled;
    }
  }
  return condition ? condition : op.builder().full({}, true, DType::Bool);
}

Tensor maskIs(Tensor mask, size_t index) { return binary("equal", mask, static_cast<double>(index)); }

}  // namespace

void conditional_block(Lowering& op) {
  const Usage& usage = op.flow().usage;
  op.takeBody();
  op.boundElsewhere("Out");
  op.boundElsewhere("Scope");
  const Tensor condition = conditionOf(op);
  const Group group = groupOf(op.flow(), op.source());
  for (const legacy::Op* moved : group.between) {
    if (!onlyServesGroup(usage, group, *moved)) {
      op.translation().lowerOp(*moved);
    }
  }
  const std::array halves = {&op.source(), group.otherHalf};
  std::array<bool, 2> hasGradient = {};
  for (size_t i = 0; i < halves.size(); ++i) {
    hasGradient[i] = halves[i] != nullptr && control::startTape(op.flow(), halves[i]->output("Scope"));
    if (halves[i] != nullptr) {
      control::markHoistedZeros(op.flow(), *halves[i]);
    }
  }
  Branch branch(op.flow(), op.source(), condition);
  branch.taken.lower([&] { lowerHalf(op, halves[0], group, 1); });
  branch.otherwise.lower([&] {
    if (halves[1] != nullptr) {
      bindLeaks(op, *halves[1]);
    }
    lowerHalf(op, halves[1], group, 0);
  });
  for (const legacy::Op& later : usage.opsAfter(op.source()).first(group.last - &op.source())) {
    op.translation().absorb(later);
  }
  branch.emitAndBind([&](const legacy::Var& var) {
    const auto holds = [&](const legacy::Op* half) { return half != nullptr && usage.isInside(var, *half); };
    return std::ranges::none_of(halves, holds) && usage.isLiveAfter(var, *group.last);
  });
  for (size_t i = 0; i < halves.size(); ++i) {
    if (hasGradient[i]) {
      recordHalf(op, *halves[i], branch, i);
    }
  }
}

void conditional_block_grad(Lowering& op) {
  Environment& environment = op.environment();
  const legacy::Program& program = environment.source();
  const int body = op.takeBody();
  const auto inputs = op.source().input("Input");
  const auto gradients = op.source().output("Input@GRAD");
  refuseIf(!gradients.empty() && gradients.size() != inputs.size(), "it has {} gradients for {} inputs",
           gradients.size(), inputs.size());
  op.boundElsewhere("Input@GRAD");
  control::Playback playback(op.flow(), onlyVar(op.source().input("Scope"), "Scope"));
  const auto forEachGradient = [&](const auto& visit) {
    for (size_t i = 0; i < gradients.size(); ++i) {
      if (gradients[i] != nullptr && inputs[i] != nullptr) {
        visit(*inputs[i], *gradients[i]);
      }
    }
  };
  const auto setToZero = [&](const legacy::Var& input, const legacy::Var& gradient) {
    if (const Tensor tensor = valueOf(op.flow(), &input)) {
      environment.write(gradient, control::zerosLike(op.flow(), tensor), op.source());
    }
  };
  Branch branch(op.flow(), op.source(), conditionOf(op));
  branch.taken.lower([&] {
    playback.begin();
    op.translation().lowerBlock(body);
    forEachGradient([&](const legacy::Var& input, const legacy::Var& gradient) {
      const legacy::Var* inner = program.findVar(body, std::string(input.name) + "@GRAD");
      const bool isLocal = inner != nullptr && (inner->block == body || inner->block == program.blocks[body].forward);
      if (isLocal && environment.isBound(*inner)) {
        environment.write(gradient, environment.read(*inner), op.source());
      } else if (!environment.isBound(gradient) || (!isLocal && !op.writtenBefore(2, 4))) {
        setToZero(input, gradient);
      }
    });
  });
  branch.otherwise.lower([&] { forEachGradient(setToZero); });
  const Usage& usage = op.flow().usage;
  const std::unordered_set<const legacy::Var*> outputs(gradients.begin(), gradients.end());
  const std::vector<const legacy::Var*> written = usage.outerWrites(op.source());
  const std::unordered_set<const legacy::Var*> outer(written.begin(), written.end());
  branch.emitAndBind([&](const legacy::Var& var) {
    return outputs.contains(&var) ||
           (outer.contains(&var) && var.block != program.blocks[body].forward && usage.isLiveAfter(var, op.source()));
  });
  playback.end(branch.emitted().regions[0]);
}

void select_input(Lowering& op) {
  const auto sources = op.source().input("X");
  const legacy::Var& output = onlyVar(op.source().output("Out"), "Out");
  refuseIf(sources.empty(), "its input X is missing");
  op.ignore("X");
  const Tensor mask = op.input("Mask");
  const auto source = [&](size_t index) {
    const Tensor tensor = valueOf(op.flow(), sources[index]);
    return control::isArray(tensor) ? control::copyArray(op.flow(), tensor, sources[index]) : tensor;
  };
  Tensor result = source(0);
  for (size_t i = 1; i < sources.size(); ++i) {
    result = control::choose(
        op.flow(), op.source(), maskIs(mask, i), [&] { return source(i); }, [&] { return result; }, &output);
  }
  op.output("Out", result);
}

/// The outputs that are not selected keep their values. One that has none is a gradient, and gets zeros.
void select_output(Lowering& op) {
  Environment& environment = op.environment();
  const auto targets = op.source().output("Out");
  const legacy::Var& source = onlyVar(op.source().input("X"), "X");
  const Tensor x = op.input("X");
  const Tensor mask = op.input("Mask");
  const auto selected = [&] { return control::isArray(x) ? control::copyArray(op.flow(), x, &source) : x; };
  Tensors results(targets.size());
  for (size_t i = 0; i < targets.size(); ++i) {
    if (targets[i] == nullptr) {
      continue;
    }
    const auto passedOver = [&] {
      const Tensor like = environment.primalOf(*targets[i], op.source().block);
      const bool fits = !control::isBlank(op.flow(), like) && like.dtype() == x.dtype() && like.rank() == x.rank();
      return environment.isBound(*targets[i]) ? environment.read(*targets[i])
                                              : control::zerosLike(op.flow(), fits ? like : x);
    };
    results[i] = control::choose(op.flow(), op.source(), maskIs(mask, i), selected, passedOver, targets[i]);
  }
  op.outputs("Out", results);
}

void assert_op(Lowering& op) {
  const Tensor condition = control::checkedCondition(op.input("Cond"));
  const Tensor data = op.builder().combine(op.inputs("Data"));
  op.emit("assert", {{"cond", condition}, {"data", data}, {"summarize", op.integer("summarize")}});
}

}  // namespace pirbridge::rewrites
