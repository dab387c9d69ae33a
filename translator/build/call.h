#pragma once

#include <initializer_list>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "translator/pir/program.h"

namespace pirbridge {

class Builder;

/// A value, with the builder that makes further ops from it. A default one is absent.
class Tensor {
 public:
  Tensor() = default;
  Tensor(Builder& builder, pir::Value* value) : builder_(&builder), value_(value) {}

  explicit operator bool() const { return value_ != nullptr; }
  // Each refuses on an absent tensor.
  Builder& builder() const { return *present(builder_); }
  pir::Value& value() const { return *present(value_); }
  const Type& type() const { return value().type; }
  DType dtype() const { return type().dtype; }
  const Ints& dims() const { return type().dims; }
  int rank() const { return type().rank(); }
  /// kUnknown if it is not known; a negative axis counts from the end.
  int64_t dim(int64_t axis) const;

 private:
  [[noreturn]] static void refuseMissing();

  template <typename T>
  static T* present(T* part) {
    if (part == nullptr) {
      refuseMissing();
    }
    return part;
  }

  Builder* builder_ = nullptr;
  pir::Value* value_ = nullptr;
};

using Tensors = CheckedVector<Tensor>;

/// An operand or attribute on its way into an op: absent, a tensor, a list of tensors, or a constant.
/// A constant that is given for an operand becomes a `full` or `full_int_array` op.
class Argument {
 public:
  Argument() = default;
  Argument(Tensor tensor) : tensor_(tensor) {}
  Argument(Tensors tensors) : tensors_(std::move(tensors)) {}
  template <typename T>
    requires std::is_constructible_v<Attribute, T>
  Argument(T&& constant) : constant_(std::forward<T>(constant)) {}

  explicit operator bool() const { return isTensor() || isTensors() || isConstant(); }
  bool isTensor() const { return static_cast<bool>(tensor_); }
  bool isTensors() const { return !tensors_.empty(); }
  bool isConstant() const { return !constant_.isNone(); }

  Tensor tensor() const { return tensor_; }
  const Tensors& tensors() const { return tensors_; }
  const Attribute& constant() const { return constant_; }
  Attribute&& takeConstant() { return std::move(constant_); }

  /// The constant, also where tensors are given that were made from constants alone; else none.
  Attribute folded() const;

 private:
  Tensor tensor_;
  Tensors tensors_;
  Attribute constant_;
};

struct NamedArgument {
  std::string_view name;
  Argument argument;
};

/// A PIR op that has not been emitted yet: its operands and attributes, by name.
class Call {
 public:
  explicit Call(const compat::Signature& signature);

  const compat::Signature& signature() const { return *signature_; }
  std::string_view name() const;
  /// Whether the op has such an operand or attribute.
  bool takes(std::string_view name) const;

  /// A name that only the signatures of some releases have is ignored; one that none has is an error.
  void set(std::string_view name, const Argument& argument);
  void set(std::string_view name, Argument&& argument);
  const Argument& get(std::string_view name) const;
  Tensor tensor(std::string_view name) const { return get(name).tensor(); }
  /// Refuses if the argument is computed at run time.
  Attribute constant(std::string_view name) const;

  /// Leaves a result absent, so that a gradient op does not compute it.
  void omit(std::string_view result);
  void keep(std::string_view result);
  bool omits(size_t result) const { return ((omitted_ >> result) & 1U) != 0; }

  /// Gives the op the meaning that it has in that release, in place of its first one.
  void meanAsIn(Release release) { release_ = release; }
  Release release() const { return release_; }

  /// The operands, then the attributes, in the signature's order.
  std::vector<Argument>& arguments() { return arguments_; }
  const std::vector<Argument>& arguments() const { return arguments_; }

 private:
  int position(std::string_view name) const;

  const compat::Signature* signature_;
  std::vector<Argument> arguments_;
  uint64_t omitted_ = 0;
  Release release_;
};

/// The results of an emitted op.
class Results {
 public:
  Results(Builder& builder, pir::Op& op);

  /// The first result.
  operator Tensor() const { return at(0); }
  /// An absent result gives an absent tensor.
  Tensor at(size_t index) const;
  Tensor operator[](std::string_view name) const;
  Tensor operator[](const char* name) const { return (*this)[std::string_view(name)]; }
  /// The tensors in a list result.
  Tensors list(std::string_view name) const;
  /// Puts another tensor in a result's place, for a rewrite that adjusts it before the outputs are bound.
  void replace(std::string_view name, Tensor tensor);

  pir::Op& op() const { return *op_; }

 private:
  Builder* builder_;
  pir::Op* op_;
  /// Empty until a result is replaced.
  std::vector<pir::Value*> replaced_;
};

}  // namespace pirbridge
