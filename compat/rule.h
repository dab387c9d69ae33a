#pragma once

#include <cstdint>

#include "compat/attribute.h"
#include "compat/flat.h"
#include "compat/legacy_type.h"
#include "compat/literal.h"
#include "compat/signature.h"

namespace pirbridge::compat {

/// Releases, as legacy files number them.
constexpr int64_t kPaddle18 = 1'008'000;
constexpr int64_t kPaddle30 = 3'000'000;

struct SlotDefinition {
  Text name;
  bool list = false;
  bool optional = false;
  /// As Definition::since.
  int64_t since = kPaddle18;
};

struct AttrDefinition {
  Text name;
  LegacyType type = LegacyType::Int;
  Literal byDefault;
  /// Not part of the op as Paddle declares it: a backend's option, or one that only releases before 2.6 have.
  bool extra = false;
  /// As Definition::since.
  int64_t since = kPaddle18;
};

struct Parts {
  List<SlotDefinition> inputs;
  List<SlotDefinition> outputs;
  List<AttrDefinition> attrs;
};

/// A legacy forward op as Paddle declares it, with the parts that it has up to 2.6. Gradient ops have no declaration.
struct Definition : Parts {
  Text name;
  /// With the parts that Paddle 3 added. A translation reads these, but never writes them.
  Parts inAnyRelease;
  /// The first release that has it, of 1.8, 2.6 and those of Paddle 3. So 2.6 stands for any release after 1.8.
  int64_t since = kPaddle18;
  /// Paddle 1.8 has it and 2.6 does not.
  bool removed = false;

  bool isInPaddle26() const { return !removed && since < kPaddle30; }
};

/// What an argument is if the legacy op gives it nothing.
struct Fallback {
  enum class Kind : uint8_t { None, Operand, DTypeOf, ResultOf, Zeros };

  Kind kind = Kind::None;
  /// The other operand, or for ResultOf the PIR op that computes it.
  Text name;
  // The type of Zeros.
  DType dtype = DType::Undefined;
  List<int64_t> dims;

  explicit operator bool() const { return kind != Kind::None; }
};

/// Where one operand or attribute of the PIR op comes from: the first source, in this order, that the legacy op has.
struct ArgumentRule {
  Text name;
  /// An earlier name of `attribute`. An empty list under that name counts as absent.
  Text attributeAlias;
  List<Text> slots;
  /// A slot of the forward op, for what a legacy gradient op does not name.
  Text forwardSlot;
  Text attribute;
  Literal fixed;
  Fallback fallback;
};

struct ResultRule {
  Text name;
  /// Empty if the legacy op has no such output.
  Text slot;
};

/// An output slot (`name`) and the input slot that it takes something from.
struct SlotPair {
  Text name;
  Text input;
};

struct Condition {
  enum class Test : uint8_t { Has, Lacks, Sparse, Array, Equals, ForOnnx, WriterBefore };

  Test test = Test::Has;
  /// The slot or attribute.
  Text name;
  /// The attribute's value, or the release as legacy files number it.
  Literal literal;
};

/// One way to translate a legacy op, with every name resolved. docs/rules.md describes the words.
struct Rule {
  List<Condition> when;
  /// Null for an op that a rewrite builds from others.
  Ref<PirOp> to;
  List<ArgumentRule> arguments;
  List<ResultRule> results;
  Function rewrite;
  List<NamedLiteral> defaults;
  /// Attributes that are harmless at these values only.
  List<NamedLiteral> required;
  /// Attributes and input slots that do not affect the result.
  List<Text> ignored;
  /// Output slots that nothing computes; a program that reads one is refused.
  List<Text> dropped;
  /// Results that are computed even if the legacy op does not ask for them.
  List<Text> kept;
  /// Output slots that hold an input as it is.
  List<SlotPair> sameAs;
  /// Output slots that only record an input's shape for the gradient, such as XShape.
  List<SlotPair> shapeOf;
  /// Output slots that get an input's LoD, which the PIR ops would lose.
  List<SlotPair> lodOf;
  /// If not empty, the op is refused for this reason.
  Text refusal;
  /// For users: the forms that are refused or differ.
  Text limits;
  bool ordered = false;
  /// The operands are promoted to one dtype, and lined up by the legacy attribute `axis`.
  bool broadcasts = false;
  /// Some argument has a fallback.
  bool fallsBack = false;

  /// Whether it can be read backwards without a reverse rewrite.
  bool isPlain() const { return !rewrite && !fallsBack; }
};

/// A legacy op, forward or gradient.
struct LegacyOp {
  Text name;
  /// The first rule whose conditions hold applies. The last has none.
  List<Rule> rules;
  /// Of the forward op; null if no release declares it.
  Ref<Definition> definition;
  /// The forward op's name, for a gradient op.
  Text forward;
  /// The gradient ops' names, for a forward op.
  List<Text> backward;
  /// Where the entry stands.
  Text file;
  int line = 0;
};

/// Whether the rule leads to a PIR op from a form that Paddle 2.6 runs, for inference and on dense tensors.
bool canGoBack(const LegacyOp& entry, const Rule& rule);

}  // namespace pirbridge::compat
