#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "translator/files/file.h"

namespace pirbridge::files {

/// A value of a pickle. What Python would call is only described: nothing is imported or run.
struct Pickled {
  enum class Kind : uint8_t { None, Int, Float, Text, Bytes, List, Dict, Global, Object };

  Kind kind = Kind::None;
  /// An Int's value; booleans are 0 and 1.
  int64_t number = 0;
  /// Where the content of a Text or Bytes is in the source; it is not read. For another kind, where its opcode is.
  uint64_t offset = 0;
  uint64_t size = 0;
  /// A List's elements (tuples are lists); a Dict's or Object's keys and values in turn; a Global's module and name.
  std::vector<const Pickled*> items = {};
  /// An Object is `callable(*arguments)`, then given `state`.
  const Pickled* callable = nullptr;
  const Pickled* arguments = nullptr;
  const Pickled* state = nullptr;

  /// An element of a List; refuses anything else.
  const Pickled& at(size_t index) const;
  int64_t asInt() const;
};

/// A pickle of protocol 2 to 5, read as data. The source must outlive it.
class Pickle {
 public:
  /// Refuses a damaged pickle, and the opcodes that Paddle's files never hold.
  explicit Pickle(const Source& source);

  const Source& source() const { return source_; }
  const Pickled& root() const { return *root_; }

  /// A short Text, or the Bytes that Python 2 wrote for one.
  std::string text(const Pickled& value) const;
  /// The entries of a dict whose keys are text.
  std::vector<std::pair<std::string, const Pickled*>> entries(const Pickled& dict) const;
  /// Whether the value is the result of calling a global of this name, in whichever module.
  bool isCallOf(const Pickled& value, std::string_view name) const;

 private:
  const Source& source_;
  std::deque<Pickled> values_;
  const Pickled* root_;
};

}  // namespace pirbridge::files
