# Written by tools/derive/derive.py from installed Paddle releases. Do not edit.
version: 1
signatures:
  legacy.add:
    cpu: i16 i32 i64 f32 f64 c64 c128
  legacy.all:
    cpu: bool i32 i64 f32 f64
  legacy.all_gather:
    cpu: bool i8 u8 i16 i32 i64 f16 f32 f64
  legacy.allclose:
    cpu: f32 f64
  legacy.any:
    cpu: bool i32 i64 f32 f64
  legacy.assign_value:
    cpu: bool i8 i32 i64 f32 f64
  legacy.broadcast:
    cpu: bool i8 u8 i32 i64 f16 f32 f64 c64 c128
  legacy.c_embedding:
    cpu: f16 f32 f64
  legacy.chunk_eval:
    cpu: f32
  legacy.cross:
    cpu: i32 i64 f32 f64
  legacy.diag:
    cpu: i32 i64 f16 f32 f64
  legacy.embedding:
    cpu: i8 f16 bf16 f32 f64
  legacy.equal:
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64
  legacy.eye:
    cpu: i32 i64 f16 f32 f64
  legacy.gather:
    cpu: u8 i32 i64 bf16 f32 f64
  legacy.gaussian:
    cpu: f32 f64
  legacy.gaussian_inplace:
    cpu: f32 f64
  legacy.inverse:
    cpu: f32 f64
  legacy.isfinite:
    cpu: i32 i64 f16 bf16 f32 f64
  legacy.isinf:
    cpu: i32 i64 f16 bf16 f32 f64
  legacy.isnan:
    cpu: i32 i64 f16 bf16 f32 f64
  legacy.log:
    cpu: i32 i64 f16 bf16 f32 f64
  legacy.log10:
    cpu: i32 i64 f16 bf16 f32 f64
  legacy.log1p:
    cpu: i32 i64 f16 bf16 f32 f64
  legacy.log2:
    cpu: i32 i64 f16 bf16 f32 f64
  legacy.masked_select:
    cpu: i32 i64 f32 f64
  legacy.meshgrid:
    cpu: i32 i64 f32 f64
  legacy.not_equal:
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64
  legacy.numel:
    cpu: bool u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  legacy.pad:
    cpu: i32 i64 bf16 f32 f64 c64 c128
  legacy.pow:
    cpu: i32 i64 f32 f64
  legacy.prod:
    cpu: i32 i64 f32 f64
  legacy.qr:
    cpu: f32 f64
  legacy.reciprocal:
    cpu: f32 f64
  legacy.roll:
    cpu: i32 i64 f32 f64 c64 c128
  legacy.sign:
    cpu: i8 u8 i16 i32 i64 f32 f64
  legacy.slogdet:
    cpu: f32 f64
  legacy.sqrt:
    cpu: f32 f64
  legacy.square:
    cpu: i32 i64 f32 f64
  legacy.triangular_solve:
    cpu: f32 f64
  legacy.unpool:
    cpu: f32 f64
  legacy.unpool3d:
    cpu: f32 f64
  legacy.where:
    cpu: i32 i64 f32 f64
