#pragma once

#include <cstdint>
#include <memory>
#include <memory_resource>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "compat/attribute.h"
#include "compat/signature.h"
#include "translator/pir/type.h"

namespace pirbridge::pir {

struct Op;

/// What is known before run time about the elements of a small tensor, such as a shape.
struct Content {
  /// For an integer or bool tensor: every element, each known or not. Empty if nothing is known.
  CheckedVector<std::optional<int64_t>> ints;
  /// For a floating tensor whose elements are all known.
  Floats floats;
  /// It rests on declared input dims. Paddle lets users feed other sizes, so it may type results but not replace them.
  bool fromDims = false;
};

struct Value {
  explicit Value(Type&& given = {}) : type(std::move(given)) {}

  Type type;
  Content content;
  /// Null for a block argument.
  Op* op = nullptr;
  /// Its place among its op's results or its block's arguments.
  uint32_t index = 0;
  /// Its place in the program's pool, for tables that are indexed by value.
  uint32_t id = 0;
  bool persistable = false;
  bool stopGradient = true;
  /// For a parameter.
  bool trainable = false;
  /// A legacy variable stands for it, so it stays even if nothing reads it.
  bool named = false;
  /// Its legacy variable declares a LoD.
  bool hasLod = false;
  /// It is an array of one tensor, which carries that tensor's LoD through a branch or loop.
  bool isBox = false;
  /// Its rewrite knows that it has no elements for some inputs.
  bool mayBeEmpty = false;
  /// A pass has removed its op, and nothing computes it.
  bool isDropped = false;
  /// What a pass has put in its place, or null.
  Value* replacement = nullptr;

  /// Itself, or the last of its replacements.
  Value& latest() { return replacement == nullptr ? *this : replacement->latest(); }
};

struct Block {
  std::vector<Value*> arguments;
  std::vector<Op*> ops;
};

/// The op of the user's file that an op comes from, for diagnostics.
struct Origin {
  int block = -1;
  int index = -1;
  /// It lies in the table.
  std::string_view type;
};

/// Its lists lie in the program's memory, which spares three allocations for each op.
struct Op {
  Op() = default;
  explicit Op(std::pmr::memory_resource* memory) : operands(memory), attrs(memory), results(memory) {}

  const compat::Signature* signature = nullptr;
  /// Null for an absent operand.
  std::pmr::vector<Value*> operands;
  /// In the signature's order.
  std::pmr::vector<Attribute> attrs;
  std::pmr::vector<Value*> results;
  /// Paddle gives each region one block.
  std::vector<Block> regions;
  /// Never dropped, merged or moved.
  bool ordered = false;
  /// The release in which it has its meaning; none for an op of the middle.
  Release release;
  Origin origin;

  /// Whether it has the meaning that came with a change of that release, or did not exist before.
  bool isMeantAsSince(Release change) const;
  /// Whether its meaning is a later one than the first that it had.
  bool hasChangedMeaning() const;
  /// "relu", "builtin.parameter", "cf.yield".
  std::string_view name() const { return signature->op->name; }
  // Each refuses a name that the signature lacks.
  Value* operand(std::string_view operandName) const;
  const Attribute& attr(std::string_view attrName) const;
  Value* result(std::string_view resultName) const;
};

/// Owns its ops and values, whose addresses never change.
class Program {
 public:
  Program();
  Program(Program&& other) noexcept;
  Program& operator=(Program&& other) noexcept;
  ~Program();

  /// The release whose signatures the ops have; none in the middle.
  Release release;
  Block top;

  /// A new op, not yet in any block.
  Op& newOp(const compat::Signature& signature);
  // Each refuses a type that no value can have, and a value past the limit.
  Value& addResult(Op& op, Type type);
  Value& addArgument(Block& block, Type type);
  /// One more than the largest Value::id.
  size_t valueCount() const { return valueCount_; }
  /// Keeps a translation in proportion to its source, whatever counts the source's attributes claim.
  void limitValues(size_t count) { valueLimit_ = count; }

 private:
  struct Storage;

  Value& addValue(Type&& type);

  size_t valueLimit_ = SIZE_MAX;
  size_t valueCount_ = 0;
  std::unique_ptr<Storage> storage_;
};

/// Gives each op its own place as its origin. Blocks are numbered in the order in which they begin.
void numberOps(Program& program);

/// The op that computes the value, if it has that name; else null. A damaged file may lack the value.
inline const Op* makerNamed(const Value* value, std::string_view name) {
  return value != nullptr && value->op != nullptr && value->op->name() == name ? value->op : nullptr;
}

/// The op that ends a region, or null.
Op* yieldOf(const Block& region);
/// A loop's operands and its yield begin with the condition; the values that become its results follow.
size_t firstPassed(const Op& owner);

/// Calls `visit` on each op of the block and of its regions, an op before those inside it.
template <typename Visit>
void walk(const Block& block, const Visit& visit) {
  for (Op* op : block.ops) {
    visit(*op);
    for (const Block& region : op->regions) {
      walk(region, visit);
    }
  }
}

}  // namespace pirbridge::pir
