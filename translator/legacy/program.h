#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compat/attribute.h"
#include "compat/legacy_type.h"
#include "translator/legacy/release_span.h"

namespace pirbridge::legacy {

/// Numbered as VarType.Type is.
enum class VarKind : uint8_t {
  Dense = 7,
  SelectedRows = 8,
  FeedMinibatch = 9,
  FetchList = 10,
  StepScopes = 11,
  LodRankTable = 12,
  TensorArray = 13,
  PlaceList = 14,
  Reader = 15,
  Raw = 17,
  Tuple = 18,
  String = 25,
  Strings = 26,
  Vocab = 27,
  FeedList = 28,
  SparseCoo = 30,
  SparseCsr = 31,
};

struct Var {
  std::string_view name;
  /// Its place in Program::vars, for tables that are indexed by variable.
  uint32_t id = 0;
  int block = 0;
  VarKind kind = VarKind::Dense;
  /// False if the file gives no dtype and dims, or does not declare the variable at all.
  bool typed = false;
  /// As declared. Only those of inputs and parameters can be trusted.
  DType dtype = DType::Undefined;
  Ints dims;
  int lodLevel = 0;
  bool persistable = false;
  bool needCheckFeed = false;
  bool isParameter = false;
  bool stopGradient = false;

  /// Whether a weights file holds a record for it.
  bool isSaved() const;
};

/// A named input or output list. A null variable stands for `@EMPTY@`.
struct Slot {
  std::string_view name;
  std::span<const Var* const> vars;
};

/// Decoded on demand: most of a file's bytes are attributes, such as call stacks, that nothing reads.
struct Attr {
  std::string_view name;
  LegacyType type = LegacyType::Int;
  /// The whole OpDesc.Attr message.
  std::string_view encoded;

  /// Blocks come as their indices, variables as their names, booleans in a list as 0 and 1.
  Attribute value() const;
};

struct Op {
  std::string_view type;
  std::span<const Slot> inputs;
  std::span<const Slot> outputs;
  std::span<const Attr> attrs;
  /// Where it stood in the file, which messages keep to even if ops have been cut since.
  int block = 0;
  int index = 0;

  /// A slot's variables; none if the op lacks the slot.
  std::span<const Var* const> input(std::string_view slot) const;
  std::span<const Var* const> output(std::string_view slot) const;
  /// Null if the op lacks it.
  const Attr* attr(std::string_view name) const;
};

struct Block {
  int parent = -1;
  /// For a gradient block, the block that it differentiates.
  int forward = -1;
  std::vector<const Var*> vars;
  std::vector<Op> ops;
};

struct OpVersion {
  std::string_view op;
  int version = 0;
};

/// A ProgramDesc. Its views point into the bytes that it was read from, or into what keep() holds.
class Program {
 public:
  Program();
  Program(Program&& other) noexcept;
  Program& operator=(Program&& other) noexcept;
  ~Program();

  std::vector<Block> blocks;
  std::deque<Var> vars;
  /// The stamp, which is the writer's release as far as it can be believed; 0 if there is none.
  int64_t version = 0;
  std::vector<OpVersion> opVersions;
  /// What the stamp says, until dateWriter() or the user says better.
  ReleaseSpan writer;

  int64_t writerVersion() const { return writer.likely; }

  /// The variable that `name` means in a block: its own, else its forward block's, else its parent's. Null if none.
  const Var* findVar(int block, std::string_view name) const;
  /// The variables that a combined weights file holds, in its order.
  std::vector<const Var*> savedVars() const;
  /// The variables of block 0's feed or fetch ops, by column.
  std::vector<const Var*> feeds() const;
  std::vector<const Var*> fetches() const;

  /// Declares a variable; `name` must live as long as the program. A second declaration gives the first variable.
  Var& addVar(int block, std::string_view name);

  // Each copies into memory that lives as long as the program.
  std::string_view keep(std::string_view text);
  std::span<const Var* const> keep(std::span<const Var* const> list);
  std::span<const Slot> keep(std::span<const Slot> slots);
  std::span<const Attr> keep(std::span<const Attr> attrs);
  Attr makeAttr(std::string_view name, LegacyType type, const Attribute& value);

 private:
  struct Storage;
  std::unique_ptr<Storage> storage_;
  /// Reused by makeAttr().
  std::string attrBuffer_;
};

}  // namespace pirbridge::legacy
