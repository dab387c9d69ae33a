# Recurrent layers and cells.
version: 1
ops:
  - op: lstm
    infermeta: lstm_or_gru(input, weight, 4)
    limits: The gradient of Input has Input's LoD. The legacy op gave it no LoD.
    backward: [{op: lstm_grad, rewrite: fresh_by_products(lstm)}]

  - op: gru
    infermeta: lstm_or_gru(input, weight, 3)
    backward: [{op: gru_grad, rewrite: fresh_by_products(gru)}]

  - {op: gru_unit, infermeta: "lstm_or_gru(input, weight, 3)", backward: [gru_unit_grad]}

  - op: rnn
    inputs: {Input: x}
    outputs: {DropoutState: dropout_state_out}
    # PIR also takes the dropout state as an operand. An empty one makes the kernel draw a new mask.
    fallback: {dropout_state_in: zeros(u8 0)}
    infermeta: rnn
    reverse: rnn
    variants:
      - {when: {attrs: {is_test: true}}}
      - {when: {attrs: {dropout_prob: 0.0}}}
      - {when: {has: Input}, effect: ordered}
    backward:
      # The kernel computes all three gradients together, and cannot run with a list absent.
      - {op: rnn_grad, keep: [x_grad, pre_state_grad, weight_list_grad]}

  - op: cudnn_lstm
    inputs: {Input: x}
    # The sizes follow from the tensors, and the cache only held cuDNN's descriptors.
    ignore: [input_size, max_len, Cache]
    effect: ordered
    infermeta: rnn
    limits: It runs on GPUs only, as the legacy op did. The gradient is refused if the weights are one flat tensor.
    variants:
      - {when: {has: last_h}, outputs: {last_h: last_h, last_c: last_c}}
    backward:
      - op: cudnn_lstm_grad
        variants:
          - {when: {lacks: WeightList}, refuse: Paddle 3 has no gradient for weights in one flat tensor}

  - op: lstm_unit
    to: ~
    rewrite: lstm_unit
    backward:
      - {op: lstm_unit_grad, to: ~, rewrite: lstm_unit_grad}

  - op: lstmp
    to: ~
    rewrite: lstmp
    outputs: {BatchGate: ~, BatchCellPreAct: ~, BatchHidden: ~}
    limits: It becomes a while loop. Its gradient is refused.
    backward:
      - {op: lstmp_grad, refuse: "Paddle 3 has no LSTM with a projection, and only its forward pass is rebuilt"}

  - op: fusion_gru
    outputs: {ReorderedH0: ~, XX: ~, BatchedInput: ~, BatchedOut: ~}
    require: {Scale_data: 1.0, Shift_data: 0.0}
    infermeta: lstm_or_gru(x, weight_h, 3)
    limits: The int8 form for oneDNN is refused.

  - op: fusion_lstm
    outputs: {XX: ~, BatchedInput: ~, BatchedHidden: ~, BatchedCell: ~, ReorderedH0: ~, ReorderedC0: ~, CheckedCell: ~}
    infermeta: lstm_or_gru(x, weight_h, 4)

  - op: fused_embedding_fc_lstm
    outputs: {XX: ~, BatchedInput: ~, BatchedHidden: ~, BatchedCell: ~, ReorderedH0: ~, ReorderedC0: ~}
    infermeta: lstm_or_gru(ids, weight_h, 4)

  - op: attention_lstm
    outputs: {AttentionedX: ~, AttentionFCOut: ~, LSTMX: ~, LSTMOUT: ~}
    infermeta: lstm_or_gru(x, lstm_weight, 4)

  - {op: multi_gru, refuse: "only the oneDNN passes make it, and a PIR file cannot hold a oneDNN op"}
