// The sections that describe PIR ops: `signatures`, `patched` and `infermeta`.

#include <algorithm>
#include <array>
#include <climits>
#include <optional>

#include "compat/loader/draft.h"

namespace pirbridge::compat {
namespace {

// In the order of ValueKind and AttrKind.
constexpr std::array<std::string_view, 6> kValueKinds = {"", "list", "intarray", "scalar", "rows", "array"};
constexpr std::array<std::string_view, 16> kAttrKinds = {
    "bool",   "i32",      "i64",  "f32",  "f64",  "str",  "dtype", "place",
    "scalar", "intarray", "i32s", "i64s", "f32s", "f64s", "strs",  "scalars",
};
// Calls and lowerings keep one bit for each.
constexpr size_t kMostValues = 64;

/// One release's facts about an op.
struct Form {
  Signature signature;
  std::vector<std::pair<std::string, Where>> inPlace;
  bool hasTwin = false;
};

std::pair<std::string, std::string> splitAt(const std::string& word, char separator) {
  const size_t at = word.find(separator);
  return {word.substr(0, at), at == std::string::npos ? "" : word.substr(at + 1)};
}

template <typename Kind, size_t N>
Kind kindNamed(const std::array<std::string_view, N>& names, const std::string& name, const Where& where) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) {
    where.fail("unknown kind {}", pirbridge::quoted(name));
  }
  return static_cast<Kind>(found - names.begin());
}

List<ValueSpec> readValues(Arena& arena, const Node& node) {
  std::vector<ValueSpec> values;
  for (std::string word : node.words()) {
    const bool optional = word.ends_with('?');
    word.resize(word.size() - (optional ? 1 : 0));
    const auto [name, kind] = splitAt(word, ':');
    values.push_back({arena.text(name), kindNamed<ValueKind>(kValueKinds, kind, node.where()), optional});
  }
  if (values.size() > kMostValues) {
    node.where().fail("an op may have at most {} operands, and as many results", kMostValues);
  }
  return arena.list(values);
}

List<AttrSpec> readAttrs(Arena& arena, const Node& node) {
  std::vector<AttrSpec> attrs;
  for (const std::string& word : node.words()) {
    const auto [name, kind] = splitAt(word, ':');
    attrs.push_back({arena.text(name), kindNamed<AttrKind>(kAttrKinds, kind, node.where())});
  }
  return arena.list(attrs);
}

uint32_t readDTypes(const Node& node) {
  uint32_t bits = 0;
  for (const std::string& word : node.words()) {
    bits |= 1U << static_cast<unsigned>(parseDType(word, node.where()));
  }
  return bits;
}

/// False if the field is not one that may differ between releases.
bool readFormField(Arena& arena, const Field& field, Form& form) {
  if (field.key == "operands") {
    form.signature.operands = readValues(arena, field.value);
  } else if (field.key == "attrs") {
    form.signature.attrs = readAttrs(arena, field.value);
  } else if (field.key == "results") {
    form.signature.results = readValues(arena, field.value);
  } else if (field.key == "inplace") {
    form.inPlace.clear();
    for (const std::string& word : field.value.words()) {
      form.inPlace.emplace_back(word, field.where);
    }
  } else if (field.key == "twin") {
    form.hasTwin = field.value.text() == "true";
  } else if (field.key == "key") {
    form.signature.key = arena.text(field.value.text());
  } else if (field.key == "cpu") {
    form.signature.cpuDTypes = readDTypes(field.value);
  } else {
    return false;
  }
  return true;
}

List<InPlace> resolveInPlace(Arena& arena, const Form& form) {
  std::vector<InPlace> pairs;
  for (const auto& [word, where] : form.inPlace) {
    const auto [result, operand] = splitAt(word, '=');
    const InPlace pair{form.signature.results.indexOf(result), form.signature.operands.indexOf(operand)};
    if (pair.result < 0 || pair.operand < 0) {
      where.fail("{} is not `result=operand`", pirbridge::quoted(word));
    }
    pairs.push_back(pair);
  }
  return arena.list(pairs);
}

bool listsRelease(const std::string& text, const ReleaseEntry& release) {
  return fmt::format(" {} ", text).find(fmt::format(" {} ", release.name.view())) != std::string::npos;
}

/// Whether a file spells an op alike under both signatures.
bool isSpelledAlike(const Signature& a, const Signature& b) {
  const auto same = [](const auto& x, const auto& y) { return x.name == y.name.view() && x.kind == y.kind; };
  return std::ranges::equal(a.operands, b.operands, same) && std::ranges::equal(a.attrs, b.attrs, same) &&
         std::ranges::equal(a.results, b.results, same);
}

bool takesAllOf(const Signature& signature, const Signature& other) {
  const auto isTaken = [&](const auto& spec) { return signature.takes(spec.name); };
  return std::ranges::all_of(other.operands, isTaken) && std::ranges::all_of(other.attrs, isTaken);
}

/// `forms` is by the releases' positions.
void setSignatures(Arena& arena, PirOp& op, const std::vector<std::optional<Form>>& forms) {
  std::vector<Ref<Signature>> signatures(forms.size());
  const Signature* oldest = nullptr;
  op.portable = true;
  for (size_t position = 0; position < forms.size(); ++position) {
    const std::optional<Form>& form = forms[position];
    if (!form) {
      op.portable = false;
      continue;
    }
    Signature& signature = arena.make(form->signature);
    signature.op = &op;
    signature.inPlace = resolveInPlace(arena, *form);
    signatures[position] = &signature;
    const auto isAlike = [&](const Ref<Signature>& other) { return other && isSpelledAlike(*other, signature); };
    signature.spelling = static_cast<int>(std::ranges::find_if(signatures, isAlike) - signatures.begin());
    op.portable = op.portable && signature.spelling == 0;
    oldest = oldest == nullptr ? &signature : oldest;
    if (takesAllOf(signature, *oldest)) {
      op.middle = &signature;
    }
  }
  op.signatures = arena.list(signatures);
}

