#include "translator/output/model_files.h"

#include "compat/quoted.h"
#include "compat/refusal.h"
#include "translator/files/content.h"
#include "translator/files/file.h"
#include "translator/files/pieces.h"
#include "translator/output/seal.h"
#include "translator/output/stamp.h"
#include "translator/pir/json_limits.h"
#include "translator/pir/json_reader.h"
#include "translator/pir/json_writer.h"

namespace pirbridge::output {
namespace {

using Severity = Diagnostic::Severity;

bool holdsBytes(const std::string& path, std::string bytes) {
  const Piece piece = {.bytes = std::move(bytes)};
  return files::isFile(path) && files::fileHolds(path, std::span(&piece, 1));
}

/// The program of the other format at a prefix, which shares `PREFIX.pdiparams`; empty if there is none.
std::string neighbourAt(const std::string& prefix, Format format) {
  const Format other = files::sourceFor(format);
  std::string path = files::withExtension(prefix, files::extensionOf(other));
  // An encrypted or damaged .pdmodel has weights too, but not every .json is a program.
  const bool isProgram =
      other == Format::Legacy ? files::isFile(path) : files::formatOf(files::contentOfFile(path)) == other;
  return isProgram ? path : "";
}

/// The program that reads `PREFIX.pdiparams`, other than the one of `format` at that prefix; empty if there is none.
std::string programThatStays(const std::string& prefix, Format format) {
  const std::string weights = prefix + ".pdiparams";
  std::string neighbour = neighbourAt(prefix, format);
  const bool isAccountedFor = !neighbour.empty() || !files::isFile(weights) || isStamped(weights) ||
                              files::isFile(prefix + std::string(files::extensionOf(format)));
  if (isAccountedFor) {
    return neighbour;
  }
  // A program such as `__model__` takes weights of any name.
  for (const std::string& name : files::filesIn(files::folderOf(prefix))) {
    std::string path = files::join(files::folderOf(prefix), name);
    if (files::formatOf(files::contentOfFile(path)) &&
        (files::prefixOf(path) == prefix || !files::isFile(files::prefixOf(path) + ".pdiparams"))) {
      return path;
    }
  }
  return "";
}

std::string unlessStamped(const std::string& path) { return isStamped(path) ? "" : notOurs(path); }

}  // namespace

ModelFiles::ModelFiles(const files::Model& source, std::string prefix, bool isNamed, const compat::Table& table,
                       Plan& plan)
    : source_(source), prefix_(std::move(prefix)), isNamed_(isNamed), table_(table), plan_(plan) {}

void ModelFiles::add(const files::Method& method, Result translation, Conversion& listed) {
  addWeights(method, translation, listed);
  const std::string path = prefix_ + method.suffix + std::string(files::extensionOf(translation.format));
  addProgram(path, std::move(translation));
  listed.programs.push_back(path);
}

void ModelFiles::addWeights(const files::Method& method, const Result& translation, Conversion& listed) {
  const std::string prefix = prefix_ + method.suffix;
  const std::string path = prefix + ".pdiparams";
  std::string stays = programThatStays(prefix, translation.format);
  // The source's own weights are among the inputs.
  if (files::isSameFile(stays, method.programPath)) {
    stays.clear();
  }
  const auto objection = [&](bool isGivenUp) -> Objection {
    return [&, isGivenUp](const std::string& there) {
      if (!stays.empty()) {
        return fmt::format("{} would be lost: it holds the weights of {}", pirbridge::quoted(there),
                           pirbridge::quoted(stays));
      }
      return isGivenUp ? "" : unlessStamped(there);
    };
  };

  if (translation.hasWeights()) {
    const Piece source = files::wholeFile(method.programPath);
    if (!stays.empty() && !files::isTaken(path) && !files::fileHolds(stays, std::span(&source, 1))) {
      plan_.object(fmt::format("{} would pass for the weights of {}, which is another model", pirbridge::quoted(path),
                               pirbridge::quoted(stays)));
    }
    plan_.write({path, files::piecesOf(translation.weights), true}, objection(isNamed_));
    listed.weights.push_back(path);
    return;
  }
  // A program whose weights are missing would load whatever is there. One without parameters reads none of it.
  if (!translation.weights.empty() || (stays.empty() && isStamped(path) && !plan_.isInput(path))) {
    plan_.remove(path, objection(false));
  }
}

/// The first release did not seal its files. No other program spells PIR exactly as our writer does.
bool ModelFiles::isWrittenByFirstRelease(const std::string& path) const {
  try {
    const std::string text = files::readFile(path, pir::JsonLimits().bytes);
    return pir::writeJson(pir::readJson(text, table_)) == text;
  } catch (const Refusal&) {
    return false;
  }
}

void ModelFiles::addProgram(const std::string& path, Result translation) {
  const bool isSameUnsealed =
      files::isFile(path) && holdsBytes(path, withoutSeal(translation.program, translation.format));
  if (isSameUnsealed && plan_.isInput(path)) {
    return;
  }
  plan_.write({path, {{.bytes = std::move(translation.program)}}}, [&](const std::string& there) {
    return isNamed_ || isSameUnsealed || readSeal(there) || isWrittenByFirstRelease(there) ? "" : notOurs(there);
  });
}

void ModelFiles::removeMethod(const std::string& program, Format format) {
  const std::string prefix = files::withoutExtension(program);
  plan_.remove(program, [](const std::string& /*sealed*/) { return ""; });
  // Without their program, weights that are someone else's join nothing.
  const std::string weights = prefix + ".pdiparams";
  if (isStamped(weights) && neighbourAt(prefix, format).empty() && !plan_.isInput(weights)) {
    plan_.remove(weights, unlessStamped);
  }
}

void ModelFiles::clearOtherMethods(Format format) {
  const std::string folder = files::folderOf(prefix_);
  const std::string stem = files::fileNameOf(prefix_);
  const std::string_view extension = files::extensionOf(format);
  if (!files::isFolder(files::join(folder, "."))) {
    return;
  }
  for (const std::string& name : files::filesIn(folder)) {
    const std::string path = files::join(folder, name);
    if (!name.starts_with(stem + ".") || !name.ends_with(extension) || name.size() == stem.size() + extension.size() ||
        plan_.covers(path) || files::formatOf(files::contentOfFile(path)) != format) {
      continue;
    }
    const std::string suffix = files::withoutExtension(name).substr(stem.size());
    // It may be a method of this very model, which was named by its program file.
    const bool isInSource = !neighbourAt(source_.prefix + suffix, format).empty();
    const bool isBesideSource = isInSource && entryOf(prefix_) == entryOf(source_.prefix);
    if (readSeal(path) == suffix.size() && !isBesideSource && !plan_.isInput(path)) {
      removeMethod(path, format);
    } else if (!isInSource) {
      plan_.say(
          Severity::Warning,
          fmt::format("{} is no part of this model, but Paddle's jit.load takes it for a method; rename or remove it",
                      pirbridge::quoted(path)));
    }
  }
}

}  // namespace pirbridge::output
