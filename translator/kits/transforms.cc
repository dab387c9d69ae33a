#include "translator/kits/transforms.h"

#include "translator/kits/yaml_text.h"

namespace pirbridge::kits {

std::string Normalization::yaml() const {
  return fmt::format("mean: {}, std: {}", yamlFloats(mean), yamlFloats(deviation));
}

Normalization imageNetNormalization() { return {{0.485, 0.456, 0.406}, {0.229, 0.224, 0.225}}; }

Normalization centredNormalization() { return {Floats(3, 0.5), Floats(3, 0.5)}; }

Normalization readNormalization(const Section& step, Normalization defaults) {
  constexpr double kWhite = 255;
  // PaddleX 2 saves is_scale, but scales whatever it says.
  step.allowOnly({"type", "mean", "std", "min_val", "max_val", "is_scale"});
  const Floats low = step.channels("min_val", 0);
  const Floats high = step.channels("max_val", kWhite);
  Normalization result = {step.find("mean") ? step.channels("mean") : std::move(defaults.mean),
                          step.find("std") ? step.channels("std") : std::move(defaults.deviation)};
  for (size_t channel = 0; channel < 3; ++channel) {
    const double range = (high[channel] - low[channel]) / kWhite;
    result.mean[channel] = (low[channel] / kWhite) + (result.mean[channel] * range);
    result.deviation[channel] *= range;
    if (result.deviation[channel] == 0) {
      step.where().fail("this step divides by zero");
    }
  }
  return result;
}

std::string interpolationOf(const Section& step, std::string_view otherwise) {
  const std::string name = step.text("interp", otherwise);
  if (name != "NEAREST" && name != "LINEAR" && name != "CUBIC" && name != "AREA" && name != "LANCZOS4") {
    step.where().fail("PaddleX 3 has no interpolation {}", pirbridge::quoted(name));
  }
  return name == "CUBIC" ? "BICUBIC" : name;
}

}  // namespace pirbridge::kits