/// The releases that have an op.
struct Lifetime {
  int since = 0;
  int until = INT_MAX;
  /// If not empty, only these.
  std::string listed;

  bool includes(const ReleaseEntry& release) const {
    return since <= release.position && release.position <= until && (listed.empty() || listsRelease(listed, release));
  }
};

/// `differences` are the fields `in 3.0 3.1`, which say what older releases have instead.
Form formIn(Arena& arena, const ReleaseEntry& release, Form newest, const std::vector<Field>& differences) {
  for (const Field& difference : differences) {
    for (const Field& field : difference.value.fields()) {
      if (listsRelease(difference.key, release) && field.key != "infer" && !readFormField(arena, field, newest)) {
        field.failUnknown();
      }
    }
  }
  return newest;
}

void addTwin(Draft& draft, PirOp& op, std::vector<std::optional<Form>> forms, const Where& where) {
  std::ranges::replace_if(forms, [](const auto& form) { return form && !form->hasTwin; }, std::nullopt);
  if (std::ranges::none_of(forms, [](const auto& form) { return form.has_value(); })) {
    return;
  }
  PirOp& twin = draft.pirOps.add(draft.arena, std::string(op.name.view()) + "_", where);
  twin.pureTwin = &op;
  twin.infermeta = op.infermeta;
  twin.traits = op.traits;
  twin.overwrites = true;
  op.inPlaceTwin = &twin;
  setSignatures(draft.arena, twin, forms);
}

void loadSignature(Draft& draft, const Field& entry) {
  if (draft.pirOps.find(entry.key) != nullptr && draft.pirOps.findOwn(entry.key) == nullptr) {
    entry.where.fail("the PIR op {} already has a signature", pirbridge::quoted(entry.key));
  }
  // The PIR writer escapes only the names of custom ops.
  if (!entry.key.starts_with("custom_op.") &&
      std::string(pirbridge::quoted(entry.key)).size() != entry.key.size() + 2) {
    entry.where.fail("{} cannot be the name of one of Paddle's ops", pirbridge::quoted(entry.key));
  }
  PirOp& op = draft.pirOps.add(draft.arena, entry.key, entry.where);
  op.overwrites = entry.key.ends_with('_');
  if (entry.key.ends_with("_grad") || entry.key.ends_with("_grad_sr")) {
    op.traits = 1U << static_cast<unsigned>(Trait::Gradient);
  }
  Form newest;
  Lifetime lifetime;
  std::vector<Field> differences;
  for (const Field& field : entry.value.fields()) {
    if (field.key == "since") {
      lifetime.since = draft.release(field.value).position;
    } else if (field.key == "until") {
      lifetime.until = draft.release(field.value).position;
    } else if (field.key == "releases") {
      lifetime.listed = field.value.text();
    } else if (field.key == "infer") {
      op.infermeta = draft.infermeta.parse(draft.arena, field.value.text(), field.where);
    } else if (field.key == "variadic") {
      op.variadic = field.value.text() == "true";
    } else if (field.key.starts_with("in ")) {
      differences.push_back(field);
    } else if (!readFormField(draft.arena, field, newest)) {
      field.failUnknown();
    }
  }
  std::vector<std::optional<Form>> forms(draft.releases.size());
  for (const Ref<ReleaseEntry>& release : draft.releases) {
    if (lifetime.includes(*release)) {
      forms[release->position] = formIn(draft.arena, *release, newest, differences);
    }
  }
  setSignatures(draft.arena, op, forms);
  if (!op.middle) {
    entry.where.fail("no release has the PIR op {}", pirbridge::quoted(entry.key));
  }
  addTwin(draft, op, std::move(forms), entry.where);
}

}  // namespace

void loadSignatures(Draft& draft, const Node& section) {
  for (const Field& entry : section.fields()) {
    loadSignature(draft, entry);
  }
}

void loadPatched(Draft& draft, const Node& section) {
  for (const Node& name : section.items()) {
    // Paddle does not patch the in-place twins.
    draft.amend(name.text(), name.where(), [](PirOp& op) { op.portable = op.portable || !op.pureTwin; });
  }
}

void setInfermeta(Draft& draft, const std::string& pirOp, const std::string& function, const Where& where) {
  const Function parsed = draft.infermeta.parse(draft.arena, function, where);
  const auto& [text, first] = draft.typedBy.try_emplace(pirOp, function, where).first->second;
  if (text != function) {
    where.fail("{} is already typed by {}, at {}:{}", pirbridge::quoted(pirOp), text, first.file, first.line);
  }
  draft.amend(pirOp, where, [&](PirOp& op) { op.infermeta = parsed; });
}

void loadInfermeta(Draft& draft, const Node& section) {
  for (const Field& field : section.fields()) {
    for (const Node& name : field.value.items()) {
      setInfermeta(draft, name.text(), field.key, name.where());
    }
  }
}

void loadReverse(Draft& draft, const Node& section) {
  for (const Field& field : section.fields()) {
    const Function function = draft.reverse.parse(draft.arena, field.key, field.where);
    for (const Node& name : field.value.items()) {
      if (!draft.reverse.closed && draft.pirOp(name.text(), name.where()).reverse) {
        name.where().fail("{} already has a reverse rewrite", pirbridge::quoted(name.text()));
      }
      draft.amend(name.text(), name.where(), [&](PirOp& op) { op.reverse = function; });
    }
  }
}

}  // namespace pirbridge::compat
