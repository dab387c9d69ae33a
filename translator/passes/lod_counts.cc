// The runtimes know no LoD. The detectors and recognisers of Paddle 1 make theirs from the images of a batch, so each
// can be traced to the op that sets it.

#include "translator/passes/lod_counts.h"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "translator/build/masks.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/lod_readers.h"
#include "translator/passes/pass.h"

namespace pirbridge {
namespace {

/// An op that reads the LoD of its `rows` only if it has no `counts`.
struct CountedOp {
  std::string_view name;
  std::string_view rows;
  std::string_view counts;
};

constexpr std::array kCountedOps = {
    CountedOp{"roi_align", "boxes", "boxes_num"},
    CountedOp{"roi_pool", "boxes", "boxes_num"},
    CountedOp{"psroi_pool", "boxes", "boxes_num"},
    CountedOp{"multiclass_nms3", "bboxes", "rois_num"},
    CountedOp{"distribute_fpn_proposals", "fpn_rois", "rois_num"},
    CountedOp{"collect_fpn_proposals", "multi_level_rois", "multi_level_rois_num"},
};

const CountedOp* asCountedOp(const pir::Op& op) {
  const auto found = std::ranges::find(kCountedOps, op.name(), &CountedOp::name);
  return found == kCountedOps.end() ? nullptr : &*found;
}

bool holdsOffsets(const pir::Value* y) {
  return y != nullptr && !y->hasLod && y->type.dtype == DType::I32 && y->type.rank() == 1;
}

class CountingLod : public Pass {
 public:
  using Pass::Pass;

 protected:
  bool concerns(pir::Op& op) override {
    for (pir::Value* result : op.results) {
      if (pir::Value* setter = setterFor(op, *result)) {
        setters_[result] = setter;
      }
    }
    return readsLod(op);
  }

  bool rewrite(pir::Op& op) override {
    Tensors results;
    insert([&] {
      if (const CountedOp* counted = asCountedOp(op)) {
        giveCounts(op, *counted);
      } else if (results = withoutReading(op); !results.empty()) {
        replace(op, results);
      }
    });
    for (pir::Value* old : op.results) {
      if (old->replacement != nullptr) {
        setters_[old->replacement] = setterOf(old);
      }
    }
    return results.empty();
  }

 private:
  /// The value whose op set the LoD that this one has; null if it has none.
  pir::Value* setterOf(const pir::Value* value) const {
    const auto found = setters_.find(value);
    return found == setters_.end() ? nullptr : found->second;
  }

  /// Any op may pass a LoD on. One that reads or joins them is taken to set its own, which countsOf() may not know.
  pir::Value* setterFor(const pir::Op& op, pir::Value& result) {
    const std::string_view name = op.name();
    if (name == "lod_reset") {
      const bool isCopied = !holdsOffsets(op.operand("y")) && !op.attr("append").asBool();
      return isCopied && setterOf(op.operand("y")) != nullptr ? setterOf(op.operand("y")) : &result;
    }
    if (name == "sequence_expand" || name == "box_clip" || name == "lstm" || name == "gru") {
      return setterOf(op.operands.at(0));
    }
    const auto from = std::ranges::find_if(op.operands, [&](const pir::Value* each) { return setterOf(each); });
    if (from == op.operands.end()) {
      return name == "im2sequence" || (op.operands.empty() && result.hasLod) ? &result : nullptr;
    }
    const bool joinsRows = name == "concat" && Argument(tensorOf(op.operand("axis"))).folded().sameAs(0);
    const bool setsOwn = op.signature->op->has(compat::Trait::ReadsLod) || name == "builtin.split" || joinsRows;
    return setsOwn || !op.regions.empty() ? &result : setterOf(*from);
  }

  Tensor tensorOf(pir::Value* value) {
    return {builder(), value == nullptr || value->type.isNone() ? nullptr : &value->latest()};
  }

  /// The op that set the value's LoD, if it has that name.
  const pir::Op* setterNamed(const pir::Value* value, std::string_view name) const {
    return setterOf(value) == nullptr ? nullptr : pir::makerNamed(setterOf(value), name);
  }

