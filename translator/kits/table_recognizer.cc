// PP-Structure's models of a table: a row of HTML tags, and a box for each tag that opens a cell.

#include "compat/refusal.h"
#include "translator/build/tensor_ops.h"
#include "translator/kits/graph.h"
#include "translator/kits/name_lists.h"
#include "translator/kits/roles.h"
#include "translator/kits/transforms.h"
#include "translator/kits/yaml_text.h"

namespace pirbridge::kits {
namespace {

/// The kit finds the steps by their places, and only under this model name scales boxes as PaddleOCR 2 did.
constexpr std::string_view kTableYaml = R"(Global: {{model_name: SLANet}}
PreProcess:
  transform_ops:
  - DecodeImage: {{channel_first: false, img_mode: BGR}}
  - TableLabelEncode: {{merge_no_span_structure: {0}}}
  - ResizeTableImage: {{max_len: {1}}}
  - NormalizeImage: {{{2}}}
  - PaddingTableImage: {{size: [{1}, {1}]}}
  - ToCHWImage: null
PostProcess:
  name: TableLabelDecode
  character_dict:{3}
)";

constexpr int64_t kTableSide = 488;
constexpr int64_t kTwoCorners = 4;
constexpr int64_t kFourCorners = 8;

/// Clockwise from the top left.
Tensors withFourCorners(const Tensors& outputs) {
  const Tensor boxes = outputs[0];
  return {gather(boxes, boxes.builder().intArray({0, 1, 2, 1, 2, 3, 0, 3}), 2), outputs[1]};
}

int64_t tableSideOf(const Subject& subject) {
  const ImageSize size = subject.givenSize().value_or(subject.declaredSize());
  refuseIf(size.height != size.width, "the kits pad a table to a square, so its height and width must be the same");
  return size.height == kUnknown ? kTableSide : size.height;
}

}  // namespace

bool fitsTableRecognizer(const Subject& subject) {
  const std::vector<Type>& outputs = subject.outputs();
  const auto isRow = [](const Type& type) { return type.dtype == DType::F32 && type.rank() == 3; };
  return subject.takesOneImage() && outputs.size() == 2 && isRow(outputs[0]) && isRow(outputs[1]) &&
         (outputs[0].dims[2] == kTwoCorners || outputs[0].dims[2] == kFourCorners) && outputs[1].dims[2] > 2;
}

std::string doubtTableRecognizer(const Subject& subject) {
  // A detector without post-processing has such outputs too, but no decoder.
  const bool isShown = !subject.kit().dictionary.empty() || hasLoop(subject.program());
  return isShown ? "" : "it has no loop that decodes tags";
}

Config tableRecognizer(const Subject& subject) {
  // The first PP-Structure's net finds all boxes at once, after its loop, and was trained with <td> and </td> apart.
  // SLANet has one tag for both. Their dictionary and their count of classes are the same.
  const bool mergesCells = !Head(subject.output(0)).is({"sigmoid"});
  const Strings tags = readTableTags(subject, subject.outputs()[1].dims[2], mergesCells);
  Config config = {
      fmt::format(kTableYaml, mergesCells, tableSideOf(subject), imageNetNormalization().yaml(), yamlList(tags, 2)),
      subject.kit().name == "paddleocr"
          ? R"(paddleocr.TableStructureRecognition(model_name="SLANet", model_dir=FOLDER))"
          : R"(paddlex.create_model("SLANet", model_dir=FOLDER))"};
  if (subject.outputs()[0].dims[2] == kTwoCorners) {
    config.adaptation.outputs = withFourCorners;
    subject.note("the kits read four corners for each cell and the model gives two, so inference.json now gives four");
  }
  return config;
}

}  // namespace pirbridge::kits
