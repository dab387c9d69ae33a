# Paddle 2.6. A program for it is then fitted to the oldest release of Paddle 3, whose ops are nearest to its own.
version: 1
destinations:
  legacy:
    # `--to legacy` names no runtime, and these are what most people write the legacy format for.
    includes: [openvino, lite]
    cures:
      # It cannot cast an empty tensor, and the runtimes lack many float64 kernels.
      - {ops: cast, dtype: f64, use: narrow}
      # Paddle 2.6 lacks these ops.
      - {ops: swiglu, use: swiglu}
      - {ops: copysign, use: copysign}
      - {ops: baddbmm, use: baddbmm}
      - {ops: gammaln, use: unary_op(lgamma)}
      - {ops: memcpy, use: unary_op(assign)}
      - {ops: empty_like, use: empty_like}
      # It lacks these arguments, or uses them otherwise.
      - {ops: thresholded_relu, use: thresholded_relu_with_value}
      - {ops: sigmoid_cross_entropy_with_logits, use: refuse_pos_weight}
      # It fails on a negative index, or reads outside the tensor.
      - {ops: [gather, index_add, index_select, scatter], use: "indices_from_start(x, index)"}
      - {ops: [put_along_axis, take_along_axis], use: "indices_from_start(arr, indices)"}
      - {ops: [gather_nd, scatter_nd_add], use: coordinates_from_start}
