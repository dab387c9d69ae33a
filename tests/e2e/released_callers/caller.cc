// A C++ caller of release 0.1.0. It declares what that release's headers did, so never bring it up to date.

#include <cstdint>
#include <functional>
#include <iostream>
#include <string>
#include <vector>

namespace pirbridge {

using Texts = std::vector<std::string>;

struct Diagnostic {
  int severity;
  std::string message;
  int block, op;
  std::string opType, variable;
  size_t count;
};

struct Options {
  int to;
  std::string target, weights;
  Texts fetches;
  bool inference;
  Texts feeds;
  bool strict, forOnnx, foldShapes;
  Texts ruleFiles;
  bool nameMap;
};

struct Destination {
  std::string output, nameMap;
  std::function<void(const std::string&, uint64_t, uint64_t)> progress;
  std::string kit, role, dictionary, labels, imageSize;
};

struct Piece {
  int kind;
  std::string bytes, path;
  uint64_t offset, size, decodedSize;
};

struct Weight {
  std::string name, dtype;
  std::vector<int64_t> dims;
  std::vector<Piece> pieces;
};

struct NamedResult {
  std::string name;
  int op;
  std::string opName;
  int result;
  int64_t id;
  std::string type;
};

struct Result {
  int format;
  std::string program, target;
  Texts inputs, outputs;
  std::vector<Weight> weights;
  std::vector<NamedResult> names;
  std::vector<Diagnostic> diagnostics;
};

struct Conversion {
  Texts programs, weights;
  std::vector<Diagnostic> diagnostics;
};

Result translateModel(const std::string& model, const Options& options);
Conversion convert(const std::string& model, const Destination& destination, const Options& options);
std::string describe(const Diagnostic& diagnostic);

}  // namespace pirbridge

int main(int argc, char** argv) {
  if (argc != 3) {
    return 2;
  }
  const pirbridge::Options options = {
      .to = 1, .target = "3.2", .fetches = {"relu_0.tmp_0"}, .inference = true, .nameMap = true};
  const pirbridge::Result result = pirbridge::translateModel(argv[1], options);
  std::cout << result.target << ' ' << result.outputs.at(0) << (result.names.empty() ? " unnamed\n" : " named\n");
  std::cout << pirbridge::convert(argv[1], {argv[2]}, options).weights.at(0) << '\n';
  const pirbridge::Conversion refused = pirbridge::convert(argv[1], {.imageSize = "wide"}, options);
  std::cout << pirbridge::describe(refused.diagnostics.at(0)) << '\n';
}
