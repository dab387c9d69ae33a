# OpenVINO, which reads the legacy format.
version: 1
destinations:
  openvino:
    title: OpenVINO
    version: "2026.5.1"
    legacy: true
    includes: [legacy]
    lod: false
    runs:
      - {ops: [builtin.combine, builtin.split, builtin.slice, cf.yield], dtype: any, rank: any}
      - {ops: [full, full_int_array], dtype: any, rank: any}
      - {ops: [data, feed, fetch, builtin.parameter], dtype: [f32, i32, i64], rank: 1..6}
