#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "translator/passes/provenance.h"
#include "translator/passes/readers.h"
#include "translator/pir/program.h"

namespace pirbridge {

/// Foresees which chains of ops the predictor fuses with oneDNN on, and finds those that it then computes wrongly.
/// Every release of Paddle 3 has the same passes. Each needs the values inside its chain to be read only once.
class FusionForecast {
 public:
  /// A value inside a chain that must not be fused, and its only reader.
  struct Fault {
    pir::Value* value = nullptr;
    const pir::Op* reader = nullptr;
  };

  /// What to make of a fusion that only some data, or some of its readers, turn into a fault.
  enum class Doubts : uint8_t { Count, Ignore };

  /// `newest` is the last of the releases on which the program has to run.
  static std::vector<Fault> faultsOf(const pir::Program& program, Release newest, Doubts doubts);

 private:
  /// Of a tensor that oneDNN computes.
  static constexpr int kMostDims = 6;

  /// What an op is to the fusion passes.
  enum class Role : uint8_t {
    None,
    Activation,
    Add,
    BatchNorm,
    Combine,
    Concat,
    Conv2d,
    Conv2dTranspose,
    Conv3d,
    Divide,
    Fc,
    Matmul,
    Multiply,
    Reshape,
    Scale,
    Softplus,
    Squeeze,
    Subtract,
    Transpose,
    Unsqueeze,
  };

  /// What has been fused into an op, in the order of the passes. No pass adds a step behind a later pass's.
  enum class Step : uint8_t { None, Operand, Bias, Normalization, Heads, Residual, Relu, Activation, Scale, Shape };

  /// The ops that become one fused op.
  struct Chain {
    const pir::Op* head = nullptr;
    Role role = Role::None;
    Step last = Step::None;
    /// Whether the fused kernel can compute the head at all.
    bool isSound = false;
  };

  struct Facts {
    /// The chain that ends in the value.
    Chain chain;
    /// The op whose fusion with its operand gives the value a wrong declared shape, or null.
    const pir::Op* mistyper = nullptr;
    /// The op whose fusion with its operand lets a convolution's order of elements reach the value, or null.
    const pir::Op* reorderer = nullptr;
    /// It depends on no input, which is all that the passes ask of a weight.
    bool looksConstant = false;
    bool isOverwritten = false;
    bool isFenced = false;
  };

  FusionForecast(const pir::Program& program, Release newest, Doubts doubts);

  static Role roleNamed(std::string_view name);
  Role roleOf(const pir::Op& op);
  void visit(const pir::Block& block);
  void noteOrigins(const pir::Op& op, Role role);
  void follow(const pir::Op& op, Role role);

  Facts& factsOf(const pir::Value* value) { return facts_[value->id]; }
  /// For a condition without which a fusion is in doubt.
  bool trusts(bool isBeyondDoubt) const { return isBeyondDoubt || doubts_ == Doubts::Ignore; }
  bool hasElements(const pir::Value* value) const { return !provenance_.mayBeEmpty(*value); }
  bool isConstant(const pir::Value* value) const { return value != nullptr && !provenance_.varies(*value); }
  /// Whether a pass may take the value into a chain.
  bool isInner(const pir::Value* value) const;
  /// The chain that the value's reader may extend, or an empty one.
  Chain chainOf(const pir::Value* value) const;
  /// The op that computes an inner value, if it has that role and is fused with nothing before it; else null.
  const pir::Op* loneMaker(const pir::Value* value, Role role) const;
  /// The value of an op's second operand, if a pass can take that for an attribute.
  std::optional<Ints> constantList(const pir::Op& op) const;
  std::optional<double> constantNumber(const pir::Value* value) const;

  void start(const pir::Op& op, Role role, bool isSound = true);
  /// For a pass that matches `op` with the maker of its operand `inner`. Gives whether the two may be fused.
  bool admit(const pir::Op& op, pir::Value* inner, bool isRight);
  /// As admit(), and the op becomes the next step of the operand's chain.
  bool extend(const pir::Op& op, pir::Value* inner, Step step, bool isRight = true);
  /// For an op that relies on the declared shapes of its operands.
  void needTrueTypes(const pir::Op& op);
  /// For a value that a matmul reads, which takes every tensor to be in its plain order.
  void needPlainOrder(const pir::Value* value);

  // elementwise.cc
  void followAdd(const pir::Op& op);
  void followActivation(const pir::Op& op);
  void followScale(const pir::Op& op);

  // convolutions.cc
  bool addToConvolution(const pir::Op& op);
  void followBatchNorm(const pir::Op& op);
  void followCombine(const pir::Op& op);

  // matmuls.cc
  void followMatmul(const pir::Op& op);
  bool takeOperand(const pir::Op& matmul, pir::Value* operand);
  bool addToMatmul(const pir::Op& op);
  bool addToReshapedMatmul(const pir::Op& op, pir::Value* reshaped, const pir::Value* bias);
  bool mergeHeads(const pir::Op& reshape, const pir::Op& transpose, const Ints& shape);

  // shapes.cc
  void followTranspose(const pir::Op& op);
  void followUnsqueeze(const pir::Op& op);
  void followReshape(const pir::Op& op);
  bool shuffleChannels(const pir::Op& transpose, const pir::Op& reshape);
  void passOrderOn(const pir::Value* source, const pir::Op& last);
  bool endWithShape(const pir::Op& op, bool isRight);

  Release newest_;
  Doubts doubts_;
  /// The roles of the ops that were met last, by the address of their facts. It spares most look-ups by name.
  std::array<std::pair<const compat::PirOp*, Role>, 127> recentRoles_ = {};
  Readers readers_;
  Provenance provenance_;
  /// By Value::id.
  std::vector<Facts> facts_;
  std::vector<Fault> faults_;
};

}  // namespace pirbridge
