#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "translator/infermeta/dims.h"
#include "translator/pir/program.h"

namespace pirbridge {

/// Integers of which some may be known only at run time.
using PartialInts = CheckedVector<std::optional<int64_t>>;

/// What an infermeta function sees: one op's operands and attributes, by their PIR names. It gives each result a type.
/// The function is `void NAME(Inference& op)` in namespace pirbridge::infermeta, and the table names it.
class Inference {
 public:
  explicit Inference(pir::Op& op) : op_(op) {}

  /// The op's name, without the `_` of an in-place twin.
  std::string_view name() const;
  /// The words in the table's brackets: `x` in `like(x)`.
  size_t argumentCount() const;
  std::string_view argument(size_t index) const;

  /// Whether the op has an operand of this name and it is given, or has an attribute of this name.
  bool has(std::string_view name) const;
  /// The operand must be given.
  const pir::Value& operand(std::string_view name) const;
  const Type& type(std::string_view name) const { return operand(name).type; }
  const Ints& dims(std::string_view name) const { return type(name).dims; }
  /// Refuses unless the operand has that rank.
  const Ints& dims(std::string_view name, int rank) const;
  int rank(std::string_view name) const { return type(name).rank(); }
  /// Of an operand, or the value of a dtype attribute.
  DType dtype(std::string_view name) const;
  /// The types in a list operand; at least one.
  const std::vector<Type>& list(std::string_view name) const;
  /// The values in a list operand; none if it was not put together from single values.
  std::vector<const pir::Value*> listed(std::string_view name) const;

  const Attribute& attr(std::string_view name) const { return op_.attr(name); }
  bool flag(std::string_view name) const { return attr(name).asBool(); }
  int64_t integer(std::string_view name) const { return attr(name).asInt(); }
  double real(std::string_view name) const { return attr(name).asFloat(); }
  const std::string& text(std::string_view name) const { return attr(name).asString(); }
  Ints ints(std::string_view name) const { return attr(name).asInts(); }
  /// Refuses unless the attribute has that length.
  Ints ints(std::string_view name, size_t size) const;
  Floats floats(std::string_view name) const { return attr(name).asFloats(); }

  // These take an attribute or an operand (a tensor, or a list of one-element tensors), and give what is known of it.
  std::optional<int64_t> knownInt(std::string_view name) const;
  std::optional<double> knownReal(std::string_view name) const;
  /// Nothing unless every element is known.
  std::optional<Ints> knownInts(std::string_view name) const;
  std::optional<Floats> knownFloats(std::string_view name) const;
  /// Refuses if even the length is unknown, since PIR has no type for a tensor of unknown rank.
  PartialInts partialInts(std::string_view name) const;
  /// The operand's elements, with kUnknown for each that is not known. Refuses if even the length is unknown.
  Ints shape(std::string_view name) const;

  size_t resultCount() const { return op_.results.size(); }
  /// Types the first result. One that gets no type is absent, which only an optional result or a gradient may be.
  void result(Type type) { result(size_t{0}, std::move(type)); }
  void result(size_t index, Type type);
  void result(std::string_view name, Type type);
  /// Says what is known of the first result's elements.
  void content(pir::Content content);

  const pir::Op& op() const { return op_; }

 private:
  pir::Op& op_;
};

/// Checks an op's operands against its signature and types its results, which must exist already.
void inferResults(pir::Op& op);

}  // namespace pirbridge
