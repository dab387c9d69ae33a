#include "translator/legacy/reader.h"

#include <algorithm>

#include "translator/legacy/fields.h"

namespace pirbridge::legacy {
namespace {

using protozero::pbf_reader;

/// A dtype and a few dims.
constexpr size_t kLargestTensorDesc = 256;

/// The file is whole, but of the format that Paddle had until early 2018.
class TooOld : public std::exception {};

class Reader {
 public:
  Reader(Program& program, std::string_view bytes) : program_(program), file_(bytes), field_(bytes.data()) {}

  void read() {
    std::vector<std::string_view> blocks;
    try {
      readOwnFields(blocks);
    } catch (const std::exception&) {
      // A byte that a block has lost or gained shows here first, far behind its place.
      const char* field = field_;
      readBlocks(blocks);
      field_ = field;
      throw;
    }
    field_ = file_.data();
    refuseIf(blocks.empty(), "it has no block");
    readBlocks(blocks);
  }

  std::string position() const {
    std::string place = fmt::format("at byte {}", field_ - file_.data());
    place += block_ < 0 ? "" : fmt::format(", in block {}", block_);
    return op_ < 0 ? place : fmt::format("{}, op {}", place, op_);
  }

  /// Whether the field that is being read is one of the file's own, and longer than the rest of the file.
  bool isCutShort() const {
    try {
      pbf_reader rest = messageIn(file_.substr(field_ - file_.data()));
      if (block_ < 0 && rest.next()) {
        rest.skip();
      }
      return false;
    } catch (const protozero::exception&) {
      return true;
    }
  }

 private:
  /// Notes where the field begins, for position().
  bool nextField(pbf_reader& message) {
    field_ = message.data().data();
    return message.next();
  }

  void readOwnFields(std::vector<std::string_view>& blocks) {
    for (pbf_reader message = messageIn(file_); nextField(message);) {
      if (message.tag() == ProgramField::Blocks) {
        refuseIf(blocks.size() == kMostBlocks, "it has more than {} blocks", kMostBlocks);
        blocks.push_back(bytesOf(message));
      } else if (message.tag() == ProgramField::Version) {
        program_.version = firstInteger(bytesOf(message));
        program_.writer = ReleaseSpan::only(seriesOf(program_.version));
      } else if (message.tag() == ProgramField::OpVersions) {
        readOpVersions(bytesOf(message));
      } else {
        message.skip();
      }
    }
  }

  void readBlocks(const std::vector<std::string_view>& blocks) {
    program_.blocks.resize(blocks.size());
    depths_.resize(blocks.size());
    // An op may name a variable of a later block, so all of those come first.
    std::vector<std::vector<std::string_view>> ops(blocks.size());
    for (block_ = 0; block_ < blocks.size(); ++block_) {
      ops[block_] = readBlock(blocks[block_]);
    }
    for (block_ = 0; block_ < blocks.size(); ++block_) {
      program_.blocks[block_].ops.reserve(ops[block_].size());
      for (op_ = 0; op_ < ops[block_].size(); ++op_) {
        program_.blocks[block_].ops.push_back(readOp(ops[block_][op_]));
      }
      op_ = -1;
    }
    block_ = -1;
  }

  static int64_t firstInteger(std::string_view bytes) {
    pbf_reader message = messageIn(bytes);
    return message.next(1) ? integerOf(message) : 0;
  }

  void readOpVersions(std::string_view bytes) {
    for (pbf_reader map = messageIn(bytes); map.next(1);) {
      refuseIf(program_.opVersions.size() >= kMostOpVersions, "it lists more than {} op versions", kMostOpVersions);
      OpVersion& entry = program_.opVersions.emplace_back();
      for (pbf_reader pair = messageIn(bytesOf(map)); pair.next();) {
        if (pair.tag() == 1) {
          entry.op = bytesOf(pair);
        } else {
          entry.version = static_cast<int>(firstInteger(bytesOf(pair)));
        }
      }
    }
  }

  /// Gives the ops, still encoded.
  std::vector<std::string_view> readBlock(std::string_view bytes) {
    std::vector<std::string_view> ops;
    int parent = -1;
    int forward = -1;
    for (pbf_reader message = messageIn(bytes); nextField(message);) {
      switch (message.tag()) {
        case BlockField::Parent:
          parent = static_cast<int>(integerOf(message));
          break;
        case BlockField::Forward:
          forward = static_cast<int>(integerOf(message));
          break;
        case BlockField::Vars:
          readVar(bytesOf(message));
          break;
        case BlockField::Ops:
          ops.push_back(bytesOf(message));
          refuseIf(++opCount_ > kMostOps, "it has more than {} ops", kMostOps);
          break;
        default:
          message.skip();
      }
    }
    if (block_ > 0) {
      field_ = bytes.data();
      refuseIf(parent >= block_, "its parent is block {}, which does not come before it", parent);
      Block& block = program_.blocks[block_];
      block.parent = std::max(parent, 0);
      block.forward = forward >= 0 && forward < program_.blocks.size() ? forward : -1;
      depths_[block_] = depths_[block.parent] + 1;
      refuseIf(depths_[block_] > kDeepestBlock, "blocks are nested more than {} deep", kDeepestBlock);
    }
    return ops;
  }