  /// The int32 lengths of the value's sequences; absent if they cannot be traced.
  Tensor countsOf(const pir::Value* value) {
    if (const pir::Op* reset = setterNamed(value, "lod_reset")) {
      const Tensor offsets = tensorOf(reset->operand("y"));
      const bool isPlain = holdsOffsets(reset->operand("y")) && !reset->attr("append").asBool();
      return isPlain ? slice(offsets, 0, 1, kToEnd) - slice(offsets, 0, 0, -1) : Tensor();
    }
    if (const pir::Op* collect = setterNamed(value, "collect_fpn_proposals")) {
      return tensorOf(collect->result("rois_num"));
    }
    if (const pir::Op* levels = setterNamed(value, "builtin.split")) {
      const pir::Op* distribute = pir::makerNamed(levels->operands.at(0), "distribute_fpn_proposals");
      const Tensor counts = distribute == nullptr ? Tensor() : tensorOf(distribute->result("multi_level_rois_num"));
      return counts ? builder().separate(counts)[setterOf(value)->index] : Tensor();
    }
    if (const Extents shape = evenShapeOf(value); !shape.empty()) {
      return tile(reshape(cast(shape[1].tensor(builder()), DType::I32), Ints{1}), intList({shape[0]}));
    }
    return {};
  }

  /// The number and the length of sequences that are the patches of images; empty for any others.
  Extents evenShapeOf(const pir::Value* value) {
    const pir::Op* patches = setterNamed(value, "im2sequence");
    if (patches == nullptr || tensorOf(patches->operand("y"))) {
      return {};
    }
    const Tensor images = tensorOf(patches->operand("x"));
    const auto along = [&](int axis) {
      const auto at = [&](std::string_view name, int index) { return dimAt(patches->attr(name).asInts(), index); };
      refuseIf(at("strides", axis) <= 0, "the stride of its patches is not positive");
      const int64_t added = at("paddings", axis) + at("paddings", axis + 2) - at("kernels", axis);
      return (extentOf(images, axis + 2) + added) / at("strides", axis) + 1;
    };
    return {extentOf(images, 0), along(0) * along(1)};
  }

  /// Absent if the sequences cannot be traced.
  Tensor sequenceOfEachRowIn(pir::Value* value) {
    const Tensor counts = countsOf(value);
    return counts ? masks::sequenceOfEachRow(counts, extentOf(tensorOf(value), 0)) : Tensor();
  }

  void giveCounts(pir::Op& op, const CountedOp& counted) {
    const Tensor rows = tensorOf(op.operand(counted.rows));
    const bool isList = rows.type().kind == Type::Kind::List;
    Tensors counts = isList ? builder().separate(rows) : Tensors{rows};
    std::ranges::transform(counts, counts.begin(), [&](Tensor each) { return countsOf(&each.value()); });
    if (std::ranges::all_of(counts, [](Tensor each) { return static_cast<bool>(each); })) {
      op.operands.at(op.signature->operands.indexOf(counted.counts)) =
          &(isList ? builder().combine(counts) : counts[0]).value();
    }
  }

  /// The op's results from ops that read no LoD; empty if there are none such.
  Tensors withoutReading(const pir::Op& op) {
    const std::string_view name = op.name();
    pir::Value* first = op.operands.at(0);
    const Call call = builder().callLike(name, op);
    if (name == "lstm" || name == "gru") {
      const Extents shape = evenShapeOf(first);
      return shape.empty() ? Tensors() : lod_readers::recurrentStates(call, shape[0], shape[1]);
    }
    if (name == "full_batch_size_like") {
      refuseIf(setterOf(first) != nullptr && first->hasLod, "it counts sequences, and {} knows no LoD",
               fitting().runtime->title.view());
      return {};
    }
    if (name == "sequence_expand") {
      const Tensor owners = setterOf(first) == nullptr ? sequenceOfEachRowIn(op.operand("y")) : Tensor();
      return owners ? Tensors{gather(tensorOf(first), owners)} : Tensors();
    }
    const bool needsOwners = name == "box_clip" || (name == "ctc_align" && !call.tensor("input_length"));
    const Tensor owners = needsOwners ? sequenceOfEachRowIn(first) : Tensor();
    if (!owners) {
      return {};
    }
    return {name == "box_clip" ? lod_readers::clippedBoxes(call, owners) : lod_readers::alignedTokens(call, owners)};
  }

  std::unordered_map<const pir::Value*, pir::Value*> setters_;
};

}  // namespace

void replaceLodByCounts(Fitting& fitting) { CountingLod(fitting).run(); }

bool readsLod(const pir::Op& op) {
  const CountedOp* counted = op.signature->op->has(compat::Trait::ReadsLod) ? asCountedOp(op) : nullptr;
  if (counted == nullptr) {
    return op.signature->op->has(compat::Trait::ReadsLod);
  }
  const pir::Value* counts = op.operand(counted->counts);
  const pir::Value* scores = op.name() == "multiclass_nms3" ? op.operand("scores") : nullptr;
  return (counts == nullptr || counts->type.isNone()) && (scores == nullptr || scores->type.rank() != 3);
}

}  // namespace pirbridge
