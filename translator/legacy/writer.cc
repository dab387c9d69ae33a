#include "translator/legacy/writer.h"

#include <algorithm>
#include <protozero/pbf_writer.hpp>

#include "compat/refusal.h"
#include "translator/legacy/limits.h"

namespace pirbridge::legacy {
namespace {

using protozero::pbf_writer;

/// For the mark of its writer, which a program gets last.
constexpr size_t kSealBytes = 128;

void requireAtMost(size_t limit, size_t count, std::string_view what) {
  refuseIf(count > limit, "the legacy program would have {} {}; the limit is {}", count, what, limit);
}

void checkLimits(const Program& program) {
  requireAtMost(kMostBlocks, program.blocks.size(), "blocks");
  requireAtMost(kMostVars, program.vars.size(), "variables");
  requireAtMost(kMostOpVersions, program.opVersions.size(), "op versions");
  std::vector<size_t> depths;
  size_t ops = 0;
  size_t mentions = 0;
  for (const Block& block : program.blocks) {
    depths.push_back(block.parent >= 0 && block.parent < depths.size() ? depths[block.parent] + 1 : 0);
    ops += block.ops.size();
    for (const Op& op : block.ops) {
      requireAtMost(kMostAttrs, op.attrs.size(), "attributes in one op");
      for (const std::span<const Slot> slots : {op.inputs, op.outputs}) {
        requireAtMost(kMostSlots, slots.size(), "input or output slots in one op");
        for (const Slot& slot : slots) {
          mentions += slot.vars.size();
        }
      }
    }
  }
  requireAtMost(kDeepestBlock, depths.empty() ? 0 : std::ranges::max(depths), "levels of nested blocks");
  requireAtMost(kMostOps, ops, "ops");
  requireAtMost(kMostMentions, mentions, "variables in the slots of its ops");
}

void addText(pbf_writer& message, protozero::pbf_tag_type field, std::string_view text) {
  message.add_bytes(field, text.data(), text.size());
}

void writeVarType(pbf_writer type, const Var& var) {
  type.add_enum(1, static_cast<int32_t>(var.kind));
  if (!var.typed) {
    return;
  }
  const std::string tensor = writeTensorDesc(var.dtype, var.dims);
  if (var.kind == VarKind::SelectedRows) {
    type.add_message(2, tensor);
  } else if (var.kind == VarKind::Dense || var.kind == VarKind::TensorArray) {
    pbf_writer withLod(type, var.kind == VarKind::Dense ? 3 : 4);
    withLod.add_message(1, tensor);
    withLod.add_int32(2, var.lodLevel);
  }
}

void writeVar(pbf_writer message, const Var& var) {
  refuseIf(var.name == "@EMPTY@", "no legacy variable can be named @EMPTY@, which stands for none");
  addText(message, 1, var.name);
  writeVarType(pbf_writer(message, 2), var);
  message.add_bool(3, var.persistable);
  message.add_bool(4, var.needCheckFeed);
  message.add_bool(5, var.isParameter);
  message.add_bool(6, var.stopGradient);
}

void writeSlot(pbf_writer message, const Slot& slot) {
  addText(message, 1, slot.name);
  for (const Var* var : slot.vars) {
    addText(message, 2, var == nullptr ? "@EMPTY@" : var->name);
  }
}

void writeOp(pbf_writer message, const Op& op) {
  for (const Slot& slot : op.inputs) {
    writeSlot(pbf_writer(message, 1), slot);
  }
  for (const Slot& slot : op.outputs) {
    writeSlot(pbf_writer(message, 2), slot);
  }
  addText(message, 3, op.type);
  for (const Attr& attr : op.attrs) {
    addText(message, 4, attr.encoded);
  }
}

void writeBlock(pbf_writer message, const Block& block, int index) {
  message.add_int32(1, index);
  message.add_int32(2, block.parent);
  for (const Var* var : block.vars) {
    writeVar(pbf_writer(message, 3), *var);
  }
  for (const Op& op : block.ops) {
    writeOp(pbf_writer(message, 4), op);
  }
  if (block.forward >= 0) {
    message.add_int32(5, block.forward);
  }
}

void writeOpVersions(pbf_writer map, const std::vector<OpVersion>& versions) {
  for (const OpVersion& version : versions) {
    pbf_writer pair(map, 1);
    addText(pair, 1, version.op);
    pbf_writer(pair, 2).add_int32(1, version.version);
  }
}

}  // namespace

std::string writeTensorDesc(DType dtype, const Ints& dims) {
  std::string bytes;
  pbf_writer message(bytes);
  message.add_enum(1, legacyCodeOf(dtype));
  for (const int64_t dim : dims) {
    message.add_int64(2, dim);
  }
  return bytes;
}

std::string writeProgram(const Program& program) {
  checkLimits(program);
  // Generous, since room that stays unused is never touched.
  constexpr size_t kUsualBytesPerVar = 256;
  std::string bytes;
  bytes.reserve(program.vars.size() * kUsualBytesPerVar);
  pbf_writer message(bytes);
  for (size_t index = 0; index < program.blocks.size(); ++index) {
    writeBlock(pbf_writer(message, 1), program.blocks[index], static_cast<int>(index));
  }
  pbf_writer(message, 4).add_int64(1, program.version);
  writeOpVersions(pbf_writer(message, 5), program.opVersions);
  requireAtMost(kLargestProgram - kSealBytes, bytes.size(), "bytes");
  return bytes;
}

}  // namespace pirbridge::legacy
