#include "compat/signature.h"
#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

/// Its table arguments name the input, the recurrent weight, and how many gates lie side by side in that weight.
void lstm_or_gru(Inference& op) {
  const int64_t rows = dimAt(op.dims(op.argument(0)), 0);
  const int64_t width = op.dims(op.argument(1), 2)[1];
  const int64_t gates = op.argument(2) == "3" ? 3 : 4;
  expect(!isKnown(width) || width % gates == 0, "a weight of {} columns does not hold {} gates", width, gates);
  if (op.argument(0) == "input") {
    unify(op.dims("input", 2)[1], width);
  }
  for (size_t i = 0; i < op.resultCount(); ++i) {
    const std::string_view name = op.op().signature->results[i].name;
    // The fused ops' other results are scratch space, whose size depends on the path that the kernel takes.
    Ints dims = unknownDims(2);
    if (name.ends_with("gate")) {
      dims = {rows, width};
    } else if (name == "hidden" || name == "cell" || name.starts_with("batch_") || name == "reset_hidden_prev") {
      dims = {rows, divideDims(width, gates)};
    }
    op.result(i, Type::dense(op.dtype(op.argument(1)), dims));
  }
}

void rnn(Inference& op) {
  const bool isCudnn = op.name() == "cudnn_lstm";
  const Ints& x = op.dims("x", 3);
  const int64_t hidden = op.integer("hidden_size");
  expect(hidden > 0, "the hidden size is {}", hidden);
  const std::vector<Type> states = isCudnn ? std::vector{op.type("init_h"), op.type("init_c")} : op.list("pre_state");
  const size_t needed = isCudnn || op.text("mode") == "LSTM" ? 2 : 1;
  expect(states.size() == needed, "it needs {} initial states, not {}", needed, states.size());
  for (const Type& state : states) {
    unify(state.dims, {kUnknown, x[1], hidden});
  }
  op.result(op.type("x").withDims({x[0], x[1], multiplyDims(hidden, op.flag("is_bidirec") ? 2 : 1)}));
  // Only the gradient reads these, and their layout depends on the device.
  const Type opaque = Type::dense(DType::U8, {kUnknown});
  op.result("reserve", opaque);
  op.result(isCudnn ? "state_out" : "dropout_state_out", opaque);
  if (isCudnn) {
    op.result("last_h", states[0]);
    op.result("last_c", states[1]);
  } else {
    op.result("state", Type::list(states));
  }
}

}  // namespace pirbridge::infermeta
