#include "translator/files/pickle.h"

#include <algorithm>
#include <unordered_map>

#include "compat/refusal.h"

namespace pirbridge::files {
namespace {

using Kind = Pickled::Kind;

/// A checkpoint takes about 30 opcodes for each tensor.
constexpr uint64_t kMaxOpcodes = 5'000'000;
constexpr uint64_t kMaxTextSize = 4096;

/// Named as in Python's pickletools.
enum class Opcode : uint8_t {
  Mark = '(',
  Stop = '.',
  BinFloat = 'G',
  BinInt = 'J',
  BinInt1 = 'K',
  BinInt2 = 'M',
  None = 'N',
  Reduce = 'R',
  BinString = 'T',
  ShortBinString = 'U',
  BinUnicode = 'X',
  BinBytes = 'B',
  ShortBinBytes = 'C',
  Append = 'a',
  Build = 'b',
  Global = 'c',
  Appends = 'e',
  BinGet = 'h',
  LongBinGet = 'j',
  BinPut = 'q',
  LongBinPut = 'r',
  SetItem = 's',
  Tuple = 't',
  SetItems = 'u',
  EmptyDict = '}',
  EmptyList = ']',
  EmptyTuple = ')',
  Proto = 0x80,
  NewObj = 0x81,
  Tuple1 = 0x85,
  Tuple2 = 0x86,
  Tuple3 = 0x87,
  NewTrue = 0x88,
  NewFalse = 0x89,
  Long1 = 0x8a,
  ShortBinUnicode = 0x8c,
  BinUnicode8 = 0x8d,
  BinBytes8 = 0x8e,
  StackGlobal = 0x93,
  Memoize = 0x94,
  Frame = 0x95,
};

/// The pickle machine, building descriptions in place of objects.
class Machine {
 public:
  Machine(const Source& source, std::deque<Pickled>& values) : cursor_(source), values_(values) {}

  const Pickled* run() {
    for (uint64_t count = 0; count < kMaxOpcodes; ++count) {
      opcodeOffset_ = cursor_.position();
      const auto opcode = static_cast<Opcode>(cursor_.number(1));
      if (opcode == Opcode::Stop) {
        return &top();
      }
      if (!readAtom(opcode) && !combine(opcode) && !keepBooks(opcode)) {
        refuse("the pickle has the opcode {:#04x} at offset {}, which Paddle does not write", static_cast<int>(opcode),
               opcodeOffset_);
      }
    }
    refuse("the pickle has more than {} opcodes", kMaxOpcodes);
  }

 private:
  // Each of these three is false for the opcodes of the other two.

  bool readAtom(Opcode opcode) {
    switch (opcode) {
      case Opcode::None:
        return push({});
      case Opcode::NewTrue:
      case Opcode::NewFalse:
        return pushInt(opcode == Opcode::NewTrue ? 1 : 0);
      case Opcode::BinInt:
        return pushInt(static_cast<int32_t>(cursor_.number(4)));
      case Opcode::BinInt1:
        return pushInt(cursor_.number(1));
      case Opcode::BinInt2:
        return pushInt(cursor_.number(2));
      case Opcode::Long1:
        return pushInt(readLong());
      case Opcode::BinFloat:
        return pushRange(Kind::Float, sizeof(double));
      case Opcode::ShortBinUnicode:
        return pushRange(Kind::Text, cursor_.number(1));
      case Opcode::BinUnicode:
        return pushRange(Kind::Text, cursor_.number(4));
      case Opcode::BinUnicode8:
        return pushRange(Kind::Text, cursor_.number(8));
      case Opcode::ShortBinString:
      case Opcode::ShortBinBytes:
        return pushRange(Kind::Bytes, cursor_.number(1));
      case Opcode::BinString:
      case Opcode::BinBytes:
        return pushRange(Kind::Bytes, cursor_.number(4));
      case Opcode::BinBytes8:
        return pushRange(Kind::Bytes, cursor_.number(8));
      case Opcode::Global:
        pushLine();
        pushLine();
        return pushGroup(Kind::Global, 2);
      default:
        return false;
    }
  }

  bool combine(Opcode opcode) {
    switch (opcode) {
      case Opcode::EmptyDict:
        return pushGroup(Kind::Dict, 0);
      case Opcode::EmptyList:
      case Opcode::EmptyTuple:
        return pushGroup(Kind::List, 0);
      case Opcode::Tuple1:
      case Opcode::Tuple2:
      case Opcode::Tuple3:
        return pushGroup(Kind::List, static_cast<int>(opcode) - static_cast<int>(Opcode::Tuple1) + 1);
      case Opcode::Tuple:
        return pushGroup(Kind::List, countToMark());
      case Opcode::StackGlobal:
        return pushGroup(Kind::Global, 2);
      case Opcode::Append:
        return extend(1);
      case Opcode::SetItem:
        return extend(2);
      case Opcode::Appends:
      case Opcode::SetItems:
        return extend(countToMark());
      case Opcode::Reduce:
      case Opcode::NewObj: {
        const std::vector<const Pickled*> call = pop(2);
        return push({.kind = Kind::Object, .callable = call[0], .arguments = call[1]});
      }
      case Opcode::Build: {
        const Pickled* state = pop(1).front();
        top().state = state;
        return true;
      }
      default:
        return false;
    }
  }

