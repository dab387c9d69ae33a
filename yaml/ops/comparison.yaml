# Comparisons, tests of elements, and logical and bitwise ops.
version: 1
ops:
  - {op: equal, broadcast: true}
  - {op: not_equal, broadcast: true}
  - {op: less_than, rewrite: broadcasting}
  - {op: less_equal, rewrite: broadcasting}
  - {op: greater_than, rewrite: broadcasting}
  - {op: greater_equal, rewrite: broadcasting}
  - {op: equal_all}
  - {op: equal_reduce, rewrite: equal_all}
  - {op: allclose, inputs: {Input: x, Other: y}, rewrite: allclose}
  - {op: isclose, like: allclose}

  - {op: isfinite, to: ~, rewrite: "test_throughout(isfinite, all)"}
  - {op: isinf, to: ~, rewrite: "test_throughout(isinf, any)"}
  - {op: isnan, to: ~, rewrite: "test_throughout(isnan, any)"}
  - {op: isfinite_v2, to: isfinite}
  - {op: isinf_v2, to: isinf}
  - {op: isnan_v2, to: isnan}

  - {op: logical_and, rewrite: broadcasting}
  - {op: logical_or, rewrite: broadcasting}
  - {op: logical_xor, rewrite: broadcasting}
  - {op: logical_not}
  - {op: bitwise_and, reverse: elementwise}
  - {op: bitwise_or, reverse: elementwise}
  - {op: bitwise_xor, reverse: elementwise}
  - {op: bitwise_not, reverse: elementwise}

infermeta:
  one_verdict: [equal_all, allclose]
  typed(bool): [is_empty]
  verdict_for_each: [isclose]
  truth_of: [isfinite, isinf, isnan]
  broadcast_of(x, y): [bitwise_and, bitwise_or, bitwise_xor]
