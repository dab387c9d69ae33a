#include "translator/build/sequences.h"
#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {

/// The first version of the op takes its ids with a last dim of 1, which the result does not keep.
void lookup_table(Lowering& op) {
  Call call = op.mapped();
  const Tensor ids = op.input("Ids");
  const Tensor table = op.input("W");
  expect(mayEqual(ids.dim(-1), 1), "the ids' last dim is {}, not 1", ids.dim(-1));
  if (call.name() == "embedding" && isInteger(table.dtype())) {
    // embedding has no kernel for a quantised table, and a cast would copy all of it on each run.
    op.output("Out", op.emit("lookup_table", {{"w", table},
                                              {"ids", ids},
                                              {"padding_idx", call.get("padding_idx")},
                                              {"is_sparse", false},
                                              {"is_distributed", false},
                                              {"remote_prefetch", false},
                                              {"entry_config", ""},
                                              {"is_test", false},
                                              {"entry", "none"},
                                              {"table_class", "none"},
                                              {"table_names", Strings{}},
                                              {"trainer_id", 0},
                                              {"slot", 0},
                                              {"grad_inplace", false},
                                              {"epmap", Strings{}},
                                              {"height_sections", Ints{}}}));
    return;
  }
  call.set("x", squeeze(ids, {ids.rank() - 1}));
  op.finish(std::move(call));
}

void fused_embedding_seq_pool(Lowering& op) {
  const Tensor ids = op.input("Ids");
  const Tensor vectors = op.emit(
      "embedding",
      {{"x", asMatrix(ids, 1)}, {"weight", op.input("W")}, {"padding_idx", op.attr("padding_idx")}, {"sparse", false}});
  op.output("Out", Sequences::of(ids).sums(asMatrix(vectors, 1)));
}

void fused_embedding_seq_pool_grad(Lowering& op) {
  const Tensor ids = op.input("Ids");
  const Tensor table = op.input("W");
  const Tensor perRow = Sequences::of(ids).perRow(op.input("Out@GRAD"));
  op.output("W@GRAD", op.emit(op.flag("is_sparse") ? "embedding_sparse_grad" : "embedding_grad",
                              {{"x", flatten(ids)},
                               {"weight", table},
                               {"out_grad", reshape(perRow, intList({-1, extentOf(table, 1)}))},
                               {"padding_idx", op.attr("padding_idx")}}));
}

}  // namespace pirbridge::rewrites
