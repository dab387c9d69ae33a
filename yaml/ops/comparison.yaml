# Comparisons, tests of elements, and logical and bitwise ops.
version: 1
ops:
  - {op: equal, rewrite: equality}
  - {op: not_equal, rewrite: inequality}
  - {op: less_than, rewrite: broadcasting}
  - {op: less_equal, rewrite: broadcasting}
  - {op: greater_than, rewrite: broadcasting}
  - {op: greater_equal, rewrite: broadcasting}
  - {op: equal_all}
  - {op: equal_reduce, rewrite: equality_throughout}
  - {op: allclose, inputs: {Input: x, Other: y}, rewrite: closeness}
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
  - {op: bitwise_and}
  - {op: bitwise_or}
  - {op: bitwise_xor}
  - {op: bitwise_not}

infermeta:
  one_verdict: [equal_all, allclose]
  typed(bool): [is_empty]
  verdict_for_each: [isclose]
  truth_of: [isfinite, isinf, isnan]
  broadcast_of(x, y): [bitwise_and, bitwise_or, bitwise_xor]
