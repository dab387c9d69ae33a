#include "translator/reverse/reversal.h"

#include <utility>

#include "compat/table.h"
#include "translator/reverse/raising.h"

namespace pirbridge {

Type wideType(const Type& type) {
  return type.kind == Type::Kind::Dense && type.rank() == 0 ? type.withDims({1}) : type;
}

Reversal::Reversal(const pir::Program& source, const pir::Aliases& aliases, LegacyBuilder& builder,
                   const compat::Table& table, pir::Report& report)
    : aliases_(aliases),
      builder_(builder),
      table_(table),
      report_(report),
      held_(source.valueCount()),
      read_(pir::readValues(source)) {}

void Reversal::raiseBlock(const pir::Block& block) {
  for (const pir::Op* op : block.ops) {
    if (report_.attempt(*op, [&] { Raising(*this, *op).raise(); })) {
      continue;
    }
    // So that the ops which read its results have only their own faults to report.
    for (const pir::Value* result : op->results) {
      const Type& type = result->type;
      Variables& vars = held_[aliases_.origin(*result).id] = Variables();
      for (const Type& each : type.kind == Type::Kind::List ? type.elements : std::vector{type}) {
        vars.push_back(builder_.temporary(Type::dense(each.dtype, each.dims)));
      }
    }
  }
}

const Variables& Reversal::held(const pir::Value& value) const { return held_[aliases_.origin(value).id]; }

Variable Reversal::one(const pir::Value& value) const {
  refuseIf(value.type.kind == Type::Kind::List, "it takes one tensor where it is given a list");
  refuseIf(held(value).size() != 1, "it reads a result that the legacy op does not compute");
  return held(value).front();
}

void Reversal::bind(const pir::Value& value, Variables vars) {
  Variables& place = held_[aliases_.origin(value).id];
  if (place.size() != 1 || vars.size() != 1 || builder_.isLocal(place[0])) {
    place = std::move(vars);
  } else if (place != vars) {
    // An in-place op has changed a parameter, or a value that outlives this block.
    builder_.assign(withRankOf(vars[0], typeOf(place[0])), place[0]);
  }
}

Variables Reversal::exchange(const pir::Value& value, Variables vars) {
  return std::exchange(held_[aliases_.origin(value).id], std::move(vars));
}

Variable Reversal::withRankOf(Variable var, const Type& type) {
  const bool isScalar = type.dims.size() + var->dims.size() == 1 && type.kind == Type::Kind::Dense;
  return isScalar ? builder_.reshape(var, Ints(type.dims.size(), 1)) : var;
}

Variable Reversal::exact(const pir::Value& value) { return withRankOf(one(value), value.type); }
Variable Reversal::widened(Variable var) { return withRankOf(var, wideType(typeOf(var))); }
Variable Reversal::wide(const pir::Value& value) { return widened(one(value)); }

Variables Reversal::exactList(const pir::Value& list) {
  if (list.type.kind != Type::Kind::List) {
    return {exact(list)};
  }
  Variables vars = held(list);
  refuseIf(vars.size() != list.type.elements.size(), "it reads a list that the legacy op does not compute");
  for (size_t index = 0; index < vars.size(); ++index) {
    vars[index] = withRankOf(vars[index], list.type.elements[index]);
  }
  return vars;
}

void Reversal::store(const pir::Value& value, Variable target) {
  builder_.assign(target->dims.empty() ? exact(value) : wide(value), target);
}

}  // namespace pirbridge
