#include "translator/kits/claim.h"

#include <algorithm>
#include <array>

#include "compat/refusal.h"
#include "translator/kits/side_config.h"

namespace pirbridge::kits {
namespace {

struct Kind {
  /// The values of the YAML's key that mean it, each between spaces.
  std::string_view words;
  std::string_view role;
  std::string_view description;
};

constexpr std::array kModelTypes = {
    Kind{" classifier ", "classifier", "a classifier"},
    Kind{" detector ", "detector", "a detector"},
    Kind{" segmenter ", "segmenter", "a segmenter"},
};

constexpr std::array kArchitectures = {
    Kind{" CenterNet DETR EfficientDet Face FCOS GFL PicoDet PPYOLOE RCNN RetinaNet S2ANet SOLOv2 SSD TOOD TTF TTFNet "
         "YOLO YOLOF YOLOX ",
         "detector", "a detector"},
    Kind{" HRNet ", "keypoint-detector", "a finder of keypoints"},
    Kind{" HigherHRNet ", "", "a bottom-up finder of keypoints"},
    Kind{" METRO_Body ", "", "a finder of 3-D poses"},
    Kind{" CenterTrack DeepSORT FairMOT JDE ", "", "part of a tracker"},
    Kind{" StrongBaseline ", "", "a recogniser of several attributes at once"},
    Kind{" STGCN ", "", "a recogniser of actions"},
};

template <size_t Count>
std::optional<Claim> claimOf(const std::array<Kind, Count>& kinds, const Section& section, std::string_view key) {
  const std::string word = section.text(key, "?");
  const auto kind = std::ranges::find_if(
      kinds, [&](const Kind& each) { return each.words.find(" " + word + " ") != std::string_view::npos; });
  if (kind == kinds.end()) {
    return {};
  }
  return Claim{std::string(kind->role), fmt::format("{} says that the model is {} ({}: {})", section.where().file,
                                                    kind->description, key, word)};
}

std::optional<Claim> ofPaddleX(const Section& top) {
  return top.find("_Attributes") ? claimOf(kModelTypes, Section(top.at("_Attributes")), "model_type") : std::nullopt;
}

std::optional<Claim> ofPaddleDetection(const Section& top) { return claimOf(kArchitectures, top, "arch"); }

std::optional<Claim> ofPaddleSeg(const Section& top) {
  if (!top.find("Deploy") && !top.find("DEPLOY")) {
    return {};
  }
  return Claim{"segmenter", fmt::format("{} says that the model is PaddleSeg's", top.where().file)};
}

}  // namespace

std::optional<Claim> claimBeside(const Subject& subject) {
  for (const auto& [name, read] : {std::pair{"model.yml", &ofPaddleX}, std::pair{"infer_cfg.yml", &ofPaddleDetection},
                                   std::pair{"deploy.yaml", &ofPaddleSeg}}) {
    const std::string path = subject.beside(name);
    try {
      if (std::optional<Claim> claim = path.empty() ? std::nullopt : read(SideConfig(path).top())) {
        return claim;
      }
    } catch (const Refusal& refusal) {
      subject.warn(fmt::format("{} does not tell the model's role, because of {}", name, refusal.what()));
    }
  }
  return {};
}

}  // namespace pirbridge::kits
