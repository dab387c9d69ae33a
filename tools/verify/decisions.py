"""Finds the values that enter a decision: an op whose result jumps, so that it hides small errors and shows noise.

Each list has the names of both formats.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

SUPPRESSIONS = {"multiclass_nms", "multiclass_nms2", "multiclass_nms3", "matrix_nms", "locality_aware_nms"}
THRESHOLDS = {"less_than", "less_equal", "greater_than", "greater_equal"}
RANKINGS = SUPPRESSIONS | {
    *("arg_max", "arg_min", "argmax", "argmin", "argsort", "top_k", "top_k_v2", "topk", "kthvalue"),
    *("generate_proposals", "generate_proposals_v2", "collect_fpn_proposals", "retinanet_detection_output"),
}
QUANTISATIONS = {
    *("quantize_linear", "quant_linear", "fake_quantize_abs_max", "fake_quantize_range_abs_max"),
    *("fake_quantize_moving_average_abs_max", "fake_quantize_dequantize_abs_max"),
    *("fake_quantize_dequantize_moving_average_abs_max", "fake_channel_wise_quantize_abs_max"),
    "fake_channel_wise_quantize_dequantize_abs_max",
}
# Any op that makes integers of floats is a decision too, whether or not it is listed.
DECISIONS = {
    *RANKINGS,
    *THRESHOLDS,
    *QUANTISATIONS,
    *("round", "floor", "ceil", "trunc", "sign", "elementwise_floordiv", "floor_divide", "elementwise_heaviside"),
    *("heaviside", "thresholded_relu", "hard_shrink", "hardshrink", "distribute_fpn_proposals", "roi_pool", "yolo_box"),
    *("mode", "unique"),
}
# They saturate, and then hide errors as a decision does, but noise cannot make them jump.
SQUASHES = {"softmax", "sigmoid"}
# Their results do not depend on the elements of their operands.
READ_ONLY_SHAPES = {
    *("shape", "shape64", "size", "numel", "is_empty", "fill_any_like", "full_like", "fill_zeros_like"),
    *("fill_constant_batch_size_like", "full_batch_size_like", "prior_box", "density_prior_box", "anchor_generator"),
}
# Their integer result only records what they did, for the gradient.
KEEP_MASKS = {"dropout", "max_pool2d_with_index", "max_pool3d_with_index", "sequence_pool", "rnn"}
# In PIR they take a number as a float operand, whatever the dtype of the tensor.
TAKE_NUMBERS = {"scale", "clip"}

FLOAT = "float"
INTEGER = "integer"


@dataclass
class Step:
    """An op of either format. A value goes by its variable's name, or by its id."""

    kind: str
    operands: list[str]
    results: list[str]
    # For an NMS, the operand that has its scores.
    scores: str = ""
    # The ops of its branches or of its loop's body.
    body: list[Step] = field(default_factory=list)

    def walk(self) -> Iterator[Step]:
        yield self
        for step in self.body:
            yield from step.walk()


@dataclass
class Entry:
    """A value as it is just before the top block's op at `position`."""

    position: int
    key: str
    enters: str
    # Whether noise in it can turn a decision.
    is_delicate: bool = False
    is_ranked: bool = False
    is_quantised: bool = False
    is_score: bool = False


def find_entries(steps: list[Step], inputs: set[str], outputs: set[str], kind_of: Callable[[str], str]) -> list[Entry]:
    """`kind_of` gives FLOAT or INTEGER for a dense tensor that is no parameter, and else an empty text."""
    read = outputs | {key for top in steps for step in top.walk() for key in step.operands}

    def decides(step: Step) -> bool:
        if step.kind in DECISIONS:
            return True
        if step.body or step.kind in READ_ONLY_SHAPES | KEEP_MASKS | TAKE_NUMBERS:
            return False
        return FLOAT in map(kind_of, step.operands) and INTEGER in map(kind_of, read.intersection(step.results))

    last_squash = next((step for step in reversed(steps) if step.kind in SQUASHES), None)
    # What depends on the elements of the model's inputs.
    varying = set(inputs)
    # The position of the op that last wrote each value. What only a branch writes may be left unset.
    written: dict[str, int] = {}
    entries: dict[tuple[str, int], Entry] = {}
    for position, top in enumerate(steps):
        operands = list(dict.fromkeys(key for step in top.walk() for key in step.operands))
        deciding = [step for step in top.walk() if decides(step)]
        for key in operands if deciding or top is last_squash else []:
            is_float = kind_of(key) == FLOAT
            # Agreement on a constant tells little, and the predictor cannot fetch one.
            if key not in written or key not in varying or not kind_of(key):
                continue
            entry = entries.setdefault((key, written[key]), Entry(position, key, top.kind))
            entry.is_delicate |= is_float and bool(deciding)
            entry.is_ranked |= is_float and top.kind in RANKINGS and top.scores in ("", key)
            entry.is_quantised |= is_float and top.kind in QUANTISATIONS
            is_tested = top.kind in THRESHOLDS or any(step.scores == key for step in deciding)
            entry.is_score |= is_float and is_tested
        results = [key for step in top.walk() for key in step.results]
        if top.kind not in READ_ONLY_SHAPES and varying.intersection(operands):
            varying.update(results)
        if top.body:
            written.update({key: position for key in results if key in written or key in always_given(top)})
        elif operands and top.kind != "feed":
            written.update(dict.fromkeys(results, position))
    return list(entries.values())


def always_given(step: Step) -> list[str]:
    """PIR's control flow gives all of its results. A legacy one only writes to variables, if it runs."""
    return [] if step.kind in ("conditional_block", "conditional_block_infer") else step.results
