#pragma once

// The bytes of the table's records. A table that one machine compiled is read by another's program, so every compiler
// must lay them out alike: little-endian, each member at the next multiple of its alignment, in the sizes below.

#include <array>
#include <bit>
#include <cstddef>
#include <limits>
#include <type_traits>

#include "compat/table.h"

namespace pirbridge::compat {

/// Follows the members of a record, and of the records in it, and marks the bytes that are not padding.
template <size_t kSize>
struct Layout {
  std::array<bool, kSize> isUsed = {};
  size_t end = 0;

  /// Stands for any member in a record's initialiser, and so learns its type.
  struct Member {
    Layout& layout;

    template <typename T>
    constexpr operator T() const {
      layout.template add<T>();
      return T();
    }
  };

  template <typename T>
  constexpr void add() {
    static_assert(!std::is_pointer_v<T>, "the table holds a Ref in place of an address");
    alignTo(alignof(T));
    if constexpr (std::is_aggregate_v<T>) {
      addMembers<T>();
      alignTo(alignof(T));
    } else {
      static_assert(std::is_scalar_v<T> ? alignof(T) == sizeof(T) : alignof(T) == 8, "this alignment is not portable");
      for (size_t byte = 0; byte < sizeof(T); ++byte) {
        isUsed[end++] = true;
      }
    }
  }

  template <typename T, typename... Members>
  constexpr void addMembers(Members... members) {
    if constexpr (requires(Member more) { T{members..., more}; }) {
      addMembers<T>(members..., Member{*this});
    } else {
      static_cast<void>(T{members...});
    }
  }

  constexpr void alignTo(size_t alignment) { end = (end + alignment - 1) / alignment * alignment; }
};

template <typename T>
constexpr Layout<sizeof(T)> layoutOf() {
  Layout<sizeof(T)> layout;
  layout.template add<T>();
  return layout;
}

template <typename T>
inline constexpr Layout<sizeof(T)> kLayout = layoutOf<T>();

template <typename T>
constexpr bool takesBytes(size_t size) {
  static_assert(kLayout<T>.end == sizeof(T), "this compiler pads the record in its own way");
  return sizeof(T) == size;
}

static_assert(std::endian::native == std::endian::little && std::numeric_limits<double>::is_iec559);
static_assert(takesBytes<bool>(1) && takesBytes<int>(4) && takesBytes<Ref<PirOp>>(8) && takesBytes<Text>(16));

static_assert(takesBytes<Alias>(32));
static_assert(takesBytes<ArgumentRule>(184));
static_assert(takesBytes<AttrDefinition>(96));
static_assert(takesBytes<AttrSpec>(24));
static_assert(takesBytes<Change>(96));
static_assert(takesBytes<Choice>(40));
static_assert(takesBytes<Condition>(80));
static_assert(takesBytes<Contents>(424));
static_assert(takesBytes<Cure>(120));
static_assert(takesBytes<Definition>(128));
static_assert(takesBytes<Destination>(80));
static_assert(takesBytes<Expansion>(32));
static_assert(takesBytes<Form>(216));
static_assert(takesBytes<InPlace>(8));
static_assert(takesBytes<LegacyOp>(96));
static_assert(takesBytes<LegacyTraits>(24));
static_assert(takesBytes<Limit>(32));
static_assert(takesBytes<NamedLiteral>(72));
static_assert(takesBytes<PartTrait>(24));
static_assert(takesBytes<PirOp>(216));
static_assert(takesBytes<ReleaseEntry>(40));
static_assert(takesBytes<ResultRule>(32));
static_assert(takesBytes<Rule>(248));
static_assert(takesBytes<Signature>(96));
static_assert(takesBytes<SlotDefinition>(32));
static_assert(takesBytes<SlotPair>(32));
static_assert(takesBytes<ValueSpec>(24));

}  // namespace pirbridge::compat
