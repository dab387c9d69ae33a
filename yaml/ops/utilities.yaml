# Ops that check numbers, read images, or only order the executor's work.
version: 1
ops:
  - {op: check_numerics, effect: ordered, infermeta: "typed(i64 3, f32 3)"}

  - {op: read_file, set: {dtype: u8, place: cpu}, infermeta: "typed(u8 ?)"}
  - op: decode_jpeg
    set: {place: undefined}
    infermeta: decode_jpeg
    limits: It runs on GPUs only, as the legacy op did.

  - {op: depend, to: ~, same_as: {Out: X}, ignore: [Dep]}
  - {op: nop, to: ~, rewrite: nop}
  - {op: delete_var, to: ~, rewrite: delete_var}
  - {op: npu_identity, to: ~, same_as: {out: x}, ignore: [format]}
  - {op: shadow_output, to: ~, same_as: {out: x}, ignore: [name]}
  - {op: full_int_array, refuse: "it belongs to PIR, and the API of Paddle 2 never writes it; use assign_value"}
