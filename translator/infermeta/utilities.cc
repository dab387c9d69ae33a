#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

void decode_jpeg(Inference& op) {
  const std::string& mode = op.text("mode");
  expect(mode == "unchanged" || mode == "gray" || mode == "rgb", "there is no mode {}", quoted(mode));
  const int64_t channels = mode == "gray" ? 1 : 3;
  op.result(Type::dense(DType::U8, {mode == "unchanged" ? kUnknown : channels, kUnknown, kUnknown}));
}

}  // namespace pirbridge::infermeta
