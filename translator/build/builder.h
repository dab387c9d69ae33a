#pragma once

#include <initializer_list>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "translator/build/call.h"

namespace pirbridge {

namespace compat {
class Table;
}

/// No one file serves every release. The translation starts again for the newest.
class NotPortable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Appends ops to a PIR program. It checks each against its signature and CPU kernels, and infers its result types.
class Builder {
 public:
  /// Without a target, the program is to run on every release.
  Builder(pir::Program& program, const compat::Table& table, std::optional<Release> target);

  /// Emits a PIR op: `op("softmax", {{"x", x}, {"axis", -1}})`. Every attribute and required operand must be given.
  Results op(std::string_view name, std::initializer_list<NamedArgument> arguments);
  Call call(std::string_view name, std::initializer_list<NamedArgument> arguments = {});
  /// A call of another op, with those arguments of `from` that it takes.
  Call callLike(std::string_view name, const Call& from);
  Results emit(Call call);

  /// Emits an op that takes any number of operands and results, such as `if` or `cf.yield`. Nothing is inferred.
  pir::Op& variadic(std::string_view name, const Tensors& operands, std::vector<Type> results,
                    std::vector<Attribute> attrs = {});
  Tensor combine(const Tensors& tensors);
  Tensors separate(Tensor list);

  /// A tensor of one value. Integers keep all 64 bits.
  Tensor full(Ints dims, Attribute value, DType dtype);
  /// A tensor of the given elements, in row-major order.
  Tensor constant(Ints dims, Attribute values, DType dtype);
  /// A 1-D int64 tensor.
  Tensor intArray(Ints values);

  /// Whether the program has to run on this release.
  bool targets(Release release) const { return !target_ || *target_ == release; }
  /// Whether it has to run on any release in [first, last].
  bool targets(Release first, Release last) const { return !target_ || (first <= *target_ && *target_ <= last); }
  /// For a form that differs between releases: returns only if the program is for one release, and gives that release.
  Release singleRelease(std::string_view why) const;
  Release release(std::string_view name) const;

  /// The signature in the target release; refuses if that release lacks the op.
  const compat::Signature& signature(std::string_view name) const;
  pir::Program& program() const { return *program_; }
  const compat::Table& table() const { return *table_; }

  /// Where ops go.
  pir::Block& block() const { return *block_; }
  void setBlock(pir::Block& block) { block_ = &block; }

  /// Warnings about the ops emitted since the last call.
  std::vector<std::string> takeWarnings();

 private:
  pir::Program* program_;
  const compat::Table* table_;
  std::optional<Release> target_;
  pir::Block* block_;
  std::vector<std::string> warnings_;
};

}  // namespace pirbridge
