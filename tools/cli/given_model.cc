#include "tools/cli/given_model.h"

#include <algorithm>
#include <filesystem>

#include "compat/attribute.h"
#include "compat/refusal.h"
#include "tools/cli/archive.h"
#include "translator/files/discovery.h"
#include "translator/files/paths.h"

namespace pirbridge::cli {
namespace {

/// Links are not followed, and hidden folders such as `.git` are passed over.
Strings foldersFrom(const std::string& root) {
  namespace fs = std::filesystem;
  Strings folders = {root};
  for (fs::recursive_directory_iterator at(root, fs::directory_options::skip_permission_denied), end; at != end; ++at) {
    if (at->path().filename().string().starts_with('.')) {
      at.disable_recursion_pending();
    } else if (!at->is_symlink() && at->is_directory()) {
      folders.push_back(at->path());
    }
  }
  std::ranges::sort(folders);
  return folders;
}

}  // namespace

GivenModel::GivenModel(std::string given) : given_(std::move(given)) {
  if (isArchive(given_)) {
    unpack(given_, scratch_.emplace().path());
  }
}

std::vector<std::string> GivenModel::all(Format to) const {
  refuseIf(!files::isFolder(root()), "{} is neither a folder nor an archive", pirbridge::quoted(given_));
  Strings models;
  for (const std::string& folder : foldersFrom(root())) {
    const Strings own = files::modelsIn(folder, to);
    models.insert(models.end(), own.begin(), own.end());
  }
  return models;
}

std::string GivenModel::one(Format to) const {
  if (!scratch_) {
    return given_;
  }
  Strings models = all(to);
  if (models.empty()) {
    models = all(to == Format::Pir ? Format::Legacy : Format::Pir);
  }
  std::string list;
  for (const std::string& model : models) {
    list += (list.empty() ? "" : ", ") + pirbridge::quoted(shown(model));
  }
  refuseIf(models.size() > 1, "{} holds {} models; unpack it and name one, or convert all with --recursive: {}",
           pirbridge::quoted(given_), models.size(), list);
  // Without a model, the library says what the innermost folder holds instead.
  return models.empty() ? foldersFrom(root()).back() : models.front();
}

std::string GivenModel::defaultOutput() const {
  if (!scratch_) {
    return {};
  }
  std::string stem = files::withoutExtension(given_);
  stem = stem.ends_with(".tar") ? files::withoutExtension(stem) : stem;
  return (stem == given_ ? given_ + ".converted" : stem) + "/";
}

std::string GivenModel::shown(std::string text) const {
  const std::string safe = pirbridge::quoted(given_);
  for (size_t at = 0; scratch_ && (at = text.find(scratch_->path(), at)) != std::string::npos; at += safe.size() - 2) {
    text.replace(at, scratch_->path().size(), safe, 1, safe.size() - 2);
  }
  return text;
}

std::vector<Diagnostic> GivenModel::shown(std::vector<Diagnostic> diagnostics) const {
  for (Diagnostic& diagnostic : diagnostics) {
    diagnostic.message = shown(std::move(diagnostic.message));
  }
  return diagnostics;
}

}  // namespace pirbridge::cli
