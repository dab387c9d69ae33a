#include "translator/files/weights.h"

#include <algorithm>
#include <map>

#include "compat/refusal.h"
#include "translator/files/checkpoint.h"
#include "translator/files/content.h"
#include "translator/files/foreign.h"
#include "translator/files/paths.h"
#include "translator/platform/names.h"

namespace pirbridge::files {
namespace {

Record readRecordOf(const SavedVar& var, Cursor& cursor) {
  try {
    return readRecord(cursor, var.declared.kind);
  } catch (const Refusal& refusal) {
    refuse("{}, in the record of {}: {}", cursor.source().name(), pirbridge::quoted(var.name), refusal.what());
  }
}

/// A weightless model that was converted in place has a file that holds only the placeholder.
bool holdsOnlyPlaceholder(const Source& source) {
  const std::string placeholder = placeholderRecord().pieces.front().bytes;
  return source.head(placeholder.size() + 1) == placeholder;
}

std::vector<Record> readCombined(const Source& source, std::span<const SavedVar> saved) {
  std::vector<Record> records;
  records.reserve(saved.size());
  Cursor cursor(source);
  for (const SavedVar& var : saved) {
    if (cursor.remaining() == 0) {
      refuse("{} holds {} records, but the program saves {} variables; it is cut short or belongs to another model",
             source.name(), records.size(), saved.size());
    }
    records.push_back(readRecordOf(var, cursor));
  }
  if (cursor.remaining() != 0 && !(saved.empty() && holdsOnlyPlaceholder(source))) {
    refuse("{} has {} bytes left after the records of the program's {} variables; it belongs to another model",
           source.name(), cursor.remaining(), saved.size());
  }
  return records;
}

void warnIfNoFileName(const SavedVar& var, std::vector<Diagnostic>& diagnostics) {
  if (platform::storedName(var.name) != var.name) {
    diagnostics.push_back({.severity = Diagnostic::Severity::Warning,
                           .message = "no file can have this name on this system, so the variable's file may have been "
                                      "lost or renamed; give pirbridge the archive that the model came in",
                           .variable = std::string(var.name)});
  }
}

/// Where case is ignored, unpacking leaves one file for the variables `W` and `w`.
void requireTwoFiles(const std::string& first, const std::string& second) {
  refuseIf(first != second && isSameFile(first, second),
           "{} and {} are one file here, but hold two variables; convert the model where case counts in file names",
           pirbridge::quoted(first), pirbridge::quoted(second));
}

void readFolder(const std::string& folder, std::span<const SavedVar> saved, StoredWeights& stored) {
  std::map<std::string, std::string> readAs;
  stored.records.resize(saved.size());
  for (size_t index = 0; index < saved.size(); ++index) {
    const SavedVar& var = saved[index];
    const std::string path = placeBelow(folder, var.name);
    if (!isTaken(path) || isFolder(path)) {
      warnIfNoFileName(var, stored.diagnostics);
      continue;
    }
    if (const auto [first, isNew] = readAs.emplace(platform::comparable(path), path); !isNew) {
      requireTwoFiles(first->second, path);
    }
    const Source source = Source::open(path);
    Cursor cursor(source);
    stored.records[index] = readRecordOf(var, cursor);
    if (cursor.remaining() != 0) {
      refuse("{} has {} bytes left after its record", source.name(), cursor.remaining());
    }
    stored.paths.push_back(path);
  }
}

/// `P.pdparams` has the parameters, and `P.pdopt` every other persistable variable.
void readCheckpoints(const std::string& path, std::span<const SavedVar> saved, StoredWeights& stored) {
  stored.paths = {path};
  if (const std::string state = withExtension(withoutExtension(path), ".pdopt"); state != path && isFile(state)) {
    stored.paths.push_back(state);
  }
  stored.records.resize(saved.size());
  for (const std::string& file : stored.paths) {
    readCheckpoint(file, saved, stored.records);
  }
}

Ints withoutOnes(Ints dims) {
  dims.eraseIf([](int64_t dim) { return dim == 1; });
  return dims;
}

double elementCount(const Ints& dims) {
  double count = 1;
  for (const int64_t dim : dims) {
    count *= static_cast<double>(dim);
  }
  return count;
}

/// The old loader believed the record, so its type wins. But records carry no names, and another size is the only sign
/// that the file belongs to another model.
void compare(const SavedVar& var, const Type& stored, std::vector<Diagnostic>& diagnostics) {
  const Ints& declared = var.declared.dims;
  const bool open = std::any_of(declared.begin(), declared.end(), [](int64_t dim) { return dim <= 0; });
  if (stored.kind != Type::Kind::Dense || stored.dims == declared || declared.empty() || open ||
      withoutOnes(stored.dims) == withoutOnes(declared)) {
    return;
  }
  // Exporters declare [1] for state whose size they do not know, such as quantisation scales.
  const bool usable = elementCount(declared) == 1 || elementCount(declared) == elementCount(stored.dims);
  diagnostics.push_back(
      {.severity = usable ? Diagnostic::Severity::Warning : Diagnostic::Severity::Error,
       .message = fmt::format("the program declares {}, but the weights hold {}; {}", show(var.declared), show(stored),
                              usable ? "the weights decide" : "they belong to another model"),
       .variable = std::string(var.name)});
}

}  // namespace

StoredWeights readWeights(const WeightsPlace& place, std::span<const SavedVar> saved) {
  StoredWeights stored;
  if (place.bytes) {
    stored.records = readCombined(Source::over(*place.bytes), saved);
  } else if (isFolder(place.path)) {
    readFolder(place.path, saved, stored);
  } else if (contentOfFile(place.path) == Content::Pickle) {
    readCheckpoints(place.path, saved, stored);
  } else {
    refuseIfForeign(place.path);
    stored.records = readCombined(Source::open(place.path), saved);
    stored.paths.push_back(place.path);
  }
  for (size_t index = 0; index < saved.size(); ++index) {
    compare(saved[index], stored.records[index].type, stored.diagnostics);
  }
  return stored;
}

}  // namespace pirbridge::files
