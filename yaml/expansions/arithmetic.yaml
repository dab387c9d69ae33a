# Elementwise functions, arithmetic, comparisons and logic.
version: 1
expansions:
  - ops: [exp, log, sqrt, sin, cos, tanh, sigmoid, erf]
    use: function_of_integers
  - {ops: square, use: square_as_product}
  - {ops: reciprocal, use: reciprocal_as_quotient}
  - {ops: abs, use: abs_as_maximum}
  - {ops: sign, use: sign_by_comparison}
  - {ops: ceil, use: ceil_by_floor}
  - {ops: trunc, use: trunc_by_floor}
  - {ops: round, use: round_by_floor}
  - {ops: rint, use: rint_by_floor}
  - {ops: log2, use: logarithm_to_base(2)}
  - {ops: log10, use: logarithm_to_base(10)}
  - {ops: log1p, use: log1p_by_log}
  - {ops: expm1, use: expm1_by_exp}
  - {ops: tan, use: tan_as_quotient}
  - {ops: sinh, use: sinh_by_exp}
  - {ops: cosh, use: cosh_by_exp}
  - {ops: asinh, use: asinh_by_log}
  - {ops: acosh, use: acosh_by_log}
  - {ops: atanh, use: atanh_by_log}
  - {ops: atan, use: atan_by_series}
  - {ops: asin, use: asin_by_atan}
  - {ops: acos, use: acos_by_atan}
  - {ops: atan2, use: atan2_by_atan}
  - {ops: angle, use: angle_of_real}
  - {ops: [conj, real], use: copy_of_real}
  - {ops: [real, imag, abs, angle, as_real], use: real_result_from_parts}
  - {ops: fft_c2r, use: real_transform_by_matmul}

  - {ops: erf, use: erf_by_exp}
  - {ops: erfinv, use: erfinv_by_polynomials}
  - {ops: [lgamma, gammaln], use: lgamma_by_series}
  - {ops: digamma, use: digamma_by_series}
  - {ops: polygamma, use: polygamma_by_series}
  - {ops: i0, use: "bessel_by_series(0, plain)"}
  - {ops: i0e, use: "bessel_by_series(0, scaled)"}
  - {ops: i1, use: "bessel_by_series(1, plain)"}
  - {ops: i1e, use: "bessel_by_series(1, scaled)"}

  - {ops: scale, use: scale_as_arithmetic}
  - {ops: clip, use: clip_by_extremes}
  - {ops: pow, use: pow_by_products}
  - {ops: pow, use: pow_by_tensor}
  - {ops: elementwise_pow, use: integer_power_by_squares}
  - {ops: divide, use: divide_by_floor_divide}
  - {ops: floor_divide, use: floor_divide_by_quotient}
  - {ops: floor_divide, use: floor_divide_by_estimates}
  - {ops: remainder, use: remainder_by_floor_divide}
  - {ops: remainder, use: remainder_by_quotient}
  - {ops: add_n, use: add_n_as_sums}
  - {ops: lerp, use: lerp_by_formula}
  - {ops: heaviside, use: heaviside_by_selection}
  - {ops: copysign, use: copysign}
  - {ops: fmax, use: extreme_of_numbers(greater_equal)}
  - {ops: fmin, use: extreme_of_numbers(less_equal)}

  - {ops: equal_all, use: equal_all_by_reduction}
  - {ops: greater_than, use: swapped_comparison(less_than)}
  - {ops: greater_equal, use: swapped_comparison(less_equal)}
  - {ops: isnan, use: isnan_by_comparison}
  - {ops: isinf, use: isinf_by_comparison}
  - {ops: isfinite, use: isfinite_by_comparison}
  - {ops: isclose, use: isclose_by_comparison}
  - {ops: allclose, use: allclose_by_comparison}

  - {ops: [logical_and, logical_or, logical_xor, logical_not], use: logic_of_bools}
  - {ops: [bitwise_and, bitwise_or, bitwise_xor, bitwise_not], use: bitwise_of_bools}
  - {ops: bitwise_not, use: bitwise_not_as_difference}
  - {ops: bitwise_and, use: bitwise_and_by_digits}
  - {ops: bitwise_or, use: bitwise_or_by_and}
  - {ops: bitwise_xor, use: bitwise_xor_by_and}
  - {ops: bitwise_left_shift, use: bitwise_left_shift}
  - {ops: bitwise_right_shift, use: bitwise_right_shift}
