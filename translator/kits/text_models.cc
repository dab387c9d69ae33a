// PaddleOCR's detectors and recognisers. Its older releases fed both with BGR images.

#include "compat/refusal.h"
#include "translator/kits/graph.h"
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

bool givesFloatsFirst(const Subject& subject, int rank) {
  const std::vector<Type>& outputs = subject.outputs();
  return subject.takesOneImage() && !outputs.empty() && outputs[0].dtype == DType::F32 && outputs[0].rank() == rank;
}

}  // namespace

bool fitsTextDetector(const Subject& subject) {
  return givesFloatsFirst(subject, 4) && subject.outputs()[0].dims[1] == 1;
}

std::string doubtTextDetector(const Subject& subject) {
  // PP-OCRv4's large detector gives a refined map first.
  for (size_t index = 0; index < subject.outputs().size(); ++index) {
    if (Head(subject.output(index)).is({"sigmoid", "conv2d_transpose", "conv2d_transpose"})) {
      return "";
    }
  }
  return "it does not end in two transposed convolutions and a sigmoid, as DB does";
}

Config textDetector(const Subject& subject) {
  if (const std::optional<ImageSize> size = subject.givenSize()) {
    return {fmt::format(kDetector, fmt::format("{{image_shape: [{}, {}]}}", size->height, size->width)),
            "paddleocr.PaddleOCR(text_detection_model_dir=FOLDER, ...)"};
  }
  // The single model reads its limit from resize_long. The pipeline puts its own in that place, and shrinks no page.
  return {fmt::format(kDetector, "{resize_long: 960, limit_type: max}"),
          "paddleocr.PaddleOCR(text_detection_model_dir=FOLDER, text_det_limit_side_len=960, "
          R"(text_det_limit_type="max", ...))"};
}

bool fitsTextRecognizer(const Subject& subject) {
  return givesFloatsFirst(subject, 3) && subject.outputs().size() == 1 && subject.outputs()[0].dims[2] > 2;
}

std::string doubtTextRecognizer(const Subject& subject) {
  if (hasLoop(subject.program())) {
    return "it has a loop, as a decoder with attention does, and the kits decode only CTC";
  }
  const bool isShown = Head(subject.output(0)).is({"softmax"}) || !subject.kit().dictionary.empty();
  const int64_t classes = subject.outputs()[0].dims[2];
  return isShown ? ""
                 : fmt::format("it does not end in a softmax, and no --dictionary that has {} lines, or {}, is given",
                               classes - 2, classes - 1);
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
