# Comparisons, tests of elements, and logical and bitwise ops.
version: 1
ops:
  - {op: equal, broadcast: true, infermeta: comparison, reverse: elementwise}
  - {op: not_equal, broadcast: true, infermeta: comparison, reverse: elementwise}
  - {op: less_than, broadcast: true, infermeta: comparison, reverse: elementwise}
  - {op: less_equal, broadcast: true, infermeta: comparison, reverse: elementwise}
  - {op: greater_than, broadcast: true, infermeta: comparison, reverse: elementwise}
  - {op: greater_equal, broadcast: true, infermeta: comparison, reverse: elementwise}
  - {op: equal_all, infermeta: allclose}
  - {op: equal_reduce, rewrite: equal_all}
  - {op: allclose, inputs: {Input: x, Other: y}, rewrite: allclose, infermeta: allclose, reverse: mapped}
  - {op: isclose, like: allclose, infermeta: isclose, reverse: mapped}

  - {op: isfinite, to: ~, rewrite: "isfinite_isinf_isnan(isfinite, all)"}
  - {op: isinf, to: ~, rewrite: "isfinite_isinf_isnan(isinf, any)"}
  - {op: isnan, to: ~, rewrite: "isfinite_isinf_isnan(isnan, any)"}
  - {op: isfinite_v2, to: isfinite, infermeta: elementwise_predicate}
  - {op: isinf_v2, to: isinf, infermeta: elementwise_predicate}
  - {op: isnan_v2, to: isnan, infermeta: elementwise_predicate}

  - {op: logical_and, broadcast: true, infermeta: comparison, reverse: elementwise}
  - {op: logical_or, broadcast: true, infermeta: comparison, reverse: elementwise}
  - {op: logical_xor, broadcast: true, infermeta: comparison, reverse: elementwise}
  - {op: logical_not, infermeta: elementwise_predicate, reverse: elementwise}
  - {op: bitwise_and, reverse: elementwise, infermeta: "broadcast_of(x, y)"}
  - {op: bitwise_or, reverse: elementwise, infermeta: "broadcast_of(x, y)"}
  - {op: bitwise_xor, reverse: elementwise, infermeta: "broadcast_of(x, y)"}
  - {op: bitwise_not, reverse: elementwise}
