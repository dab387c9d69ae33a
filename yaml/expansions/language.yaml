# Attention, the fused ops of transformers, and sequence tagging.
version: 1
expansions:
  - {ops: flash_attn, use: flash_attn_by_matmul}
  - {ops: memory_efficient_attention, use: memory_efficient_attention_by_matmul}
  - {ops: fused_rotary_position_embedding, use: rotary_embedding_by_formula}
  - {ops: fused_softmax_mask, use: softmax_of_masked}
  - {ops: fused_softmax_mask_upper_triangle, use: softmax_of_earlier_keys}
  - {ops: fused_gemm_epilogue, use: linear_by_matmul}

  - {ops: viterbi_decode, use: viterbi_by_loop}
  - {ops: crf_decoding, use: crf_decoding_by_loop}
