#include "translator/api/wording.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>

#include "translator/forward/environment/stale_declarations.h"

namespace pirbridge::api {
namespace {

/// An option in the structs of pirbridge.h and c_api.h. An option that they lack goes by its name.
struct StructFields {
  std::string_view flag;
  std::string_view cpp;
  std::string_view c;
};

constexpr std::string_view kToLegacy = "--to legacy";
constexpr auto kStructFields = std::to_array<StructFields>({
    {kToLegacy, "Format::Legacy", "to_legacy"},
    {"--to", "Options::to", "to_legacy"},
    {"--target", "Options::target", "target"},
    {"--weights", "Options::weights", "weights"},
    {"--fetch", "Options::fetches", "fetches"},
    {"--inference", "Options::inference", "inference"},
    {"--feed", "Options::feeds", "feeds"},
    {"--strict", "Options::strict", "strict"},
    {"--for-onnx", "Options::forOnnx", "for_onnx"},
    {"--fold-shapes", "Options::foldShapes", "fold_shapes"},
    {"--rules", "Options::ruleFiles", "rule_files"},
    {"-o", "Destination::output", "output"},
    {"--name-map", "Destination::nameMap", "name_map"},
    {"--kit", "Kit::name", "kit"},
    {"--role", "Kit::role", "role"},
    {"--dictionary", "Kit::dictionary", "dictionary"},
    {"--labels", "Kit::labels", "labels"},
    {"--image-size", "Kit::imageSize", "image_size"},
    {"--force", "Manner::force", "PIRBRIDGE_FORCE"},
    {"--recursive", "Manner::recursive", "PIRBRIDGE_RECURSIVE"},
});

/// What the command has and no option stands for.
constexpr auto kPhrases = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"--verbose", "the full result"},
    {"`pirbridge inspect --ir`", "`inspect` with `ir`"},
});

bool isInWord(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
         letter == '-' || letter == '_' || letter == '/';
}

/// Removes `words` from the start of the text, unless they are only the start of a longer word or of a file's name.
bool takeWords(std::string_view& text, std::string_view words) {
  if (words.empty() || !text.starts_with(words)) {
    return false;
  }
  const std::string_view rest = text.substr(words.size());
  const std::string_view next = rest.substr(rest.starts_with('.') ? 1 : 0);
  if (!next.empty() && isInWord(next.front())) {
    return false;
  }
  text = rest;
  return true;
}

std::string_view spellingOf(std::string_view flag, std::string_view name, Naming naming) {
  const auto fields = std::ranges::find(kStructFields, flag, &StructFields::flag);
  if (naming == Naming::Names || fields == kStructFields.end()) {
    return name;
  }
  return naming == Naming::CppFields ? fields->cpp : fields->c;
}

/// The value that follows a flag; nothing for a placeholder, or if no value follows.
std::string_view takeValue(std::string_view& text, const Option& option) {
  for (const std::string& choice : option.choices) {
    if (takeWords(text, " " + choice)) {
      return choice;
    }
  }
  takeWords(text, " NAME");
  return {};
}

/// Removes the flag with which the text starts, and gives what takes its place.
std::optional<std::string> takeFlag(std::string_view& text, Naming naming) {
  for (const auto& [words, replacement] : kPhrases) {
    if (takeWords(text, words)) {
      return std::string(replacement);
    }
  }
  if (takeWords(text, kToLegacy)) {
    return fmt::format("`{}`", spellingOf(kToLegacy, "to=\"legacy\"", naming));
  }
  for (const Option& option : allOptions()) {
    if (takeWords(text, option.flag)) {
      const std::string_view choice = takeValue(text, option);
      const std::string value = choice.empty() ? "" : fmt::format("=\"{}\"", choice);
      return fmt::format("`{}{}`{}", spellingOf(option.flag, option.name, naming), value,
                         text.starts_with(" --") ? " plus" : "");
    }
  }
  return {};
}

/// The size of the quoted text at the start, with its quotes. 1 for a quote that its line does not close.
size_t quotedSize(std::string_view text) {
  for (size_t index = 1; index < text.size() && text[index] != '\n'; index += text[index] == '\\' ? 2 : 1) {
    if (text[index] == '"') {
      return index + 1;
    }
  }
  return 1;
}

/// Removes one letter, or all of a quoted text, and gives it.
std::string_view takeText(std::string_view& text) {
  const std::string_view taken = text.substr(0, text.front() == '"' ? quotedSize(text) : 1);
  text.remove_prefix(taken.size());
  return taken;
}

}  // namespace

std::vector<Mention> flagsNamedIn(std::string_view message) {
  std::vector<Mention> mentions;
  for (bool startsWord = true; !message.empty();) {
    for (const Option& option : allOptions()) {
      if (startsWord && takeWords(message, option.flag)) {
        mentions.push_back({option.flag, takeValue(message, option)});
      }
    }
    startsWord = !message.empty() && !isInWord(takeText(message).back());
  }
  return mentions;
}

std::string withOptionNames(std::string_view message, Naming naming) {
  std::string text;
  while (!message.empty()) {
    const bool mayBeFlag = (message.front() == '-' || message.front() == '`') &&
                           (text.empty() || text.back() == ' ' || text.back() == '(');
    if (const std::optional<std::string> name = mayBeFlag ? takeFlag(message, naming) : std::nullopt) {
      text += *name;
      continue;
    }
    text += takeText(message);
  }
  return text;
}

void present(std::vector<Diagnostic>& diagnostics, const Request& request) {
  if (request.brief) {
    std::erase_if(diagnostics, isDetail);
  }
  if (request.flagsInMessages) {
    return;
  }
  for (Diagnostic& diagnostic : diagnostics) {
    // An old model may have a thousand notes, and few messages have a flag.
    if (diagnostic.message.find('-') != std::string::npos) {
      diagnostic.message = withOptionNames(diagnostic.message, request.naming);
    }
  }
}

}  // namespace pirbridge::api
