#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

namespace {

/// The last of the axes that a transform runs along, which is the one that a real signal halves.
int halvedAxis(const Inference& op, const Type& signal) {
  const Ints axes = normalAxes(op.ints("axes"), signal.rank());
  expect(!axes.empty() && signal.rank() > 0, "a transform needs an axis");
  return static_cast<int>(axes.back());
}

int64_t oneSided(int64_t length) { return addDims(divideDims(length, 2), 1); }

int64_t hopLength(const Inference& op) {
  const int64_t hop = op.integer("hop_length");
  expect(hop > 0, "hop_length is {}", hop);
  return hop;
}

int64_t frameCount(const Inference& op, int64_t length, int64_t frameLength) {
  expect(frameLength > 0 && (!isKnown(length) || frameLength <= length), "a frame of {} does not fit {} samples",
         frameLength, length);
  const int64_t hop = hopLength(op);
  return isKnown(length) ? ((length - frameLength) / hop) + 1 : kUnknown;
}

bool framesLead(const Inference& op) {
  const int64_t axis = op.integer("axis");
  expect(axis == 0 || axis == -1, "axis {} is neither 0 nor -1", axis);
  return axis == 0;
}

}  // namespace

void complex_to_real(Inference& op) { op.result(op.type("x").withDType(realOf(op.dtype("x")))); }

void real_imag_grad(Inference& op) { op.result(op.type("out_grad").withDType(complexOf(op.dtype("out_grad")))); }

void complex(Inference& op) {
  op.result(Type::dense(complexOf(op.dtype("real")), broadcast(op.dims("real"), op.dims("imag"))));
}

void as_complex(Inference& op) {
  const Ints& dims = op.dims("x");
  expect(mayEqual(dimAt(dims, -1), 2), "the last dim of {} is not 2", showDims(dims));
  op.result(Type::dense(complexOf(op.dtype("x")), Ints(dims.begin(), dims.end() - 1)));
}

void as_real(Inference& op) { op.result(Type::dense(realOf(op.dtype("x")), joined(op.dims("x"), {2}))); }

/// Its table argument is the signal. A real one gives half a spectrum unless `onesided` says otherwise.
void fft(Inference& op) {
  Type type = op.type(op.argument(0));
  int64_t& length = type.dims[halvedAxis(op, type)];
  if (!isComplex(type.dtype) && (!op.has("onesided") || op.flag("onesided"))) {
    length = oneSided(length);
  }
  op.result(type.withDType(complexOf(type.dtype)));
}

void fft_c2r(Inference& op) {
  Type type = op.type("x");
  int64_t& length = type.dims[halvedAxis(op, type)];
  if (const int64_t asked = op.integer("last_dim_size"); asked > 0) {
    length = asked;
  } else if (isKnown(length)) {
    expect(length > 1, "a spectrum of {} elements gives no signal", length);
    length = multiplyDims(length - 1, 2);
  }
  op.result(type.withDType(realOf(type.dtype)));
}

void stft(Inference& op) {
  const Ints& x = op.dims("x", 2);
  const int64_t points = op.integer("n_fft");
  const int64_t frames = frameCount(op, x[1], points);
  op.result(Type::dense(complexOf(op.dtype("x")), {x[0], op.flag("onesided") ? oneSided(points) : points, frames}));
}

void frame(Inference& op) {
  const Type& x = op.type("x");
  const bool leads = framesLead(op);
  const int64_t length = op.integer("frame_length");
  const int64_t count = frameCount(op, dimAt(x.dims, leads ? 0 : -1), length);
  op.result(x.withDims(leads ? joined({count, length}, subDims(x.dims, 1, x.rank()))
                             : joined(subDims(x.dims, 0, x.rank() - 1), {length, count})));
}

void overlap_add(Inference& op) {
  const Type& x = op.type("x");
  const bool leads = framesLead(op);
  const int64_t count = dimAt(x.dims, leads ? 0 : -1);
  expect(count != 0, "there is no frame");
  const int64_t lastStart = multiplyDims(isKnown(count) ? count - 1 : kUnknown, hopLength(op));
  const int64_t length = addDims(lastStart, dimAt(x.dims, leads ? 1 : -2));
  op.result(x.withDims(leads ? joined({length}, subDims(x.dims, 2, x.rank()))
                             : joined(subDims(x.dims, 0, x.rank() - 2), {length})));
}

}  // namespace pirbridge::infermeta
