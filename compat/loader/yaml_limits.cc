#include "compat/loader/yaml_limits.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>
#include <unordered_map>

namespace pirbridge::compat {
namespace {

// docs/limits.md states these.
constexpr size_t kMostNodes = 200'000;
constexpr size_t kDeepestNesting = 32;
/// A long text counts as a node for each so many bytes.
constexpr size_t kBytesPerNode = 64;

class Meter : public YAML::EventHandler {
 public:
  explicit Meter(const Where& start) : start_(start) {}

  void OnDocumentStart(const YAML::Mark& mark) override {
    // At a stray comma, yaml-cpp reports empty documents for ever.
    if (mark.pos == documentStart_) {
      at(mark).fail("not valid YAML: no value can begin here");
    }
    documentStart_ = mark.pos;
    anchored_.clear();
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { addLeaf(mark, anchor, 1); }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& value) override {
    addLeaf(mark, anchor, 1 + (value.size() / kBytesPerNode));
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (!anchored_.contains(anchor)) {
      at(mark).fail("an alias stands inside the value that it names");
    }
    addLeaf(mark, YAML::NullAnchor, anchored_[anchor]);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(mark, anchor);
  }
  void OnMapEnd() override { close(); }

 private:
  struct Open {
    YAML::anchor_t anchor;
    size_t nodesBefore;
  };

  Where at(const YAML::Mark& mark) const { return {start_.file, start_.line + std::max(mark.line, 0)}; }

  void addLeaf(const YAML::Mark& mark, YAML::anchor_t anchor, size_t nodes) {
    anchored_[anchor] = nodes;
    nodes_ += nodes;
    if (nodes_ > kMostNodes) {
      at(mark).fail("the file has more than {} values, with its aliases written out", kMostNodes);
    }
  }

  void open(const YAML::Mark& mark, YAML::anchor_t anchor) {
    if (open_.size() == kDeepestNesting) {
      at(mark).fail("lists and maps are nested more than {} deep", kDeepestNesting);
    }
    open_.push_back({anchor, nodes_});
    addLeaf(mark, YAML::NullAnchor, 1);
  }

  void close() {
    anchored_[open_.back().anchor] = nodes_ - open_.back().nodesBefore;
    open_.pop_back();
  }

  Where start_;
  int documentStart_ = -1;
  size_t nodes_ = 0;
  std::vector<Open> open_;
  /// The size of each anchor's value, once that has ended.
  std::unordered_map<YAML::anchor_t, size_t> anchored_;
};

}  // namespace

void checkYamlLimits(const std::string& text, const Where& start) {
  std::istringstream stream(text);
  YAML::Parser parser(stream);
  Meter meter(start);
  while (parser.HandleNextDocument(meter)) {
  }
}

}  // namespace pirbridge::compat
