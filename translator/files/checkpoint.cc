#include "translator/files/checkpoint.h"

#include <array>
#include <map>

#include "compat/refusal.h"
#include "translator/files/foreign.h"
#include "translator/files/pickle.h"

namespace pirbridge::files {
namespace {

using Entries = std::map<std::string, const Pickled*, std::less<>>;

/// Leads from a state dict's keys to the names of the program's variables.
constexpr std::string_view kNameTableKey = "StructuredToParameterName@@";
/// Protocols 2 and 3 cannot hold a large array, so Paddle saves it in slices and lists them here.
constexpr std::string_view kSliceTableKey = "UnpackBigParamInfor@@";
/// A slice has 1 GB.
constexpr size_t kMaxSlices = 1024;

/// Paddle gives numpy bfloat16 as uint16.
constexpr std::array<std::pair<std::string_view, DType>, 12> kNumpyTypes = {{
    {"b1", DType::Bool},
    {"i1", DType::I8},
    {"u1", DType::U8},
    {"i2", DType::I16},
    {"i4", DType::I32},
    {"i8", DType::I64},
    {"f2", DType::F16},
    {"u2", DType::BF16},
    {"f4", DType::F32},
    {"f8", DType::F64},
    {"c8", DType::C64},
    {"c16", DType::C128},
}};

Ints dimsOf(const Pickled& shape) {
  refuseIf(shape.kind != Pickled::Kind::List || shape.items.size() > kMaxRank,
           "its shape, at offset {}, is not a tensor's", shape.offset);
  Ints dims;
  dims.reserve(shape.items.size());
  for (const Pickled* dim : shape.items) {
    dims.push_back(dim->asInt());
  }
  return dims;
}

class Checkpoint {
 public:
  explicit Checkpoint(const Source& source) : pickle_(source), entries_(entriesOf(pickle_.root())) {
    sliced_ = tableAt(kSliceTableKey);
    for (const auto& [key, name] : tableAt(kNameTableKey)) {
      keys_.emplace(pickle_.text(*name), key);
    }
  }

  /// One without a type if the checkpoint lacks the variable.
  Record recordOf(std::string_view name) const {
    const auto renamed = keys_.find(name);
    const std::string_view key = renamed == keys_.end() ? name : renamed->second;
    Record record;
    if (const auto whole = entries_.find(key); whole != entries_.end()) {
      record = elementsOf(*whole->second);
    } else if (const auto sliced = sliced_.find(key); sliced != sliced_.end()) {
      record = joinSlices(entriesOf(*sliced->second));
    } else {
      return record;
    }
    record.pieces.insert(record.pieces.begin(), {.bytes = recordHeader(record.type)});
    return record;
  }

 private:
  Entries entriesOf(const Pickled& dict) const {
    Entries entries;
    for (auto& [key, value] : pickle_.entries(dict)) {
      entries.insert_or_assign(std::move(key), value);
    }
    return entries;
  }

  Entries tableAt(std::string_view key) const {
    const auto found = entries_.find(key);
    return found == entries_.end() ? Entries() : entriesOf(*found->second);
  }

  static const Pickled& entry(const Entries& entries, std::string_view key) {
    const auto found = entries.find(key);
    refuseIf(found == entries.end(), "the entry {} is missing", pirbridge::quoted(key));
    return *found->second;
  }

  /// `dtype(code, ...)`, with the state `(version, byte order, ...)`.
  DType dtypeOf(const Pickled& dtype) const {
    refuseIf(!pickle_.isCallOf(dtype, "dtype") || dtype.state == nullptr, "its dtype, at offset {}, is not numpy's",
             dtype.offset);
    refuseIf(pickle_.text(dtype.state->at(1)) == ">", "its elements are big-endian");
    const std::string code = pickle_.text(dtype.arguments->at(0));
    for (const auto& [known, found] : kNumpyTypes) {
      if (code == known) {
        return found;
      }
    }
    refuse("Paddle has no dtype for numpy's {}, at offset {}", pirbridge::quoted(code), dtype.offset);
  }

  /// Protocol 2 has no bytes: Python 3 writes `encode(text, "latin1")` for them, and `bytes()` for none.
  Piece dataOf(const Pickled& data, uint64_t size) const {
    if (size == 0) {
      return {};
    }
    const bool encoded = pickle_.isCallOf(data, "encode") && pickle_.text(data.arguments->at(1)) == "latin1";
    const Pickled& range = encoded ? data.arguments->at(0) : data;
    const bool fits = encoded ? range.kind == Pickled::Kind::Text && range.size >= size && range.size / 2 <= size
                              : range.kind == Pickled::Kind::Bytes && range.size == size;
    refuseIf(!fits, "it does not have the {} bytes that its shape needs, at offset {}", size, range.offset);
    return {.kind = encoded ? Piece::Kind::Utf8Range : Piece::Kind::Range,
            .path = pickle_.source().path(),
            .offset = range.offset,
            .size = range.size,
            .decodedSize = encoded ? size : 0};
  }

  /// An array is `_reconstruct(...)`, with the state `(version, shape, dtype, is_fortran, data)`.
  Record elementsOf(const Pickled& array) const {
    refuseIf(!pickle_.isCallOf(array, "_reconstruct") || array.state == nullptr,
             "it is not a numpy array, at offset {}", array.offset);
    const Pickled& state = *array.state;
    const Type type = Type::dense(dtypeOf(state.at(2)), dimsOf(state.at(1)));
    refuseIf(state.at(3).asInt() != 0, "it is in Fortran order; save numpy.ascontiguousarray() of it");
    return {type, {dataOf(state.at(4), dataSizeOf(type))}};
  }

  Record joinSlices(const Entries& description) const {
    const std::vector<const Pickled*>& keys = entry(description, "slices").items;
    refuseIf(keys.size() > kMaxSlices, "it has {} slices; the limit is {}", keys.size(), kMaxSlices);
    Record joined = {Type::dense(DType::Undefined, dimsOf(entry(description, "OriginShape"))), {}};
    uint64_t size = 0;
    for (const Pickled* key : keys) {
      const Record slice = elementsOf(entry(entries_, pickle_.text(*key)));
      refuseIf(!joined.pieces.empty() && slice.type.dtype != joined.type.dtype, "its slices differ in dtype");
      joined.type.dtype = slice.type.dtype;
      joined.pieces.push_back(slice.pieces.front());
      size += dataSizeOf(slice.type);
    }
    refuseIf(size != dataSizeOf(joined.type), "its slices do not add up to {}", show(joined.type));
    return joined;
  }

  Pickle pickle_;
  Entries entries_;
  Entries sliced_;
  /// By variable name, where the two differ.
  std::map<std::string, std::string, std::less<>> keys_;
};

}  // namespace

void readCheckpoint(const std::string& path, std::span<const SavedVar> saved, std::span<Record> records) {
  refuseIfForeign(path);
  const Source source = Source::open(path);
  std::string place = source.name();
  try {
    const Checkpoint checkpoint(source);
    for (size_t index = 0; index < saved.size(); ++index) {
      place = fmt::format("{}, in the entry of {}", source.name(), pirbridge::quoted(saved[index].name));
      if (records[index].type.isNone()) {
        records[index] = checkpoint.recordOf(saved[index].name);
      }
    }
  } catch (const Refusal& refusal) {
    refuse("{}: {}", place, refusal.what());
  }
}

}  // namespace pirbridge::files
