# Paddle-Lite, which reads the legacy format.
version: 1
destinations:
  lite:
    title: Paddle-Lite
    version: "2.13rc0"
    legacy: true
    includes: [legacy]
    lod: false
    runs:
      - {ops: [builtin.combine, builtin.split, builtin.slice, cf.yield], dtype: any, rank: any}
      - {ops: [full, full_int_array], dtype: any, rank: any}
      - {ops: [data, feed, fetch, builtin.parameter], dtype: [f32, i32, i64], rank: 1..6}
