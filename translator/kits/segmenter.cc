// Semantic segmentation. PaddleX 3 resizes and normalises an RGB image, and takes the model's only output for a map of
// class numbers, [images, height, width].

#include <algorithm>

#include "compat/refusal.h"
#include "translator/build/tensor_ops.h"
#include "translator/kits/graph.h"
#include "translator/kits/roles.h"
#include "translator/kits/transforms.h"

namespace pirbridge::kits {
namespace {

/// The kit's one resize.
struct Scaling {
  ImageSize size;
  /// The size then bounds the longer and the shorter side.
  bool keepsRatio = false;
  std::string interpolation = "LINEAR";
  /// The sides are rounded up to its multiples, unless it is 0.
  int64_t divisor = 0;
};

struct Preparation {
  std::optional<Scaling> scaling = {};
  std::optional<Normalization> normalization = {};
  bool isBgr = false;
};

enum class Exporter : uint8_t { PaddleSeg, PaddleX1, PaddleX2 };

constexpr int64_t kNoBound = INT32_MAX;

bool isClassMap(const Type& type) {
  const bool hasSpareAxis = type.rank() == 4 && (type.dims[1] == 1 || type.dims[3] == 1);
  return (type.dtype == DType::I32 || type.dtype == DType::I64) && (type.rank() == 3 || hasSpareAxis);
}

/// The first output that is one, or else the best of the first output's scores.
Tensors classMapOf(const Tensors& outputs) {
  const auto map = std::ranges::find_if(outputs, [](Tensor output) { return isClassMap(output.type()); });
  if (map == outputs.end()) {
    const Tensor scores = outputs.front();
    return {scores.builder().op(
        "argmax", {{"x", scores}, {"axis", 1}, {"keepdims", false}, {"flatten", false}, {"dtype", DType::I32}})};
  }
  const Type& type = map->type();
  return {type.rank() == 3 ? *map : squeeze(*map, {type.dims[3] == 1 ? 3 : 1})};
}

Scaling readResize(const Section& step, Exporter exporter) {
  step.allowOnly({"type", "target_size", "keep_ratio", "size_divisor", "interp"});
  constexpr int64_t kPaddleSegSide = 512;
  const bool hasDefault = exporter == Exporter::PaddleSeg && !step.find("target_size");
  const Ints sides = hasDefault ? Ints(2, kPaddleSegSide) : step.sides("target_size");
  const bool keepsRatio = step.flag("keep_ratio", false);
  if (exporter == Exporter::PaddleX2 && keepsRatio && sides[0] != sides[1]) {
    step.where().fail("PaddleX 3 keeps the ratio within a longer and a shorter side, not a height and a width");
  }
  const ImageSize size = exporter == Exporter::PaddleX2 ? ImageSize{sides[0], sides[1]} : ImageSize{sides[1], sides[0]};
  return {size, keepsRatio, interpolationOf(step), step.find("size_divisor") ? step.sides("size_divisor")[0] : 0};
}

Scaling readResizeByShort(const Section& step, Exporter exporter) {
  step.allowOnly({"type", "short_size", "max_size", "interp"});
  constexpr double kPaddleX1Bound = 1333;
  const bool isPaddleX1 = exporter == Exporter::PaddleX1;
  const double bound = step.number("max_size", isPaddleX1 ? kPaddleX1Bound : 0);
  const int64_t shorter = step.sides("short_size")[0];
  const int64_t longer = bound <= 0 || bound > kNoBound ? kNoBound : static_cast<int64_t>(bound);
  return {{std::min(shorter, longer), longer}, true, interpolationOf(step, isPaddleX1 ? "NEAREST" : "LINEAR")};
}

void readTransform(const std::string& name, const Section& step, Exporter exporter, Preparation& preparation) {
  const bool mayResize = !preparation.scaling;
  if (name == "Resize" && mayResize) {
    preparation.scaling = readResize(step, exporter);
  } else if (name == "ResizeByShort" && mayResize) {
    preparation.scaling = readResizeByShort(step, exporter);
  } else if (name == "ResizeByLong" && mayResize) {
    step.allowOnly({"type", "long_size", "interp"});
    const int64_t side = step.sides("long_size")[0];
    preparation.scaling = {{side, side}, true, interpolationOf(step)};
  } else if (name == "Normalize" && !preparation.normalization) {
    preparation.normalization =
        readNormalization(step, exporter == Exporter::PaddleX2 ? imageNetNormalization() : centredNormalization());
  } else if (name != "ArrangeSegmenter") {
    step.where().fail("PaddleX 3 cannot do this {} step: for a segmenter it resizes once and normalises",
                      pirbridge::quoted(name));
  }
}

Preparation readModelYml(const Section& top) {
  // The two releases differ on which side comes first, and on their defaults.
  const bool isFirst = top.at("version").text().starts_with("0.") || top.at("version").text().starts_with("1.");
  const std::string mode = top.text("TransformsMode", "RGB");
  if (mode != "RGB" && mode != "BGR") {
    top.at("TransformsMode").where().fail("TransformsMode is {}, not RGB or BGR", pirbridge::quoted(mode));
  }
  Preparation preparation = {.isBgr = mode == "BGR"};
  for (const compat::Node& step : top.at("Transforms").items()) {
    for (const compat::Field& named : step.fields()) {
      readTransform(named.key, Section(named.value), isFirst ? Exporter::PaddleX1 : Exporter::PaddleX2, preparation);
    }
  }
  return preparation;
}

/// PaddleSeg before 2.0 fed what OpenCV reads, which is BGR, and "rgb" only meant three channels.
Preparation readEarlyDeploy(const Section& deploy) {
  const Ints sides = deploy.sides("EVAL_CROP_SIZE");
  return {Scaling{{sides[1], sides[0]}}, Normalization{deploy.channels("MEAN"), deploy.channels("STD")}, true};
}

Preparation readDeployYaml(const Section& top) {
  if (top.find("DEPLOY")) {
    return readEarlyDeploy(Section(top.at("DEPLOY")));
  }
  Preparation preparation;
  for (const compat::Node& item : Section(top.at("Deploy")).at("transforms").items()) {
    const Section step(item);
    readTransform(step.at("type").text(), step, Exporter::PaddleSeg, preparation);
  }
  return preparation;
}

Preparation preparationOf(const Subject& subject) {
  for (const auto& [name, read] : {std::pair{"model.yml", &readModelYml}, std::pair{"deploy.yaml", &readDeployYaml}}) {
    if (const std::string path = subject.beside(name); !path.empty()) {
      Preparation preparation = read(SideConfig(path).top());
      if (preparation.scaling) {
        subject.refuseGivenSize(path);
      }
      return preparation;
    }
  }
  subject.warn(
      "no deploy.yaml or model.yml says how the model's images are prepared, so inference.yml has PaddleSeg's default "
      "way; edit its transforms if the model was trained otherwise");
  return {.normalization = centredNormalization()};
}

/// Each key is written, because the kit's defaults keep the ratio and round to 32.
std::string resizeStep(const Scaling& scaling) {
  return fmt::format("  - {{type: Resize, target_size: [{}, {}], keep_ratio: {}, size_divisor: {}, interp: {}}}\n",
                     scaling.size.width, scaling.size.height, scaling.keepsRatio,
                     scaling.divisor == 0 ? "null" : std::to_string(scaling.divisor), scaling.interpolation);
}

std::string normalizeStep(const Preparation& preparation) {
  // The kit always divides by 255, and this undoes it.
  const Normalization none = {Floats(3, 0), Floats(3, 1.0 / 255)};
  Normalization normalization = preparation.normalization.value_or(none);
  // The colours are swapped only after this step.
  if (preparation.isBgr) {
    std::ranges::reverse(normalization.mean);
    std::ranges::reverse(normalization.deviation);
  }
  return fmt::format("  - {{type: Normalize, {}}}\n", normalization.yaml());
}

}  // namespace

bool fitsSegmenter(const Subject& subject) {
  const std::vector<Type>& outputs = subject.outputs();
  if (!subject.takesOneImage() || outputs.empty()) {
    return false;
  }
  const Type& scores = outputs[0];
  // Some classifiers give their scores as a map of one pixel.
  const bool hasScores = scores.dtype == DType::F32 && scores.rank() == 4 && scores.dims[1] > 1 && scores.dims[2] != 1;
  // An export of a fixed size shows where its classes are last.
  const ImageSize size = subject.declaredSize();
  return std::ranges::any_of(outputs, isClassMap) ||
         (hasScores && (ImageSize{scores.dims[1], scores.dims[2]} != size || scores.dims[3] == size.width));
}

std::string doubtSegmenter(const Subject& subject) {
  const Head head(subject.output(0));
  return head.is({"argmax"}) || head.is({"softmax"}) ? "" : "its map comes from no softmax or argmax";
}

Config segmenter(const Subject& subject) {
  Preparation preparation = preparationOf(subject);
  if (const ImageSize size = subject.givenSize().value_or(subject.declaredSize());
      !preparation.scaling && size.height != kUnknown && size.width != kUnknown) {
    preparation.scaling = Scaling{size};
  }
  Config config = {fmt::format("Deploy:\n  transforms:\n{}{}",
                               preparation.scaling ? resizeStep(*preparation.scaling) : "", normalizeStep(preparation)),
                   R"(paddlex.create_model("PP-LiteSeg-T", model_dir=FOLDER))"};
  if (preparation.isBgr && !swapsColours(subject.program())) {
    config.adaptation.swapsColours = true;
    subject.note("the model was trained on BGR images and PaddleX feeds RGB, so inference.json now takes RGB");
  }
  if (const std::vector<Type>& outputs = subject.outputs(); outputs.size() > 1 || outputs[0].rank() != 3) {
    config.adaptation.outputs = classMapOf;
    subject.note("PaddleX reads one map of class numbers, so inference.json now gives only that");
  }
  return config;
}

}  // namespace pirbridge::kits
