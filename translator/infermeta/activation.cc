#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

void prelu(Inference& op) {
  const Ints& dims = op.dims("x");
  const std::string& mode = op.text("mode");
  int64_t slopes = 1;
  int64_t given = product(op.dims("alpha"));
  if (mode == "channel") {
    slopes = dimAt(dims, op.text("data_format") == "NCHW" ? 1 : -1);
  } else if (mode == "element") {
    slopes = product(dims, 1, op.rank("x"));
    given = product(op.dims("alpha", op.rank("x")), 1, op.rank("x"));
  } else {
    expect(mode == "all", "the mode {} is not all, channel or element", quoted(mode));
  }
  expect(mayEqual(slopes, given), "mode {} needs {} slopes, not {}", quoted(mode), slopes, given);
  op.result(op.type("x"));
}

void maxout(Inference& op) {
  Ints dims = op.dims("x", 4);
  const int64_t groups = op.integer("groups");
  int64_t& channels = dims[normalAxis(op.integer("axis"), 4)];
  expect(groups > 0 && (!isKnown(channels) || channels % groups == 0), "{} channels do not make {} groups", channels,
         groups);
  channels = divideDims(channels, groups);
  op.result(op.type("x").withDims(std::move(dims)));
}

/// Without `y`, the gate and the values are the halves of x's last axis.
void swiglu(Inference& op) {
  if (op.has("y")) {
    op.result(op.type("x").withDims(unify(op.dims("x"), op.dims("y"))));
    return;
  }
  Ints dims = op.dims("x");
  const int64_t width = dimAt(dims, -1);
  expect(!isKnown(width) || width % 2 == 0, "the last dim {} has no halves", width);
  dims.back() = divideDims(width, 2);
  op.result(op.type("x").withDims(std::move(dims)));
}

}  // namespace pirbridge::infermeta
