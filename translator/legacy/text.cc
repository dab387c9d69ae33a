#include "translator/legacy/text.h"

#include <fmt/core.h>

#include <algorithm>

#include "translator/pir/type.h"

namespace pirbridge::legacy {
namespace {

std::string showName(std::string_view name) {
  const auto isPlain = [](char c) {
    return c > ' ' && c < 127 && std::string_view("\"#(),:=[\\]").find(c) == std::string_view::npos;
  };
  return !name.empty() && std::all_of(name.begin(), name.end(), isPlain) ? std::string(name) : quoted(name);
}

std::string showType(const Var& var) {
  std::string tensor = var.typed ? show(Type::dense(var.dtype, var.dims)) : "tensor";
  switch (var.kind) {
    case VarKind::Dense:
      return tensor;
    case VarKind::SelectedRows:
      return fmt::format("rows<{}>", tensor);
    case VarKind::TensorArray:
      return fmt::format("array<{}>", tensor);
    case VarKind::StepScopes:
      return "scopes";
    case VarKind::LodRankTable:
      return "rank_table";
    case VarKind::SparseCoo:
      return "sparse";
    case VarKind::FeedMinibatch:
      return "feeds";
    case VarKind::FetchList:
      return "fetches";
    default:
      return fmt::format("kind<{}>", static_cast<int>(var.kind));
  }
}

std::string showVar(const Var& var) {
  std::string text = fmt::format("var {}: {}", showName(var.name), showType(var));
  if (var.persistable) {
    text += " persistable";
  }
  if (var.lodLevel != 0) {
    text += fmt::format(" lod_level={}", var.lodLevel);
  }
  return text;
}

std::string showSlots(std::span<const Slot> slots) {
  std::string text;
  for (const Slot& slot : slots) {
    std::string names;
    for (const Var* var : slot.vars) {
      names += names.empty() ? "" : ", ";
      names += var == nullptr ? "@EMPTY@" : showName(var->name);
    }
    text += text.empty() ? "" : ", ";
    text += showName(slot.name) + "=" + (slot.vars.size() == 1 ? names : "[" + names + "]");
  }
  return text;
}

/// The types that an attribute's spelling does not tell.
bool needsTypeName(LegacyType type) { return type > LegacyType::Bool; }

std::string showOp(const Op& op) {
  std::string text = op.outputs.empty() ? "" : showSlots(op.outputs) + " = ";
  text += fmt::format("{}({})", showName(op.type), showSlots(op.inputs));
  for (const Attr& attr : op.attrs) {
    if (attr.name != "op_callstack") {
      const std::string type = needsTypeName(attr.type) ? fmt::format(":{}", nameOf(attr.type)) : "";
      text += fmt::format(" {}{}={}", showName(attr.name), type, show(attr.value()));
    }
  }
  return text;
}

}  // namespace

std::string toText(const Program& program) {
  std::string text = fmt::format("writer {}\n", showSeries(program.writerVersion()));
  for (size_t index = 0; index < program.blocks.size(); ++index) {
    const Block& block = program.blocks[index];
    if (index > 0) {
      text += fmt::format("block {} parent {}", index, block.parent);
      text += block.forward < 0 ? "\n" : fmt::format(" forward {}\n", block.forward);
    }
    for (const Var* var : block.vars) {
      text += showVar(*var) + "\n";
    }
    for (const Op& op : block.ops) {
      text += showOp(op) + "\n";
    }
  }
  return text;
}

}  // namespace pirbridge::legacy
