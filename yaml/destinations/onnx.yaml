# ONNX Runtime, through paddle2onnx. The version is that of paddle2onnx.
version: 1
destinations:
  onnx:
    title: ONNX
    version: "2.1.0"
    includes: [onnx_forms]
    lod: false
    runs:
      - {ops: [builtin.combine, builtin.split, builtin.slice, cf.yield], dtype: any, rank: any}
      - {ops: [full, full_int_array], dtype: any, rank: any}
      - {ops: [data, feed, fetch, builtin.parameter], dtype: [f32, i32, i64], rank: 1..6}
