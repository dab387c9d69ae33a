#include "compat/loader/words.h"

#include <algorithm>
#include <array>

#include "compat/loader/version.h"

namespace pirbridge::compat {
namespace {

enum class Level : uint8_t { Forward, Backward, Variant };

struct PairWord {
  std::string_view key;
  Pairs Words::* member;
  bool holdsNames;
};

constexpr auto kPairWords = std::to_array<PairWord>({
    {"inputs", &Words::inputs, true},
    {"outputs", &Words::outputs, true},
    {"attrs", &Words::attrs, true},
    {"attr_aliases", &Words::attrAliases, true},
    {"forward", &Words::forward, true},
    {"fallback", &Words::fallback, true},
    {"same_as", &Words::sameAs, true},
    {"shape_of", &Words::shapeOf, true},
    {"lod_of", &Words::lodOf, true},
    {"set", &Words::set, false},
    {"defaults", &Words::defaults, false},
    {"require", &Words::require, false},
});

Pairs readPairs(const Node& node, bool holdsNames) {
  Pairs pairs;
  for (const Field& field : node.fields()) {
    if (!holdsNames && field.value.isNull()) {
      field.where.fail("{} needs a value", pirbridge::quoted(field.key));
    }
    const bool isName = holdsNames && !field.value.isNull();
    pairs.push_back({field.key, isName ? Attribute(field.value.text()) : field.value.value(), field.where});
  }
  return pairs;
}

bool readFlag(const Field& field) {
  const std::string text = field.value.text();
  if (text != "true" && text != "false") {
    field.where.fail("{} is `true` or `false`", pirbridge::quoted(field.key));
  }
  return text == "true";
}

std::vector<ConditionWords> readConditions(const Node& node) {
  // In the order of Condition::Test.
  constexpr std::array<std::string_view, 4> kSlotTests = {"has", "lacks", "sparse", "array"};
  std::vector<ConditionWords> conditions;
  for (const Field& field : node.fields()) {
    if (const auto test = std::ranges::find(kSlotTests, field.key); test != kSlotTests.end()) {
      for (const std::string& slot : field.value.texts()) {
        conditions.push_back({static_cast<Condition::Test>(test - kSlotTests.begin()), slot, {}});
      }
    } else if (field.key == "attrs") {
      for (const Pair& pair : readPairs(field.value, false)) {
        conditions.push_back({Condition::Test::Equals, pair.key, pair.value});
      }
    } else if (field.key == "reader") {
      if (field.value.text() != "onnx") {
        field.value.where().fail("the only reader is onnx");
      }
      conditions.push_back({Condition::Test::ForOnnx, "", {}});
    } else if (field.key == "writer_before") {
      conditions.push_back({Condition::Test::WriterBefore, "", readVersion(field.value.text(), field.value.where())});
    } else {
      field.failUnknown();
    }
  }
  return conditions;
}

Words readWords(const Node& node, Level level);

std::vector<Words> readAll(const Node& list, Level level) {
  constexpr size_t kMostNested = 32;
  const std::vector<Node> items = list.items();
  if (items.size() > kMostNested) {
    list.where().fail("an entry may have at most {} variants, and as many gradients", kMostNested);
  }
  std::vector<Words> entries;
  entries.reserve(items.size());
  for (const Node& item : items) {
    entries.push_back(readWords(item, level));
  }
  return entries;
}

void readWord(const Field& field, Level level, Words& words) {
  const std::string& key = field.key;
  const bool isVariant = level == Level::Variant;
  if (const auto word = std::ranges::find(kPairWords, key, &PairWord::key); word != kPairWords.end()) {
    words.*word->member = readPairs(field.value, word->holdsNames);
  } else if (key == "op" && !isVariant) {
    words.op = field.value.text();
  } else if (key == "like" && !isVariant) {
    words.like = field.value.text();
  } else if (key == "to") {
    words.to = field.value.text();
  } else if (key == "rewrite") {
    words.rewrite = field.value.text();
  } else if (key == "infermeta") {
    words.infermeta = field.value.text();
  } else if (key == "reverse" && level != Level::Backward) {
    words.reverse = field.value.text();
  } else if (key == "keep") {
    words.keep = field.value.texts();
  } else if (key == "broadcast") {
    words.broadcast = readFlag(field);
  } else if (key == "ignore") {
    words.ignore = field.value.texts();
  } else if (key == "effect") {
    if (field.value.text() != "ordered") {
      field.where.fail("the only effect is `ordered`");
    }
    words.ordered = true;
  } else if (key == "refuse") {
    words.refusal = field.value.text();
  } else if (key == "limits") {
    words.limits = field.value.text();
  } else if (key == "when" && isVariant) {
    words.when = readConditions(field.value);
  } else if (key == "variants" && !isVariant) {
    words.variants = readAll(field.value, Level::Variant);
  } else if (key == "backward" && level == Level::Forward) {
    words.backward = readAll(field.value, Level::Backward);
  } else {
    field.failUnknown();
  }
}

Words readWords(const Node& node, Level level) {
  Words words;
  words.where = node.where();
  if (level == Level::Backward && !node.isMap()) {
    words.op = node.text();
  } else {
    for (const Field& field : node.fields()) {
      readWord(field, level, words);
    }
  }
  if (level == Level::Variant ? words.when.empty() : words.op.empty()) {
    words.where.fail(level == Level::Variant ? "a variant needs `when`" : "an entry needs `op`");
  }
  return words;
}

void inheritPairs(Pairs& own, const Pairs& from) {
  for (const Pair& pair : from) {
    if (findPair(own, pair.key) == nullptr) {
      own.push_back(pair);
      own.back().inherited = true;
    }
  }
}

}  // namespace

const Pair* findPair(const Pairs& pairs, std::string_view key) {
  const auto found = std::ranges::find(pairs, key, &Pair::key);
  return found == pairs.end() ? nullptr : &*found;
}

void Words::inheritNames(const Words& from) {
  for (const auto member : {&Words::attrs, &Words::attrAliases, &Words::set, &Words::defaults, &Words::require}) {
    inheritPairs(this->*member, from.*member);
  }
  ignore.insert(ignore.end(), from.ignore.begin(), from.ignore.end());
}

void Words::inheritAll(const Words& from) {
  inheritNames(from);
  for (const auto member : {&Words::inputs, &Words::outputs, &Words::forward, &Words::fallback, &Words::sameAs,
                            &Words::shapeOf, &Words::lodOf}) {
    inheritPairs(this->*member, from.*member);
  }
  keep = keep.empty() ? from.keep : keep;
  broadcast = broadcast ? broadcast : from.broadcast;
  rewrite = rewrite ? rewrite : from.rewrite;
  limits = limits.empty() ? from.limits : limits;
  ordered = ordered || from.ordered;
}

Words readEntry(const Node& node) { return readWords(node, Level::Forward); }

Words readReplacement(const Node& node, const Where& user) {
  Words words;
  for (const Field& field : node.fields()) {
    readWord(field, Level::Variant, words);
  }
  words.where = user;
  for (const PairWord& word : kPairWords) {
    for (Pair& pair : words.*word.member) {
      pair.where = user;
    }
  }
  return words;
}

}  // namespace pirbridge::compat
