#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

/// Its table argument is the operand that is padded.
void pad3d(Inference& op) {
  Ints dims = op.dims(op.argument(0), 5);
  const std::string& format = op.text("data_format");
  expect(format == "NCDHW" || format == "NDHWC", "data_format {} is neither NCDHW nor NDHWC", quoted(format));
  const std::string& mode = op.text("mode");
  expect(mode == "constant" || mode == "reflect" || mode == "replicate" || mode == "circular",
         "{} is not a mode of padding", quoted(mode));
  const PartialInts paddings = op.partialInts("paddings");
  expect(paddings.size() == 6, "it needs 6 paddings, not {}", paddings.size());
  // The pairs go from the width to the depth.
  const size_t widthAxis = format == "NCDHW" ? 4 : 3;
  for (size_t pair = 0; pair < 3; ++pair) {
    int64_t& dim = dims[widthAxis - pair];
    for (const std::optional<int64_t> side : {paddings[2 * pair], paddings[(2 * pair) + 1]}) {
      if (side && *side < 0 && isKnown(dim)) {
        expect(dim + *side >= 0, "a padding of {} takes more than an axis of {} has", *side, dim);
        dim += *side;
      } else {
        dim = addDims(dim, side.value_or(kUnknown));
      }
    }
  }
  op.result(op.type(op.argument(0)).withDims(dims));
}

}  // namespace pirbridge::infermeta
