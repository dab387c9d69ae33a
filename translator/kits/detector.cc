// PaddleDetection's exports. PaddleX 3 knows the steps of their infer_cfg.yml, but has other defaults for their keys,
// so each key is written out.

#include <fmt/format.h>

#include <algorithm>

#include "translator/kits/name_lists.h"
#include "translator/kits/roles.h"
#include "translator/kits/side_config.h"
#include "translator/kits/yaml_text.h"

namespace pirbridge::kits {
namespace {

/// A class, a score and two corners.
constexpr int64_t kBoxColumns = 6;

bool takesImageShape(const Subject& subject) {
  return subject.inputNames() == Strings{"im_shape", "image", "scale_factor"};
}

/// Known where one NMS op makes the boxes, from scores of [images, classes, boxes].
int64_t classesOf(const pir::Program& program) {
  Ints counts;
  pir::walk(program.top, [&](const pir::Op& op) {
    if (op.name() == "multiclass_nms3" || op.name() == "matrix_nms") {
      const int64_t classes = op.operand("scores")->type.dims.at(1);
      const bool endsWithBackground = classes > 0 && op.attr("background_label").asInt() == classes - 1;
      counts.push_back(endsWithBackground ? classes - 1 : classes);
    }
  });
  return counts.size() == 1 ? counts.front() : kUnknown;
}

std::string resize(const Section& step) {
  constexpr int64_t kLanczos = 4;
  step.allowOnly({"type", "target_size", "keep_ratio", "interp"});
  const int64_t interpolation = step.integer("interp", 1);
  if (interpolation < 0 || interpolation > kLanczos) {
    step.where().fail("PaddleX 3 has no interpolation {}", interpolation);
  }
  return fmt::format(", target_size: [{}], keep_ratio: {}, interp: {}", fmt::join(step.sides("target_size"), ", "),
                     step.flag("keep_ratio", true), interpolation);
}

/// PaddleX applies the mean and deviation even under `norm_type: none`.
std::string normalize(const Section& step) {
  step.allowOnly({"type", "mean", "std", "is_scale", "norm_type"});
  const bool applies = step.text("norm_type", "mean_std") == "mean_std";
  if (applies && !(step.find("mean") && step.find("std"))) {
    step.where().fail("NormalizeImage needs mean and std");
  }
  return fmt::format(", mean: {}, std: {}, is_scale: {}", yamlFloats(applies ? step.channels("mean", 0) : Floats(3, 0)),
                     yamlFloats(applies ? step.channels("std", 1) : Floats(3, 1)), step.flag("is_scale", true));
}

std::string pad(const Section& step) {
  constexpr double kGrey = 114;
  step.allowOnly({"type", "size", "fill_value"});
  return fmt::format(", size: [{}], fill_value: {}", fmt::join(step.sides("size"), ", "),
                     yamlFloats(step.channels("fill_value", kGrey)));
}

std::string warp(const Section& step) {
  constexpr int64_t kSide = 512;
  step.allowOnly({"type", "input_h", "input_w", "keep_res"});
  return fmt::format(", input_h: {}, input_w: {}, keep_res: {}", step.integer("input_h", kSide),
                     step.integer("input_w", kSide), step.flag("keep_res", false));
}

/// What follows the step's type.
std::string argumentsOf(const Section& step, const std::string& type) {
  if (type == "Resize") {
    return resize(step);
  }
  if (type == "NormalizeImage") {
    return normalize(step);
  }
  if (type == "Pad") {
    return pad(step);
  }
  if (type == "WarpAffine") {
    return warp(step);
  }
  if (type == "TopDownEvalAffine") {
    step.allowOnly({"type", "trainsize", "use_udp"});
    return fmt::format(", trainsize: [{}], use_udp: {}", fmt::join(step.sides("trainsize"), ", "),
                       step.flag("use_udp", false));
  }
  if (type == "PadStride") {
    step.allowOnly({"type", "stride"});
    return fmt::format(", stride: {}", step.integer("stride", 0));
  }
  if (type != "Permute") {
    step.where().fail("PaddleX 3 has no step {}", pirbridge::quoted(type));
  }
  step.allowOnly({"type"});
  return "";
}

/// Keypoints need the step that cuts out a person, and for boxes the kit lacks it.
std::string stepsOf(const Section& top, bool isForKeypoints) {
  std::string yaml;
  for (const compat::Node& item : top.at("Preprocess").items()) {
    const Section step(item);
    const std::string type = step.at("type").text();
    yaml += fmt::format("\n- {{type: {}{}}}", type, argumentsOf(step, type));
  }
  if ((yaml.find("TopDownEvalAffine") != std::string::npos) != isForKeypoints) {
    top.at("Preprocess").where().fail("PaddleX 3 needs a TopDownEvalAffine step for keypoints, and has none for boxes");
  }
  return yaml;
}

std::string inferConfigBeside(const Subject& subject) {
  std::string path = subject.beside("infer_cfg.yml");
  refuseIf(path.empty(),
           "a detector needs the infer_cfg.yml of its export beside it, which says how to prepare images");
  subject.refuseGivenSize(path);
  return path;
}

/// The kits take only names that they know, and tell from the name which inputs to feed.
std::string callFor(const Subject& subject) {
  if (subject.kit().name == "paddleocr") {
    return fmt::format(R"(paddleocr.LayoutDetection(model_name="PP-DocLayout-{}", model_dir=FOLDER))",
                       takesImageShape(subject) ? 'L' : 'S');
  }
  return fmt::format(R"(paddlex.create_model("{}", model_dir=FOLDER))",
                     takesImageShape(subject) ? "YOLOv3-DarkNet53" : "PP-YOLOE_plus-S");
}

}  // namespace

bool fitsDetector(const Subject& subject) {
  const std::vector<Type>& outputs = subject.outputs();
  return (takesImageShape(subject) || subject.inputNames() == Strings{"image", "scale_factor"}) &&
         outputs.size() == 2 && outputs[0].rank() == 2 && outputs[1].rank() == 1 &&
         (outputs[0].dims[1] == kBoxColumns || outputs[0].dims[1] == kUnknown);
}

Config detector(const Subject& subject) {
  const std::string path = inferConfigBeside(subject);
  const SideConfig config(path);
  const Section& top = config.top();
  const std::string steps = stepsOf(top, false);
  const Strings labels = labelsFor(subject, classesOf(subject.program()), top.texts("label_list"), path);
  refuseIf(labels.empty(), "{} has no label_list; --labels names the classes", pirbridge::quoted(path));
  return {fmt::format("draw_threshold: {}\nPreprocess:{}\nlabel_list:{}\n",
                      yamlFloat(top.number("draw_threshold", 0.5)), steps, yamlList(labels, 0)),
          callFor(subject)};
}

bool fitsKeypointDetector(const Subject& subject) {
  const std::vector<Type>& outputs = subject.outputs();
  return subject.takesOneImage() && outputs.size() == 2 && outputs[0].dtype == DType::F32 && outputs[0].rank() == 4 &&
         outputs[1].dtype == DType::I64 && outputs[1].rank() == 2;
}

Config keypointDetector(const Subject& subject) {
  const SideConfig config(inferConfigBeside(subject));
  return {fmt::format("Preprocess:{}\n", stepsOf(config.top(), true)),
          R"(paddlex.create_model("PP-TinyPose_128x96", model_dir=FOLDER))"};
}

}  // namespace pirbridge::kits
