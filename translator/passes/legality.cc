#include "translator/passes/legality.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "translator/builtin_table.h"
#include "translator/infermeta/content.h"
#include "translator/infermeta/dims.h"

namespace pirbridge {
namespace {

using compat::Form;
using compat::Limit;
using compat::ValueKind;

bool isThere(const pir::Value* value) { return value != nullptr && !value->type.isNone(); }

bool isAttributeLike(const compat::ValueSpec& spec) {
  return spec.kind == ValueKind::IntArray || spec.kind == ValueKind::Scalar;
}

bool isAmong(const compat::List<compat::Text>& names, std::string_view name) {
  return std::ranges::any_of(names, [&](const compat::Text& each) { return each == name; });
}

void addTypes(const pir::Value* value, std::vector<const Type*>& types) {
  if (!isThere(value)) {
    return;
  }
  if (value->type.kind != Type::Kind::List) {
    types.push_back(&value->type);
  }
  for (const Type& element : value->type.elements) {
    types.push_back(&element);
  }
}

const pir::Value* dataOf(const pir::Op& op) {
  for (size_t index = 0; index < op.operands.size(); ++index) {
    const compat::ValueSpec& spec = op.signature->operands[index];
    if (isThere(op.operands[index]) && !isAttributeLike(spec) &&
        !op.signature->op->has(compat::Trait::Selects, spec.name)) {
      return op.operands[index];
    }
  }
  return op.results.empty() ? nullptr : op.results.front();
}

const pir::Value* operandIfAny(const pir::Op& op, std::string_view name) {
  const int index = op.signature->operands.indexOf(name);
  return index >= 0 && isThere(op.operands.at(index)) ? op.operands[index] : nullptr;
}

bool allows(const Limit& limit, const Attribute& value) {
  switch (value.kind()) {
    case Attribute::Kind::String:
      return limit.allows(value.asString());
    case Attribute::Kind::DType:
      return limit.allows(nameOf(value.asDType()));
    case Attribute::Kind::Bool:
      return limit.allows(value.asBool() ? 1.0 : 0.0);
    case Attribute::Kind::Int:
    case Attribute::Kind::Float:
    case Attribute::Kind::Ints:
    case Attribute::Kind::Floats:
      return std::ranges::all_of(value.asFloats(), [&](double number) { return limit.allows(number); });
    default:
      return false;
  }
}

std::string inPart(const Limit& limit) { return limit.name.empty() ? "" : fmt::format(" in {}", limit.name.view()); }

/// Each test gives how the op differs from the form, as the end of "it does not run OP ...", or nothing.
class Comparison {
 public:
  Comparison(const Form& form, Decomposing& op) : form_(form), op_(op), source_(op.source()) {}

  std::string ofDTypes() const {
    for (const Limit& limit : form_.dtypes) {
      for (const Type* type : typesUnder(source_, limit.name)) {
        if (type->kind == Type::Kind::Rows || !limit.allows(nameOf(type->dtype))) {
          return fmt::format("for {}{}", type->kind == Type::Kind::Rows ? "sparse rows" : nameOf(type->dtype),
                             inPart(limit));
        }
      }
    }
    return "";
  }

  std::string ofRanks() const {
    for (const Limit& limit : form_.ranks) {
      for (const Type* type : typesUnder(source_, limit.name)) {
        if (!limit.allows(type->rank())) {
          return fmt::format("for {} dims{}", type->rank(), inPart(limit));
        }
      }
    }
    return "";
  }

  std::string ofOperands() const {
    for (const compat::ValueSpec& spec : source_.signature->operands) {
      const std::string_view name = spec.name;
      if (operandIfAny(source_, name) == nullptr) {
        if (isAmong(form_.needs, name)) {
          return fmt::format("without {}", name);
        }
      } else if (spec.optional && !isAmong(form_.with, name) && !isAmong(form_.needs, name)) {
        return fmt::format("with {}", name);
      } else if (isComputedAgainstForm(spec)) {
        return fmt::format("with a computed {}", name);
      } else if (isAmong(form_.staticDims, name) && !hasKnownDims(name)) {
        return fmt::format("with unknown dims in {}", name);
      }
    }
    return "";
  }

  std::string ofAttributes() const {
    for (const Limit& limit : form_.attrs) {
      const Attribute value = constantUnder(source_, limit.name);
      if (!value.isNone() && !allows(limit, value)) {
        return fmt::format("with {} = {}", limit.name.view(), show(value));
      }
    }
    return "";
  }

  std::string ofResults() const {
    for (size_t index = 1; index < source_.results.size() && !source_.signature->op->variadic; ++index) {
      const std::string_view name = source_.signature->results[index].name;
      if (!op_.isUnread(Tensor(op_.builder(), source_.results[index])) && !isAmong(form_.gives, name)) {
        return fmt::format("with its result {}", name);
      }
    }
    return "";
  }

