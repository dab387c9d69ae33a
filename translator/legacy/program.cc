#include "translator/legacy/program.h"

#include <algorithm>
#include <memory_resource>
#include <utility>

#include "compat/refusal.h"
#include "compat/same_name.h"

namespace pirbridge::legacy {
namespace {

std::span<const Var* const> varsIn(std::span<const Slot> slots, std::string_view name) {
  for (const Slot& slot : slots) {
    if (sameName(slot.name, name)) {
      return slot.vars;
    }
  }
  return {};
}

int64_t columnOf(const Op& op) {
  try {
    const Attr* column = op.attr("col");
    return column == nullptr ? 0 : column->value().asInt();
  } catch (const Refusal& refusal) {
    refuse("block 0, op {}: its column cannot be read: {}", op.index, refusal.what());
  }
}

std::vector<const Var*> byColumn(const Block& block, std::string_view type, std::span<const Slot> Op::* side) {
  std::vector<std::pair<int64_t, const Var*>> columns;
  for (const Op& op : block.ops) {
    if (op.type.starts_with(type) && (op.type == type || op.type == "fetch_v2")) {
      const std::span<const Slot> slots = op.*side;
      const bool namesOne = slots.size() == 1 && slots[0].vars.size() == 1 && slots[0].vars[0] != nullptr;
      refuseIf(!namesOne, "block 0, op {}: a {} op must name one variable", op.index, type);
      columns.emplace_back(columnOf(op), slots[0].vars[0]);
    }
  }
  std::ranges::stable_sort(columns, {}, &std::pair<int64_t, const Var*>::first);
  std::vector<const Var*> vars;
  vars.reserve(columns.size());
  for (const auto& [column, var] : columns) {
    vars.push_back(var);
  }
  return vars;
}

}  // namespace

/// Finds a block's own variables by name. Open addressing: a large program spends much of its reading here.
class VarIndex {
 public:
  Var* find(int block, std::string_view name) const {
    return buckets_.empty() ? nullptr : buckets_[position(hashOf(block, name), block, name)].var;
  }

  /// The place for that name, null if it is new. A caller that finds it null must fill it.
  Var*& claim(int block, std::string_view name) {
    if (count_ * 2 >= buckets_.size()) {
      grow();
    }
    const uint32_t hash = hashOf(block, name);
    Bucket& bucket = buckets_[position(hash, block, name)];
    count_ += bucket.var == nullptr ? 1 : 0;
    bucket.hash = hash;
    bucket.block = block;
    return bucket.var;
  }

 private:
  struct Bucket {
    Var* var = nullptr;
    uint32_t hash = 0;
    int block = 0;
  };

  static uint32_t hashOf(int block, std::string_view name) {
    return std::hash<std::string_view>()(name) + (static_cast<size_t>(block) * 0x9E3779B9U);
  }

  size_t position(uint32_t hash, int block, std::string_view name) const {
    const size_t mask = buckets_.size() - 1;
    size_t at = hash & mask;
    while (buckets_[at].var != nullptr &&
           (buckets_[at].hash != hash || buckets_[at].block != block || !sameName(buckets_[at].var->name, name))) {
      at = (at + 1) & mask;
    }
    return at;
  }

  void grow() {
    constexpr size_t kSmallest = 1024;
    const std::vector<Bucket> old = std::exchange(buckets_, std::vector<Bucket>(std::max(kSmallest, count_ * 8)));
    for (const Bucket& bucket : old) {
      if (bucket.var != nullptr) {
        buckets_[position(bucket.hash, bucket.block, bucket.var->name)] = bucket;
      }
    }
  }

  std::vector<Bucket> buckets_;
  size_t count_ = 0;
};

struct Program::Storage {
  std::pmr::monotonic_buffer_resource memory{size_t{64} << 10U};
  VarIndex index;

  template <typename T>
  std::span<const T> copy(std::span<const T> list) {
    if (list.empty()) {
      return {};
    }
    auto* first = static_cast<T*>(memory.allocate(list.size_bytes(), alignof(T)));
    std::uninitialized_copy(list.begin(), list.end(), first);
    return {first, list.size()};
  }
};

bool Var::isSaved() const {
  return persistable && kind != VarKind::FeedMinibatch && kind != VarKind::FetchList && kind != VarKind::Reader &&
         kind != VarKind::Raw;
}

std::span<const Var* const> Op::input(std::string_view slot) const { return varsIn(inputs, slot); }
std::span<const Var* const> Op::output(std::string_view slot) const { return varsIn(outputs, slot); }

const Attr* Op::attr(std::string_view name) const {
  // Paddle 2.4 and later write some attributes twice, and read the last.
  for (auto attr = attrs.rbegin(); attr != attrs.rend(); ++attr) {
    if (sameName(attr->name, name)) {
      return &*attr;
    }
  }
  return nullptr;
}

Program::Program() : storage_(std::make_unique<Storage>()) {}
Program::Program(Program&& other) noexcept = default;
Program& Program::operator=(Program&& other) noexcept = default;
Program::~Program() = default;

const Var* Program::findVar(int block, std::string_view name) const {
  for (int at = block; at >= 0; at = blocks.at(at).parent) {
    const Var* var = storage_->index.find(at, name);
    if (var == nullptr && blocks.at(at).forward >= 0) {
      var = storage_->index.find(blocks[at].forward, name);
    }
    if (var != nullptr) {
      // Whichever block declares it, a persistable variable lives in the one outermost scope.
      const Var* outermost = var->persistable && var->block > 0 ? storage_->index.find(0, name) : nullptr;
      return outermost != nullptr && outermost->persistable ? outermost : var;
    }
  }
  return nullptr;
}

std::vector<const Var*> Program::savedVars() const {
  std::vector<const Var*> saved;
  for (const Var& var : vars) {
    if (var.isSaved()) {
      saved.push_back(&var);
    }
  }
  if (!std::ranges::is_sorted(saved, {}, &Var::name)) {
    std::ranges::stable_sort(saved, {}, &Var::name);
  }
  const auto repeated = std::ranges::unique(saved, {}, &Var::name);
  saved.erase(repeated.begin(), repeated.end());
  return saved;
}

std::vector<const Var*> Program::feeds() const { return byColumn(blocks.at(0), "feed", &Op::outputs); }
std::vector<const Var*> Program::fetches() const { return byColumn(blocks.at(0), "fetch", &Op::inputs); }

Var& Program::addVar(int block, std::string_view name) {
  Block& owner = blocks.at(block);
  Var*& place = storage_->index.claim(block, name);
  if (place == nullptr) {
    place = &vars.emplace_back();
    place->name = name;
    place->id = vars.size() - 1;
    place->block = block;
    owner.vars.push_back(place);
  }
  return *place;
}

std::string_view Program::keep(std::string_view text) {
  const std::span<const char> kept = storage_->copy(std::span<const char>(text));
  return {kept.data(), kept.size()};
}

std::span<const Var* const> Program::keep(std::span<const Var* const> list) { return storage_->copy(list); }
std::span<const Slot> Program::keep(std::span<const Slot> slots) { return storage_->copy(slots); }
std::span<const Attr> Program::keep(std::span<const Attr> attrs) { return storage_->copy(attrs); }

}  // namespace pirbridge::legacy
