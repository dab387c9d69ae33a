#include <cmath>

#include "compat/refusal.h"
#include "translator/kits/name_lists.h"
#include "translator/kits/roles.h"
#include "translator/kits/side_config.h"
#include "translator/kits/yaml_text.h"

namespace pirbridge::kits {
namespace {

/// The kit does these in this order.
struct Recipe {
  /// ResizeImage's arguments.
  std::string resize;
  std::optional<ImageSize> crop = {};
  Floats mean = {0.485, 0.456, 0.406};
  Floats deviation = {0.229, 0.224, 0.225};
  Strings labels = {};
};

/// What PaddleOCR 2 fed, though its exports declare 32 by 100.
constexpr ImageSize kLineSize = {48, 192};
constexpr ImageSize kImageNetSize = {224, 224};
constexpr double kImageNetShortSide = 256;

int64_t classesOf(const Subject& subject) { return subject.outputs()[0].dims[1]; }

std::string toSize(ImageSize size) { return fmt::format("size: [{}, {}]", size.width, size.height); }

std::string toShortSide(int64_t side) { return fmt::format("resize_short: {}", side); }

std::string yamlOf(const Recipe& recipe) {
  std::string yaml = fmt::format("PreProcess:\n  transform_ops:\n  - ResizeImage: {{{}}}\n", recipe.resize);
  if (recipe.crop) {
    yaml += fmt::format("  - CropImage: {{{}}}\n", toSize(*recipe.crop));
  }
  yaml +=
      fmt::format("  - NormalizeImage: {{mean: {}, std: {}}}\n", yamlFloats(recipe.mean), yamlFloats(recipe.deviation));
  yaml += "  - ToCHWImage: null\nPostProcess:\n  Topk:\n    topk: 1\n";
  return recipe.labels.empty() ? yaml : yaml + fmt::format("    label_list:{}\n", yamlList(recipe.labels, 4));
}

/// A square is cut from the middle, with ImageNet's margin.
Recipe imageNetRecipe(ImageSize size) {
  if (size.height != size.width) {
    return {toSize(size)};
  }
  const double margin = kImageNetShortSide / static_cast<double>(kImageNetSize.height);
  return {toShortSide(std::lround(static_cast<double>(size.height) * margin)), size};
}

std::string interpolationOf(const Section& step) {
  const std::string name = step.text("interp", "LINEAR");
  if (name != "NEAREST" && name != "LINEAR" && name != "CUBIC" && name != "AREA" && name != "LANCZOS4") {
    step.where().fail("PaddleX 3 has no interpolation {}", pirbridge::quoted(name));
  }
  return fmt::format(", interpolation: {}", name == "CUBIC" ? "BICUBIC" : name);
}

/// The step maps min_val to 0 and max_val to 1, where the kit maps 0 and 255.
void readNormalize(const Section& step, Recipe& recipe) {
  constexpr double kWhite = 255;
  step.allowOnly({"mean", "std", "min_val", "max_val", "is_scale"});
  const bool scales = step.flag("is_scale", true);
  const Floats low = scales ? step.channels("min_val", 0) : Floats(3, 0);
  const Floats high = scales ? step.channels("max_val", kWhite) : Floats(3, 1);
  recipe.mean = step.find("mean") ? step.channels("mean", 0) : recipe.mean;
  recipe.deviation = step.find("std") ? step.channels("std", 1) : recipe.deviation;
  for (size_t channel = 0; channel < 3; ++channel) {
    const double range = (high[channel] - low[channel]) / kWhite;
    recipe.mean[channel] = (low[channel] / kWhite) + (recipe.mean[channel] * range);
    recipe.deviation[channel] *= range;
  }
}

void readStep(const compat::Field& named, Recipe& recipe) {
  const Section step(named.value);
  const bool mayResize = recipe.resize.empty();
  if (named.key == "ResizeByShort" && mayResize && step.integer("max_size", -1) <= 0) {
    step.allowOnly({"short_size", "max_size", "interp"});
    recipe.resize = toShortSide(step.sides("short_size")[0]) + interpolationOf(step);
  } else if (named.key == "Resize" && mayResize && !step.flag("keep_ratio", false) &&
             step.sides("target_size")[0] == step.sides("target_size")[1]) {
    // PaddleX 1 and 2 differ on which side comes first.
    step.allowOnly({"target_size", "keep_ratio", "interp"});
    const int64_t side = step.sides("target_size")[0];
    recipe.resize = toSize({side, side}) + interpolationOf(step);
  } else if (named.key == "CenterCrop" && !mayResize && !recipe.crop) {
    step.allowOnly({"crop_size"});
    const int64_t side = step.integer("crop_size");
    recipe.crop = {side, side};
  } else if (named.key == "Normalize") {
    readNormalize(step, recipe);
  } else if (named.key != "ArrangeClassifier") {
    named.where.fail("PaddleX 3 cannot do this {} step: it resizes, crops the middle and normalises",
                     pirbridge::quoted(named.key));
  }
}

/// From the model.yml of PaddleX 1 or 2.
Recipe readRecipe(const std::string& path) {
  const SideConfig config(path);
  const Section& top = config.top();
  if (top.text("TransformsMode", "RGB") != "RGB") {
    top.at("TransformsMode").where().fail("PaddleX 3 feeds a classifier with RGB images only");
  }
  Recipe recipe;
  int normalisations = 0;
  for (const compat::Node& step : top.at("Transforms").items()) {
    for (const compat::Field& named : step.fields()) {
      readStep(named, recipe);
      normalisations += named.key == "Normalize" ? 1 : 0;
    }
  }
  if (recipe.resize.empty() || normalisations != 1) {
    top.at("Transforms").where().fail("PaddleX 3 needs one step that resizes and one that normalises");
  }
  recipe.labels = Section(top.at("_Attributes")).texts("labels");
  return recipe;
}

Recipe assumedRecipe(const Subject& subject) {
  const ImageSize size = subject.givenSize().value_or(subject.declaredSize());
  refuseIf(size.height == kUnknown || size.width == kUnknown,
           "the model does not say how large its images are; --image-size gives it, such as 224x224");
  subject.warn(
      "no model.yml says how the model's images are prepared, so inference.yml has ImageNet's way; edit its PreProcess "
      "if the model was trained otherwise");
  return imageNetRecipe(size);
}

}  // namespace

bool fitsClassifier(const Subject& subject) {
  const std::vector<Type>& outputs = subject.outputs();
  return subject.takesOneImage() && !outputs.empty() && outputs[0].dtype == DType::F32 && outputs[0].rank() == 2;
}

Config classifier(const Subject& subject) {
  const std::string path = subject.beside("model.yml");
  refuseIf(!path.empty() && subject.givenSize(), "{} gives the images' size, so --image-size has no use",
           pirbridge::quoted(path));
  Recipe recipe = path.empty() ? assumedRecipe(subject) : readRecipe(path);
  recipe.labels = labelsFor(subject, classesOf(subject), std::move(recipe.labels), path);
  if (recipe.labels.empty()) {
    subject.note("the classes go by their numbers; --labels names them");
  }
  return {yamlOf(recipe), R"(paddlex.create_model("ResNet50", model_dir=FOLDER))"};
}

bool fitsLineOrientation(const Subject& subject) { return fitsClassifier(subject) && classesOf(subject) == 2; }

Config lineOrientation(const Subject& subject) {
  const Recipe recipe = {.resize = toSize(subject.givenSize().value_or(kLineSize)),
                         .mean = Floats(3, 0.5),
                         .deviation = Floats(3, 0.5),
                         .labels = {"0_degree", "180_degree"}};
  return {yamlOf(recipe),
          "paddleocr.PaddleOCR(textline_orientation_model_dir=FOLDER, textline_orientation_batch_size=1, ...)"};
}

bool fitsPageOrientation(const Subject& subject) { return fitsClassifier(subject) && classesOf(subject) == 4; }

Config pageOrientation(const Subject& subject) {
  Recipe recipe = imageNetRecipe(subject.givenSize().value_or(kImageNetSize));
  recipe.labels = {"0", "90", "180", "270"};
  return {yamlOf(recipe), "paddleocr.PaddleOCR(doc_orientation_classify_model_dir=FOLDER, ...)"};
}

}  // namespace pirbridge::kits