  Var& declare(int block, std::string_view name) {
    refuseIf(program_.vars.size() >= kMostVars, "it has more than {} variables", kMostVars);
    return program_.addVar(block, name);
  }

  static bool isOldKind(pbf_reader field) {
    constexpr int64_t kLastOldKind = 10;
    const int64_t kind = field.get_int64();
    // In a damaged VarType message, the number is its length, and its own first field follows.
    return kind >= 1 && kind <= kLastOldKind && (!field.next() || field.tag() > VarField::Type);
  }

  [[gnu::flatten]] void readVar(std::string_view bytes) {
    pbf_reader named = messageIn(bytes);
    refuseIf(!named.next(VarField::Name), "a variable has no name");
    const bool isFirst = program_.vars.empty();
    Var& var = declare(block_, bytesOf(named));
    for (pbf_reader message = messageIn(bytes); nextField(message);) {
      switch (message.tag()) {
        case VarField::Type:
          // Before there was a VarType message, this field was a number.
          if (message.wire_type() == protozero::pbf_wire_type::varint && isFirst && isOldKind(message)) {
            throw TooOld();
          }
          readVarType(bytesOf(message), var);
          break;
        case VarField::Persistable:
          var.persistable = integerOf(message) != 0;
          break;
        case VarField::NeedCheckFeed:
          var.needCheckFeed = integerOf(message) != 0;
          break;
        case VarField::IsParameter:
          var.isParameter = integerOf(message) != 0;
          break;
        case VarField::StopGradient:
          var.stopGradient = integerOf(message) != 0;
          break;
        default:
          message.skip();
      }
    }
  }

  static void setTensor(std::string_view bytes, Var& var) {
    TensorDesc tensor = readTensorDesc(bytes);
    var.typed = tensor.dtype != DType::Undefined;
    var.dtype = tensor.dtype;
    var.dims = std::move(tensor.dims);
  }

  static void readVarType(std::string_view bytes, Var& var) {
    for (pbf_reader message = messageIn(bytes); message.next();) {
      if (message.tag() == VarTypeField::Kind) {
        var.kind = static_cast<VarKind>(integerOf(message));
      } else if (message.tag() == VarTypeField::SelectedRows) {
        setTensor(bytesOf(message), var);
      } else if (message.tag() == VarTypeField::Dense || message.tag() == VarTypeField::TensorArray) {
        for (pbf_reader dense = messageIn(bytesOf(message)); dense.next();) {
          if (dense.tag() == DenseField::Tensor) {
            setTensor(bytesOf(dense), var);
          } else {
            var.lodLevel = static_cast<int>(integerOf(dense));
          }
        }
      } else {
        message.skip();
      }
    }
  }

  const Var* resolve(std::string_view name) {
    if (name == "@EMPTY@") {
      return nullptr;
    }
    const Var* var = program_.findVar(block_, name);
    return var != nullptr ? var : &declare(0, name);
  }

  Slot readSlot(std::string_view bytes) {
    Slot slot;
    vars_.clear();
    for (pbf_reader message = messageIn(bytes); message.next();) {
      if (message.tag() == SlotField::Name) {
        slot.name = bytesOf(message);
      } else {
        vars_.push_back(resolve(bytesOf(message)));
        refuseIf(++mentionCount_ > kMostMentions, "its ops name more than {} variables", kMostMentions);
      }
    }
    slot.vars = program_.keep(vars_);
    return slot;
  }

  /// Paddle begins an attribute with its name and its type, whose length and number fit one byte each. Attributes are
  /// most of a file's fields, so this form is read directly. Any other gives an attribute without a name.
  static Attr readUsualAttr(std::string_view bytes) {
    constexpr uint8_t kNameKey = (AttrField::Name << 3U) | 2U;
    constexpr uint8_t kTypeKey = AttrField::Type << 3U;
    constexpr size_t kLargestInOneByte = 127;
    const auto byteAt = [&](size_t index) { return static_cast<uint8_t>(bytes[index]); };
    if (bytes.size() < 2 || byteAt(0) != kNameKey) {
      return {};
    }
    const size_t length = byteAt(1);
    if (length > kLargestInOneByte || bytes.size() < length + 4 || byteAt(length + 2) != kTypeKey ||
        byteAt(length + 3) > static_cast<uint8_t>(LegacyType::Scalars)) {
      return {};
    }
    return {bytes.substr(2, length), static_cast<LegacyType>(byteAt(length + 3)), bytes};
  }

