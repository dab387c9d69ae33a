#include "translator/files/parameter_info.h"

#include "compat/refusal.h"
#include "translator/files/paths.h"
#include "translator/files/pickle.h"

namespace pirbridge::files {
namespace {

constexpr uint64_t kMaxInfoSize = uint64_t{64} << 20;
/// Paddle writes three.
constexpr size_t kMaxFields = 16;

ParameterInfo infoOf(const Pickle& pickle, const Pickled& fields) {
  refuseIf(fields.items.size() > 2 * kMaxFields, "an entry has more than {} fields", kMaxFields);
  ParameterInfo info;
  for (const auto& [field, value] : pickle.entries(fields)) {
    if (field == "stop_gradient") {
      info.stopGradient = value->asInt() != 0;
    } else if (field == "trainable") {
      info.trainable = value->kind != Pickled::Kind::None && value->asInt() != 0;
    }
  }
  return info;
}

}  // namespace

std::string findParameterInfo(const std::string& programPath, const std::string& weightsPath) {
  if (std::string info = withExtension(weightsPath, ".info"); !weightsPath.empty() && isFile(info)) {
    return info;
  }
  for (std::string path = programPath; withoutExtension(path) != path;) {
    path = withoutExtension(path);
    if (std::string info = withExtension(path, ".pdiparams.info"); isFile(info)) {
      return info;
    }
  }
  return "";
}

std::map<std::string, ParameterInfo, std::less<>> readParameterInfo(const std::string& path) {
  const std::string bytes = readFile(path, kMaxInfoSize);
  const Source source = Source::over(bytes);
  const Pickle pickle(source);
  std::map<std::string, ParameterInfo, std::less<>> infos;
  for (auto& [name, fields] : pickle.entries(pickle.root())) {
    infos.insert_or_assign(std::move(name), infoOf(pickle, *fields));
  }
  return infos;
}

}  // namespace pirbridge::files
