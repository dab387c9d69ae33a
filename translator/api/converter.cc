#include "translator/api/converter.h"

#include <algorithm>
#include <utility>

#include "compat/refusal.h"
#include "translator/api/name_map.h"
#include "translator/kits/kit.h"
#include "translator/output/model_files.h"
#include "translator/output/seal.h"
#include "translator/output/side_files.h"
#include "translator/platform/special_file.h"

namespace pirbridge::api {
namespace {

void insertIds(const Strings& paths, std::set<files::FileId>& ids) {
  for (const std::string& path : paths) {
    if (const std::optional<files::FileId> id = files::idOf(path)) {
      ids.insert(*id);
    }
  }
}

/// An empty file is what `mktemp` gives a script.
std::string unlessNameMap(const std::string& path) {
  return files::isFile(path) && (files::Source::open(path).size() == 0 || isNameMap(path)) ? "" : output::notOurs(path);
}

void warnOfDanglingLinks(const std::string& folder, std::vector<Diagnostic>& diagnostics) {
  for (const std::string& name : files::listingOf(folder).danglingLinks) {
    diagnostics.push_back({Diagnostic::Severity::Warning, files::explainDangling(files::join(folder, name))});
  }
}

}  // namespace

struct Converter::Work {
  const trees::Member& member;
  Converted& converted;
  files::Model model = {};
  /// By method.
  std::vector<jobs::Job> jobs = {};
  std::string kitConfig = {};
  Strings inputs = {};

