#include <cmath>

#include "compat/refusal.h"
#include "translator/kits/graph.h"
#include "translator/kits/name_lists.h"
#include "translator/kits/roles.h"
#include "translator/kits/transforms.h"
#include "translator/kits/yaml_text.h"

namespace pirbridge::kits {
namespace {

/// The kit does these in this order.
struct Recipe {
  /// ResizeImage's arguments.
  std::string resize;
  std::optional<ImageSize> crop = {};
  Normalization normalization = imageNetNormalization();
  Strings labels = {};
};

/// What PaddleOCR 2 fed, and what its exports declare.
constexpr ImageSize kLineSize = {48, 192};
constexpr ImageSize kDeclaredLineSize = {32, 100};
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
  yaml += fmt::format("  - NormalizeImage: {{{}}}\n", recipe.normalization.yaml());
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

void readStep(const compat::Field& named, Recipe& recipe) {
  const Section step(named.value);
  const bool mayResize = recipe.resize.empty();
  if (named.key == "ResizeByShort" && mayResize && step.integer("max_size", -1) <= 0) {
    step.allowOnly({"short_size", "max_size", "interp"});
    recipe.resize = toShortSide(step.sides("short_size")[0]) + ", interpolation: " + interpolationOf(step);
  } else if (named.key == "Resize" && mayResize && !step.flag("keep_ratio", false) &&
             step.sides("target_size")[0] == step.sides("target_size")[1]) {
    // PaddleX 1 and 2 differ on which side comes first.
    step.allowOnly({"target_size", "keep_ratio", "interp"});
    const int64_t side = step.sides("target_size")[0];
    recipe.resize = toSize({side, side}) + ", interpolation: " + interpolationOf(step);
  } else if (named.key == "CenterCrop" && !mayResize && !recipe.crop) {
    step.allowOnly({"crop_size"});
    const int64_t side = step.integer("crop_size");
    recipe.crop = {side, side};
  } else if (named.key == "Normalize") {
    recipe.normalization = readNormalization(step, imageNetNormalization());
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

std::string doubtClassifier(const Subject& subject) {
  constexpr int64_t kImageNetClasses = 1000;
  const Head head(subject.output(0));
  if (subject.outputs().size() > 1) {
    return "it has several outputs";
  }
  if (head.is({"batch_norm"})) {
    return "it ends in a batch_norm, as an embedding does";
  }
  if (fitsLineOrientation(subject) && doubtLineOrientation(subject).empty()) {
    return "it is built for lines of text";
  }
  // Some have a further class for the background.
  const bool isImageNet = classesOf(subject) == kImageNetClasses || classesOf(subject) == kImageNetClasses + 1;
  const bool isShown = head.is({"softmax"}) || isImageNet || !subject.kit().labels.empty();
  return isShown ? "" : "it does not end in a softmax, and no --labels name its classes";
}

Config classifier(const Subject& subject) {
  const std::string path = subject.beside("model.yml");
  if (!path.empty()) {
    subject.refuseGivenSize(path);
  }
  Recipe recipe = path.empty() ? assumedRecipe(subject) : readRecipe(path);
  recipe.labels = labelsFor(subject, classesOf(subject), std::move(recipe.labels), path);
  if (recipe.labels.empty()) {
    subject.note("the classes go by their numbers; --labels names them");
  }
  return {yamlOf(recipe), R"(paddlex.create_model("ResNet50", model_dir=FOLDER))"};
}

bool fitsLineOrientation(const Subject& subject) { return fitsClassifier(subject) && classesOf(subject) == 2; }

std::string doubtLineOrientation(const Subject& subject) {
  const ImageSize size = subject.declaredSize();
  const bool isOpen = size.height == kUnknown || size.width == kUnknown;
  const bool isForLines = size == kLineSize || size == kDeclaredLineSize || (isOpen && keepsWidth(subject.program()));
  return isForLines && subject.outputs().size() == 1 ? "" : "it has neither the size nor the strides of PaddleOCR 2's";
}

Config lineOrientation(const Subject& subject) {
  const Recipe recipe = {.resize = toSize(subject.givenSize().value_or(kLineSize)),
                         .normalization = centredNormalization(),
                         .labels = {"0_degree", "180_degree"}};
  return {yamlOf(recipe),
          "paddleocr.PaddleOCR(textline_orientation_model_dir=FOLDER, textline_orientation_batch_size=1, ...)"};
}

bool fitsPageOrientation(const Subject& subject) { return fitsClassifier(subject) && classesOf(subject) == 4; }

std::string doubtPageOrientation(const Subject& subject) {
  const bool isLcNet = Head(subject.output(0)).is({"softmax", "matmul", "hardswish", "conv2d", "pool2d"});
  const bool isShown = isLcNet && subject.declaredSize() == kImageNetSize && subject.outputs().size() == 1;
  return isShown ? "" : "it is not a PP-LCNet for 224 by 224 pixels, as PaddleClas's is";
}

Config pageOrientation(const Subject& subject) {
  if (subject.kit().role.empty()) {
    subject.warn(
        "the model is built as PaddleClas's for a page's orientation is, but so is any PP-LCNet of four "
        "classes; --role page-orientation or --role classifier says which it is");
  }
  Recipe recipe = imageNetRecipe(subject.givenSize().value_or(kImageNetSize));
  recipe.labels = {"0", "90", "180", "270"};
  return {yamlOf(recipe), "paddleocr.PaddleOCR(doc_orientation_classify_model_dir=FOLDER, ...)"};
}

}  // namespace pirbridge::kits
