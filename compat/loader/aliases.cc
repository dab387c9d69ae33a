// The `aliases` section: what the function names in users' rule files stand for, where the function has gone.

#include "compat/loader/aliases.h"

#include <fmt/ranges.h>

#include "compat/loader/invocation.h"

namespace pirbridge::compat {
namespace {

/// `...` in an alias's words stands for the arguments that the former rewrite was given.
Words wordsOf(const Alias& alias, const Strings& arguments, const Where& where) {
  constexpr std::string_view kArguments = "...";
  RuleFile file = {fmt::format("the alias {}", alias.name.view()), std::string(alias.replacement.view())};
  if (const size_t at = file.text.find(kArguments); at != std::string::npos) {
    file.text.replace(at, kArguments.size(), fmt::format("{}", fmt::join(arguments, ", ")));
  }
  return readReplacement(Node::parse(file), where);
}

FunctionNames& functionsOf(Draft& draft, const Field& kind) {
  if (kind.key == "rewrite") {
    return draft.rewrites;
  }
  if (kind.key == "reverse") {
    return draft.reverse;
  }
  if (kind.key == "decomposition") {
    return draft.decompositions;
  }
  if (kind.key != "infermeta") {
    kind.failUnknown();
  }
  return draft.infermeta;
}

}  // namespace

void loadAliases(Draft& draft, const Node& section) {
  for (const Field& kind : section.fields()) {
    FunctionNames& functions = functionsOf(draft, kind);
    for (const Field& field : kind.value.fields()) {
      Alias& alias = functions.aliases.add(draft.arena, field.key, field.where);
      alias.replacement = draft.arena.text(field.value.text());
      const std::string function =
          alias.givesWords() ? wordsOf(alias, {}, field.where).rewrite.value_or("") : field.value.text();
      // The function must be linked even if no built-in entry names it.
      if (!function.empty()) {
        functions.parse(draft.arena, function, field.where);
      }
    }
  }
}

void replaceFormerRewrite(const Draft& draft, Words& words) {
  const Invocation former = readInvocation(*words.rewrite, words.where);
  const Alias* alias = draft.rewrites.aliases.find(former.name);
  if (!draft.rewrites.closed || alias == nullptr || !alias->givesWords()) {
    return;
  }
  const Words replacement = wordsOf(*alias, former.arguments, words.where);
  words.rewrite.reset();
  words.to = replacement.to ? replacement.to : words.to;
  words.inheritAll(replacement);
}

}  // namespace pirbridge::compat
