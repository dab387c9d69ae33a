#include "compat/loader/draft.h"

#include <algorithm>

#include "compat/loader/invocation.h"

namespace pirbridge::compat {
namespace {

PirOp& ownCopy(Draft& draft, const PirOp& op, const Where& where) {
  if (PirOp* own = draft.pirOps.findOwn(op.name)) {
    return *own;
  }
  PirOp& copy = draft.pirOps.add(draft.arena, op.name, where);
  copy = op;
  std::vector<Ref<Signature>> signatures(op.signatures.begin(), op.signatures.end());
  for (Ref<Signature>& signature : signatures) {
    if (signature) {
      Signature& moved = draft.arena.make(*signature);
      moved.op = &copy;
      if (signature.get() == op.middle.get()) {
        copy.middle = &moved;
      }
      signature = &moved;
    }
  }
  copy.signatures = draft.arena.list(signatures);
  return copy;
}

}  // namespace

bool hasPart(const PirOp& op, std::string_view part) {
  return std::ranges::any_of(op.signatures, [&](const Ref<Signature>& signature) {
    return signature && (signature->takes(part) || signature->results.find(part) != nullptr);
  });
}

Function FunctionNames::parse(Arena& arena, const std::string& text, const Where& where) {
  auto [name, arguments] = readInvocation(text, where);
  if (const Alias* alias = closed ? aliases.find(name) : nullptr) {
    name = alias->replacement.view();
  }
  const auto index = static_cast<size_t>(std::ranges::find(names, name) - names.begin());
  if (index == names.size()) {
    if (closed) {
      where.fail("there is no {} {}", kind, pirbridge::quoted(name));
    }
    names.push_back(name);
  }
  return {static_cast<int>(index), arena.texts(arguments)};
}

const ReleaseEntry& Draft::release(const Node& name) const {
  const auto found = std::ranges::find_if(releases, [&](const auto& each) { return each->name == name.text(); });
  if (found == releases.end()) {
    name.where().fail("there is no release {}", pirbridge::quoted(name.text()));
  }
  return **found;
}

const PirOp& Draft::pirOp(std::string_view name, const Where& where) const {
  const PirOp* op = pirOps.find(name);
  if (op == nullptr) {
    where.fail("there is no PIR op {}", pirbridge::quoted(name));
  }
  return *op;
}

void Draft::amend(std::string_view name, const Where& where, const std::function<void(PirOp&)>& change) {
  const PirOp& named = pirOp(name, where);
  PirOp& op = ownCopy(*this, named.pureTwin ? *named.pureTwin : named, where);
  change(op);
  if (op.inPlaceTwin) {
    PirOp& twin = ownCopy(*this, *op.inPlaceTwin, where);
    op.inPlaceTwin = &twin;
    twin.pureTwin = &op;
    change(twin);
  }
}

}  // namespace pirbridge::compat