  bool keepBooks(Opcode opcode) {
    switch (opcode) {
      case Opcode::Proto:
      case Opcode::Frame:
        cursor_.skip(opcode == Opcode::Proto ? 1 : 8);
        return true;
      case Opcode::Mark:
        marks_.push_back(stack_.size());
        return true;
      case Opcode::BinPut:
      case Opcode::LongBinPut:
        memo_.insert_or_assign(cursor_.number(opcode == Opcode::BinPut ? 1 : 4), &top());
        return true;
      case Opcode::Memoize:
        memo_.insert_or_assign(memo_.size(), &top());
        return true;
      case Opcode::BinGet:
      case Opcode::LongBinGet: {
        const auto found = memo_.find(cursor_.number(opcode == Opcode::BinGet ? 1 : 4));
        require(found != memo_.end());
        stack_.push_back(found->second);
        return true;
      }
      default:
        return false;
    }
  }

  void require(bool condition) const {
    refuseIf(!condition, "the pickle is damaged: the opcode at offset {} does not fit what is around it",
             opcodeOffset_);
  }

  bool push(Pickled value) {
    value.offset = std::max(value.offset, opcodeOffset_);
    stack_.push_back(&values_.emplace_back(std::move(value)));
    return true;
  }

  bool pushInt(int64_t number) { return push({.kind = Kind::Int, .number = number}); }

  bool pushRange(Kind kind, uint64_t size) {
    const uint64_t offset = cursor_.position();
    cursor_.skip(size);
    return push({.kind = kind, .offset = offset, .size = size});
  }

  bool pushGroup(Kind kind, size_t count) { return push({.kind = kind, .items = pop(count)}); }

  void pushLine() {
    const uint64_t offset = cursor_.position();
    while (cursor_.number(1) != '\n') {
      require(cursor_.position() - offset < kMaxTextSize);
    }
    push({.kind = Kind::Text, .offset = offset, .size = cursor_.position() - offset - 1});
  }

  /// A little-endian number in two's complement.
  int64_t readLong() {
    const auto size = static_cast<int>(cursor_.number(1));
    require(size <= 8);
    const int spare = 64 - (8 * size);
    return size == 0 ? 0 : static_cast<int64_t>(cursor_.number(size) << spare) >> spare;
  }

  Pickled& top() {
    require(!stack_.empty());
    return *stack_.back();
  }

  std::vector<const Pickled*> pop(size_t count) {
    require(count <= stack_.size());
    std::vector<const Pickled*> popped(stack_.end() - static_cast<ptrdiff_t>(count), stack_.end());
    stack_.resize(stack_.size() - count);
    return popped;
  }

  size_t countToMark() {
    require(!marks_.empty() && marks_.back() <= stack_.size());
    const size_t count = stack_.size() - marks_.back();
    marks_.pop_back();
    return count;
  }

  bool extend(size_t count) {
    const std::vector<const Pickled*> added = pop(count);
    top().items.insert(top().items.end(), added.begin(), added.end());
    return true;
  }

  Cursor cursor_;
  uint64_t opcodeOffset_ = 0;
  std::deque<Pickled>& values_;
  std::vector<Pickled*> stack_;
  std::vector<size_t> marks_;
  std::unordered_map<uint64_t, Pickled*> memo_;
};

}  // namespace

const Pickled& Pickled::at(size_t index) const {
  refuseIf(kind != Kind::List || index >= items.size(),
           "the pickle lacks a tuple of {} items at offset {}, where Paddle writes one", index + 1, offset);
  return *items[index];
}

int64_t Pickled::asInt() const {
  refuseIf(kind != Kind::Int, "the pickle lacks a number at offset {}, where Paddle writes one", offset);
  return number;
}

Pickle::Pickle(const Source& source) : source_(source), root_(Machine(source, values_).run()) {}

std::string Pickle::text(const Pickled& value) const {
  refuseIf((value.kind != Kind::Text && value.kind != Kind::Bytes) || value.size > kMaxTextSize,
           "the pickle lacks a name at offset {}, where Paddle writes one", value.offset);
  return source_.read(value.offset, value.size);
}

std::vector<std::pair<std::string, const Pickled*>> Pickle::entries(const Pickled& dict) const {
  constexpr uint64_t kMaxKeyBytes = uint64_t{64} << 20;
  refuseIf(dict.kind != Kind::Dict && !isCallOf(dict, "OrderedDict"),
           "the pickle lacks a dict at offset {}, where Paddle writes one", dict.offset);
  std::vector<std::pair<std::string, const Pickled*>> found;
  uint64_t keyBytes = 0;
  for (size_t index = 0; index + 1 < dict.items.size(); index += 2) {
    found.emplace_back(text(*dict.items[index]), dict.items[index + 1]);
    // Two bytes of a pickle can repeat a long key.
    keyBytes += found.back().first.size();
    refuseIf(keyBytes > kMaxKeyBytes, "the keys of a dict in the pickle take more than {} bytes", kMaxKeyBytes);
  }
  return found;
}

bool Pickle::isCallOf(const Pickled& value, std::string_view name) const {
  return value.kind == Kind::Object && value.callable->kind == Kind::Global && text(*value.callable->items[1]) == name;
}

}  // namespace pirbridge::files