  static Attr readAttr(std::string_view bytes) {
    if (const Attr usual = readUsualAttr(bytes); !usual.name.empty()) {
      return usual;
    }
    Attr attr{.encoded = bytes};
    int64_t type = -1;
    for (pbf_reader message = messageIn(bytes); (attr.name.empty() || type < 0) && message.next();) {
      if (message.tag() == AttrField::Name) {
        attr.name = bytesOf(message);
      } else if (message.tag() == AttrField::Type) {
        type = integerOf(message);
      } else {
        message.skip();
      }
    }
    if (type < 0 || type > static_cast<int64_t>(LegacyType::Scalars)) {
      refuse("the attribute {} has the unknown type {}", quoted(attr.name), type);
    }
    attr.type = static_cast<LegacyType>(type);
    return attr;
  }

  static void checkCount(size_t count, size_t limit) {
    refuseIf(count > limit, "an op may have at most {} inputs, as many outputs, and {} attributes", kMostSlots,
             kMostAttrs);
  }

  [[gnu::flatten]] Op readOp(std::string_view bytes) {
    Op op{.block = block_, .index = op_};
    inputs_.clear();
    outputs_.clear();
    attrs_.clear();
    for (pbf_reader message = messageIn(bytes); nextField(message);) {
      switch (message.tag()) {
        case OpField::Inputs:
          inputs_.push_back(readSlot(bytesOf(message)));
          checkCount(inputs_.size(), kMostSlots);
          break;
        case OpField::Outputs:
          outputs_.push_back(readSlot(bytesOf(message)));
          checkCount(outputs_.size(), kMostSlots);
          break;
        case OpField::Type:
          op.type = bytesOf(message);
          break;
        case OpField::Attrs:
          attrs_.push_back(readAttr(bytesOf(message)));
          checkCount(attrs_.size(), kMostAttrs);
          break;
        default:
          message.skip();
      }
    }
    field_ = bytes.data();
    refuseIf(op.type.empty(), "the op has no type");
    op.inputs = program_.keep(inputs_);
    op.outputs = program_.keep(outputs_);
    op.attrs = program_.keep(attrs_);
    return op;
  }

  Program& program_;
  std::string_view file_;
  const char* field_;
  int block_ = -1;
  int op_ = -1;
  size_t opCount_ = 0;
  size_t mentionCount_ = 0;
  std::vector<int> depths_;
  // Reused from op to op.
  std::vector<const Var*> vars_;
  std::vector<Slot> inputs_;
  std::vector<Slot> outputs_;
  std::vector<Attr> attrs_;
};

}  // namespace

Program readProgram(std::string_view bytes) {
  refuseIf(bytes.size() > kLargestProgram, "a program file may have at most {} MB", kLargestProgram >> 20U);
  Program program;
  Reader reader(program, bytes);
  try {
    reader.read();
  } catch (const TooOld&) {
    refuse(
        "this program is from before Paddle 1.0: its variables have no VarType message, so neither Paddle 1.0 nor "
        "any later release reads it; rebuild the network in a later Paddle, and export it from there");
  } catch (const protozero::end_of_buffer_exception&) {
    refuseIf(reader.isCutShort(), "the program is cut short: the file ends at byte {}, inside the part that begins {}",
             bytes.size(), reader.position());
    refuse("the program is damaged {}: a field runs past the end of the message that holds it", reader.position());
  } catch (const protozero::exception&) {
    refuse("the program is damaged {}: its bytes are not a protobuf message", reader.position());
  } catch (const Refusal& refusal) {
    refuse("the program cannot be read {}: {}", reader.position(), refusal.what());
  }
  return program;
}

[[gnu::flatten]] TensorDesc readTensorDesc(std::string_view bytes) {
  refuseIf(bytes.size() > kLargestTensorDesc, "a tensor's description has {} bytes", bytes.size());
  TensorDesc tensor;
  try {
    for (pbf_reader message = messageIn(bytes); message.next();) {
      if (message.tag() == TensorField::DType) {
        tensor.dtype = dtypeOfLegacyCode(integerOf(message)).value_or(DType::Undefined);
      } else if (message.tag() == TensorField::Dims) {
        appendIntegers(message, tensor.dims);
      } else {
        message.skip();
      }
    }
  } catch (const protozero::exception&) {
    refuse("a tensor's description is damaged");
  }
  return tensor;
}

}  // namespace pirbridge::legacy