  std::string ofEmptiness() const {
    std::vector<const Type*> types;
    for (size_t index = 0; index < source_.operands.size(); ++index) {
      // No axes, or the shape of a 0-D tensor, are an empty IntArray.
      if (source_.signature->op->variadic || !isAttributeLike(source_.signature->operands[index])) {
        addTypes(source_.operands[index], types);
      }
    }
    if (!source_.results.empty() && source_.name() != "full_int_array") {
      addTypes(source_.results.front(), types);
    }
    const auto isEmpty = [](const Type* type) {
      return type->kind == Type::Kind::Dense && std::ranges::count(type->dims, 0) > 0;
    };
    return !form_.takesEmpty && std::ranges::any_of(types, isEmpty) ? "for an empty tensor" : "";
  }

  std::string ofCheck() const {
    try {
      if (form_.check) {
        decompositionFunctions()[form_.check.index](op_);
      }
      return "";
    } catch (const Refusal& refusal) {
      return fmt::format("in this form: {}", refusal.what());
    }
  }

 private:
  bool isComputedAgainstForm(const compat::ValueSpec& spec) const {
    if (isAttributeLike(spec)) {
      return !isAmong(form_.computed, spec.name) && constantUnder(source_, spec.name).isNone();
    }
    return isAmong(form_.constant, spec.name) && op_.varies(op_[spec.name]);
  }

  bool hasKnownDims(std::string_view name) const {
    return std::ranges::all_of(typesUnder(source_, name), [](const Type* type) { return allKnown(type->dims); });
  }

  const Form& form_;
  Decomposing& op_;
  const pir::Op& source_;
};

struct Difference {
  size_t testsPassed = 0;
  std::string text = {};
};

Difference firstDifference(const Comparison& comparison) {
  constexpr std::array kTests = {&Comparison::ofDTypes,     &Comparison::ofRanks,   &Comparison::ofOperands,
                                 &Comparison::ofAttributes, &Comparison::ofResults, &Comparison::ofEmptiness,
                                 &Comparison::ofCheck};
  Difference difference;
  while (difference.testsPassed < kTests.size()) {
    difference.text = (comparison.*kTests[difference.testsPassed])();
    if (!difference.text.empty()) {
      break;
    }
    ++difference.testsPassed;
  }
  return difference;
}

}  // namespace

std::vector<const Type*> typesUnder(const pir::Op& op, std::string_view name) {
  std::vector<const Type*> types;
  if (op.signature->op->variadic) {
    for (const pir::Value* value : op.results.empty() ? op.operands : op.results) {
      addTypes(value, types);
    }
  } else if (name.empty()) {
    addTypes(dataOf(op), types);
  } else if (op.signature->operands.find(name) != nullptr) {
    addTypes(op.operand(name), types);
  } else if (op.signature->results.find(name) != nullptr) {
    addTypes(op.result(name), types);
  }
  return types;
}

Attribute constantUnder(const pir::Op& op, std::string_view name) {
  if (op.signature->attrs.find(name) != nullptr) {
    return op.attr(name);
  }
  const pir::Value* operand = operandIfAny(op, name);
  if (const pir::Op* list = pir::makerNamed(operand, "full_int_array")) {
    return list->attr("value");
  }
  const std::optional<Floats> elements =
      operand == nullptr || restsOnDims(*operand) ? std::nullopt : floatsIn(*operand);
  return elements ? Attribute(*elements) : Attribute();
}

Listing listedForm(const compat::Destination& runtime, Builder& builder, pir::Op& op, const Targets& targets,
                   ValueFacts& facts) {
  const compat::PirOp& kind = *op.signature->op;
  if (op.name() == "assign_out_" || (kind.overwrites && kind.pureTwin)) {
    return {.obstacle = fmt::format("{} keeps no state from one run to the next", runtime.title.view())};
  }
  Listing listing;
  Difference nearest;
  for (const compat::Ref<Form>& form : kind.forms) {
    if (form->destination != runtime.name.view()) {
      continue;
    }
    Decomposing looking(builder, op, form->check, targets, facts);
    Difference difference = firstDifference(Comparison(*form, looking));
    if (difference.text.empty() && form->warning.empty()) {
      return {form.get()};
    }
    if (difference.text.empty()) {
      listing.form = listing.form == nullptr ? form.get() : listing.form;
    } else if (nearest.text.empty() || difference.testsPassed > nearest.testsPassed) {
      nearest = std::move(difference);
    }
  }
  if (listing.form == nullptr) {
    listing.obstacle = fmt::format("{} does not run {}{}{}", runtime.title.view(), op.name(),
                                   nearest.text.empty() ? "" : " ", nearest.text);
  }
  return listing;
}

}  // namespace pirbridge
