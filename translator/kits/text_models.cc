// PaddleOCR's detectors and recognisers. Its older releases fed both with BGR images.

#include "compat/refusal.h"
#include "translator/kits/name_lists.h"
#include "translator/kits/roles.h"
#include "translator/kits/yaml_text.h"

namespace pirbridge::kits {
namespace {

constexpr std::string_view kDetector = R"(PreProcess:
  transform_ops:
  - DecodeImage: {{channel_first: false, img_mode: BGR}}
  - DetResizeForTest: {}
  - NormalizeImage: {{mean: [0.485, 0.456, 0.406], std: [0.229, 0.224, 0.225]}}
  - ToCHWImage: null
PostProcess: {{name: DBPostProcess, thresh: 0.3, box_thresh: 0.6, unclip_ratio: 1.5}}
)";

constexpr std::string_view kRecognizer = R"(PreProcess:
  transform_ops:
  - DecodeImage: {{channel_first: false, img_mode: BGR}}
  - RecResizeImg: {{image_shape: [3, {}, {}]}}
PostProcess:
  name: CTCLabelDecode
  character_dict:{}
)";

/// The kit pads a line to this width and widens it for longer ones, whatever the export declares.
constexpr int64_t kLineWidth = 320;

bool givesOneFloatTensor(const Subject& subject, int rank) {
  const std::vector<Type>& outputs = subject.outputs();
  return subject.takesOneImage() && outputs.size() == 1 && outputs[0].dtype == DType::F32 && outputs[0].rank() == rank;
}

}  // namespace

bool fitsTextDetector(const Subject& subject) {
  return givesOneFloatTensor(subject, 4) && subject.outputs()[0].dims[1] == 1;
}

Config textDetector(const Subject& subject) {
  const std::optional<ImageSize> size = subject.givenSize();
  const std::string resize = size ? fmt::format("{{image_shape: [{}, {}]}}", size->height, size->width) : "null";
  return {fmt::format(kDetector, resize), "paddleocr.PaddleOCR(text_detection_model_dir=FOLDER, ...)"};
}

bool fitsTextRecognizer(const Subject& subject) {
  return givesOneFloatTensor(subject, 3) && subject.outputs()[0].dims[2] > 2;
}

Config textRecognizer(const Subject& subject) {
  const Strings characters = readDictionary(subject, subject.outputs()[0].dims[2]);
  const int64_t height = subject.declaredSize().height;
  const ImageSize size = subject.givenSize().value_or(ImageSize{height, kLineWidth});
  refuseIf(size.height == kUnknown,
           "the model does not say how high a line of text is; --image-size gives it: 32x320 up to PP-OCRv2, and "
           "48x320 since PP-OCRv3");
  refuseIf(height != kUnknown && size.height != height, "the model reads lines that are {} high, not {}", height,
           size.height);
  return {fmt::format(kRecognizer, size.height, size.width, yamlList(characters, 2)),
          "paddleocr.PaddleOCR(text_recognition_model_dir=FOLDER, ...)"};
}

}  // namespace pirbridge::kits
