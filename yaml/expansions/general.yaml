# Ways to fit any op to a runtime: in another dtype, or at another rank.
version: 1
expansions:
  # A float64 keeps only the precision of float32. The integers keep their values.
  - {ops: all, use: "compute_in(floats, f32)"}
  - {ops: all, use: "compute_in(small, i32)"}
  - {ops: all, use: "compute_in(i32, i64)"}
  - {ops: all, use: scalars_as_vectors}
  - {ops: all, use: merge_elementwise_axes}

  - {ops: cast, use: cast_from_source}
  - {ops: cast, use: cast_through(f32)}