  /// Moves the jobs' diagnostics to `converted`.
  void takeDiagnostics() {
    for (jobs::Job& job : jobs) {
      for (Diagnostic& diagnostic : std::exchange(job.result.diagnostics, {})) {
        if (jobs.size() > 1) {
          diagnostic.message += fmt::format(" (in {})", pirbridge::quoted(files::fileNameOf(job.programPath)));
        }
        converted.diagnostics.push_back(std::move(diagnostic));
      }
    }
  }
};

Converter::Converter(const trees::Tree& tree, const Request& request)
    : tree_(tree), destination_(request.destination), settings_(request.options), manner_(request.manner) {
  kits::checkRequest(destination_.kit, settings_.options.to);
  refuseIf(settings_.runtime != nullptr && !(destination_.kit.name.empty() && destination_.nameMap.empty()),
           "--kit and --name-map are for Paddle 3, so they do not go with --for {}", settings_.options.destination);
  settings_.options.nameMap = !destination_.nameMap.empty();
  refuseIf(manner_.recursive && (settings_.options.nameMap || !settings_.options.weights.empty()),
           "weights and a name map are for one model, not for a tree");
}

void Converter::translate(Work& work) {
  for (const files::Method& method : work.model.methods) {
    if (!work.jobs.empty() && !furtherSettings_) {
      furtherSettings_.emplace(jobs::optionsForFurtherMethods(settings_.options));
    }
    const jobs::Settings& settings = work.jobs.empty() ? settings_ : *furtherSettings_;
    const jobs::Job& job =
        work.jobs.emplace_back(jobs::translateFile(settings, method.programPath, method.suffix.size()));
    work.converted.lacksWeights = work.converted.lacksWeights || jobs::lacksWeights(job.result);
    work.inputs.insert(work.inputs.end(), job.inputFiles.begin(), job.inputFiles.end());
  }
  work.takeDiagnostics();
}

void Converter::fitToKit(Work& work, const std::string& folder) const {
  refuseIf(!work.model.methods.front().suffix.empty(), "a kit runs a model's main program, and this has none");
  jobs::Job& job = work.jobs.front();
  refuseIf(!job.result.hasWeights(), "{} opens no model without its weights; --weights names them",
           destination_.kit.name);
  kits::Setup setup = kits::setupFor(destination_.kit, job.finished->program, settings_.table, folder,
                                     manner_.recursive, work.converted.diagnostics);
  work.kitConfig = std::move(setup.yaml);
  work.converted.kitCall = std::move(setup.call);
}

std::string Converter::prefixFor(const trees::Member& member, const files::Model& model) const {
  const std::string& named = destination_.output;
  const std::string own = files::fileNameOf(model.prefix);
  std::string folder = named;
  if (manner_.recursive) {
    folder = files::tidied(files::join(named.empty() ? tree_.home() : named, member.place));
  } else if (named.empty()) {
    folder = member.isPacked ? tree_.home() : files::folderOf(model.prefix);
  }
  if (destination_.kit.name.empty()) {
    const bool isPrefix = !manner_.recursive && !named.empty() && !files::namesFolder(named) && !files::isFolder(named);
    return isPrefix ? named : files::join(folder, own);
  }
  // A kit's folder holds one model, so models that share a folder get one each.
  const bool sharesFolder = manner_.recursive && !files::isFolder(member.path);
  return files::join(sharesFolder ? files::join(folder, own) : folder, kits::kPrefix);
}

/// Naming a folder gives up the files at its prefixes, but not the other models of the tree.
bool Converter::isNamed(const std::string& folder) const {
  return !destination_.output.empty() &&
         !(manner_.recursive && files::liesIn(files::canonical(folder), files::canonical(tree_.given())));
}

bool Converter::isInputOfTree(const files::FileId& file) {
  if (!treeInputs_) {
    treeInputs_.emplace();
    // Only a translation finds a program's weights. What it has to say is told in the model's own turn.
    std::vector<Diagnostic> unheard;
    for (const std::string& source : tree_.looseSources(settings_.options.to)) {
      jobs::guarded(unheard, [&] {
        for (const files::Method& method : files::findModel(source, settings_.options.to).methods) {
          insertIds(jobs::translateFile(settings_, method.programPath).inputFiles, *treeInputs_);
        }
      });
    }
  }
  return treeInputs_->contains(file);
}

void Converter::sendProgramTo(const std::string& special, Work& work, bool writes) const {
  refuseIf(work.jobs.size() > 1 || !destination_.kit.name.empty() || settings_.options.nameMap,
           "{} takes one program and nothing else; give -o a prefix or a folder", pirbridge::quoted(special));
  Result& translation = work.jobs.front().result;
  if (translation.hasWeights()) {
    work.converted.diagnostics.push_back(
        {Diagnostic::Severity::Warning,
         fmt::format("{} takes only the program, so no weights are written", pirbridge::quoted(special))});
  }
  const output::File file = {special, {{.bytes = std::move(translation.program)}}};
  if (writes) {
    output::Output(destination_.progress).commit(std::span(&file, 1), {});
  }
  work.converted.programs = {special};
}

void Converter::place(Work& work, const std::string& prefix, bool writes) {
  const std::string from = files::folderOf(work.model.prefix);
  const std::string to = files::folderOf(prefix);
  output::Output output(destination_.progress);
  if (writes) {
    // Before anything there is looked at: another run may be writing, and new/../model leads nowhere until then.
    output.makeFolders(files::folderOf(destination_.nameMap));
    output.hold(to);
  }

  const bool isInPlace = files::isSameFile(files::join(from, "."), files::join(to, "."));
  const Strings sideFiles = isInPlace ? Strings() : output::sideFilesIn(from, files::isFolder(work.member.path));
  std::set<files::FileId> inputs;
  insertIds(work.inputs, inputs);
  insertIds(sideFiles, inputs);
  insertIds(settings_.options.ruleFiles, inputs);
  insertIds({tree_.given(), destination_.kit.dictionary, destination_.kit.labels}, inputs);
  const auto isInput = [&](const files::FileId& file) {
    return inputs.contains(file) || (manner_.recursive && isInputOfTree(file));
  };

  output::Plan plan(isInput, manner_.force, work.converted.diagnostics);
  const std::string nameMap = settings_.options.nameMap ? nameMapJson(work.jobs.front().result) : "";
  output::ModelFiles modelFiles(work.model, prefix, isNamed(to), settings_.table, plan);
  for (size_t index = 0; index < work.jobs.size(); ++index) {
    modelFiles.add(work.model.methods[index], std::move(work.jobs[index].result), work.converted);
  }
  if (settings_.options.nameMap) {
    plan.write({destination_.nameMap, {{.bytes = nameMap}}}, unlessNameMap);
  }
  if (!work.kitConfig.empty()) {
    plan.write({files::join(to, kits::kFileName), {{.bytes = work.kitConfig}}},
               [](const std::string& path) { return kits::isAsWritten(path) ? "" : output::notOurs(path); });
  }
  modelFiles.clearOtherMethods(settings_.options.to);
  output::addSideFiles(sideFiles, to, plan);
  if (!writes || !work.converted.ok()) {
    return;
  }
  output.commit(plan.written(), plan.removed());
  for (const std::string& path : plan.removed()) {
    plan.say(Diagnostic::Severity::Note,
             fmt::format("{} is removed, since it is no part of the new model", pirbridge::quoted(path)));
  }
}

Converted Converter::run(const trees::Member& member, bool writes) {
  Converted converted;
  jobs::guarded(converted.diagnostics, [&] {
    Work work = {member, converted, files::findModel(member.path, settings_.options.to)};
    translate(work);
    if (!converted.ok()) {
      return;
    }
    const std::string folder = files::folderOf(work.model.prefix);
    if (files::isFolder(member.path) || member.isPacked) {
      warnOfDanglingLinks(folder, converted.diagnostics);
    }
    if (!destination_.kit.name.empty()) {
      fitToKit(work, folder);
    }
    std::ranges::for_each(work.jobs, jobs::write);
    work.takeDiagnostics();
    if (!converted.ok()) {
      return;
    }
    converted.target = settings_.runtime == nullptr ? work.jobs.front().result.target : "";
    if (!manner_.recursive && platform::isSpecial(destination_.output)) {
      sendProgramTo(destination_.output, work, writes);
      return;
    }
    const std::string prefix = prefixFor(member, work.model);
    Strings claims;
    for (const files::Method& method : work.model.methods) {
      claims.push_back(output::entryOf(prefix + method.suffix));
      if (const auto owner = owners_.find(claims.back()); owner != owners_.end()) {
        refuse("its output {} is that of {} already; convert it alone, with -o", pirbridge::quoted(prefix),
               pirbridge::quoted(owner->second));
      }
    }
    if (writes || !destination_.output.empty()) {
      place(work, prefix, writes);
    }
    for (const std::string& claim : converted.ok() ? claims : Strings()) {
      owners_.emplace(claim, member.name);
    }
  });
  return converted.ok() ? converted : Converted{{.diagnostics = std::move(converted.diagnostics)}};
}

}  // namespace pirbridge::api
