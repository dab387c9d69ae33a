#include "translator/kits/name_lists.h"

#include <algorithm>

#include "compat/refusal.h"
#include "translator/files/file.h"
#include "translator/kits/characters.h"
#include "translator/kits/yaml_text.h"

namespace pirbridge::kits {
namespace {

constexpr uint64_t kLargestList = uint64_t{4} << 20U;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view kBlanks = " \t";

std::string trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return std::string(text.substr(0, text.find_last_not_of(kBlanks) + 1));
}

Strings linesOf(const std::string& path) {
  const std::string bytes = files::readFile(path, kLargestList);
  std::string_view rest = bytes;
  rest.remove_prefix(rest.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
  Strings lines;
  while (!rest.empty()) {
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    refuseIf(!isUtf8(line) || line.find('\0') != std::string_view::npos,
             "line {} of {} is not UTF-8 text; save the file as UTF-8", lines.size() + 1, pirbridge::quoted(path));
    lines.emplace_back(line);
    rest.remove_prefix(line.size());
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : std::min<size_t>(1, rest.size()));
  }
  return lines;
}

/// A line of blanks alone is the entry for a space.
Strings entriesOf(const std::string& path) {
  Strings entries = linesOf(path);
  for (std::string& entry : entries) {
    if (std::string bare = trimmed(entry); !bare.empty()) {
      entry = std::move(bare);
    }
  }
  return entries;
}

/// A title or a comment would shift every character by one, and the count allows for one line more.
void warnOfWords(const Subject& subject, const Strings& entries) {
  if (const auto word = std::ranges::find_if(entries, isSeveralCharacters); word != entries.end()) {
    subject.warn(fmt::format("line {} of {} is {}, not one character, and counts as an entry",
                             word - entries.begin() + 1, pirbridge::quoted(subject.kit().dictionary),
                             pirbridge::quoted(*word)));
  }
}

/// PaddleClas numbers the lines of its label files: "0 tench".
Strings withoutNumbers(const Strings& lines) {
  Strings names;
  for (const std::string& line : lines) {
    const size_t blank = line.find_first_of(kBlanks);
    if (blank == std::string::npos || line.substr(0, blank) != std::to_string(names.size())) {
      return lines;
    }
    names.push_back(trimmed(line.substr(blank)));
  }
  return names;
}

Strings readLabels(const std::string& path) {
  Strings lines = linesOf(path);
  std::ranges::transform(lines, lines.begin(), trimmed);
  std::erase(lines, "");
  refuseIf(lines.empty(), "{} names no class", pirbridge::quoted(path));
  return withoutNumbers(lines);
}

}  // namespace

Strings readDictionary(const Subject& subject, int64_t classes) {
  const std::string& path = subject.kit().dictionary;
  refuseIf(path.empty(),
           "a recogniser's characters are not in the model; --dictionary names the file that it was trained with "
           "(character_dict_path), which has {} lines, or {} if it reads no spaces",
           classes - 2, classes - 1);
  // The kit puts CTC's blank before the entries and a space after them.
  const auto fits = [&](const Strings& some) {
    return std::ssize(some) == classes - 2 || std::ssize(some) == classes - 1;
  };
  Strings entries = entriesOf(path);
  warnOfWords(subject, entries);
  Strings filled = entries;
  std::erase(filled, "");

  // Training counts an empty line as an entry, but an editor may have added it since.
  const auto firstEmpty = std::ranges::find(entries, "") - entries.begin();
  refuseIf(fits(entries) && fits(filled) && firstEmpty < std::ssize(filled),
           "line {} of {} is empty, and the model fits with it and without; remove it, or put a space there if it was "
           "there in training",
           firstEmpty + 1, pirbridge::quoted(path));
  refuseIf(!fits(entries) && !fits(filled),
           "{} has {} entries, but the model tells {} classes apart and so needs {}, or {} if it reads no spaces",
           pirbridge::quoted(path), filled.size(), classes, classes - 2, classes - 1);
  return fits(filled) ? filled : entries;
}

Strings readTableTags(const Subject& subject, int64_t classes, bool mergesCells) {
  const std::string& path = subject.kit().dictionary;
  refuseIf(path.empty(),
           "a table's tags are not in the model; --dictionary names the file that it was trained with, such as "
           "PaddleOCR's table_structure_dict.txt (28 lines) or table_structure_dict_ch.txt (48); this one needs {}",
           classes - 2);
  Strings tags = linesOf(path);
  for (std::string& tag : tags) {
    // An attribute is joined to "<td", and so begins with one space.
    tag = trimmed(tag);
    if (tag.starts_with("colspan") || tag.starts_with("rowspan")) {
      tag.insert(tag.begin(), ' ');
    }
  }
  std::erase(tags, "");
  const auto has = [&](std::string_view tag) { return std::ranges::find(tags, tag) == tags.end() ? 0 : 1; };
  refuseIf(has("<td>") + has("<td></td>") == 0, "{} has no line <td>, so it is not a table's dictionary",
           pirbridge::quoted(path));
  // The kit adds a start and an end, and to merge it puts <td></td> for <td>.
  const int64_t count = std::ssize(tags) + (mergesCells ? 1 - has("<td></td>") - has("<td>") : 0);
  refuseIf(count != classes - 2, "{} has {} tags, but the model tells {} classes apart and so needs {}",
           pirbridge::quoted(path), count, classes, classes - 2);
  return tags;
}

Strings labelsFor(const Subject& subject, int64_t classes, Strings own, const std::string& ownSource) {
  const bool isGiven = !subject.kit().labels.empty();
  Strings labels = isGiven ? readLabels(subject.kit().labels) : std::move(own);
  if (labels.empty() || classes == kUnknown || std::ssize(labels) == classes) {
    return labels;
  }
  const std::string mismatch =
      fmt::format("{} has {} labels, but the model tells {} classes apart",
                  pirbridge::quoted(isGiven ? subject.kit().labels : ownSource), labels.size(), classes);
  refuseIf(isGiven, "{}", mismatch);
  // An export that did not find its data set lists COCO's 80 classes, and the old kit used the first of them.
  refuseIf(std::ssize(labels) < classes, "{}; --labels names others", mismatch);
  subject.warn(mismatch + "; --labels names others");
  return labels;
}

}  // namespace pirbridge::kits
