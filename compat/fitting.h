#pragma once

// What the table says about fitting a program to releases and destinations. docs/releases.md describes the words.

#include <cstdint>

#include "compat/flat.h"
#include "compat/function.h"
#include "compat/literal.h"
#include "compat/release.h"

namespace pirbridge::compat {

/// A difference that a release made to an op. It lasts through all later releases.
struct Change {
  /// Tells the rows of changes and cures apart. The ops of one row share it.
  int row = 0;
  Ref<ReleaseEntry> since;
  /// The decomposition that gives the earlier meaning on both sides of the change.
  Function keepOld;
  /// The decomposition that gives the later meaning on both sides of the change.
  Function keepNew;
  /// If not empty, no one file serves both sides, for this reason.
  Text oneRelease;
  /// New attributes, each with the value that leaves the op as it was.
  List<NamedLiteral> added;
};

/// A runtime or a tool that reads a translation.
struct Destination {
  Text name;
  /// The destinations whose cures it needs besides its own.
  List<Text> includes;
  bool knowsLod = true;
  /// What messages call it.
  Text title;
  /// The release of the runtime at which its forms were proved. Empty for a destination without forms.
  Text version;
  bool readsLegacy = false;
  /// Whether it rejects an input of other dims than the declared ones.
  bool checksDims = true;

  /// A runtime gets only the forms that its table lists.
  bool isRuntime() const { return !version.empty(); }
};

/// What a destination needs in place of an op that it lacks or gets wrong.
struct Cure {
  /// As Change::row.
  int row = 0;
  Text destination;
  /// The first release that needs it, and the first later one that does not. Null leaves that end open.
  Ref<ReleaseEntry> since;
  Ref<ReleaseEntry> before;
  /// One bit for each DType that the op's first operand, or the tensors in that list, may have.
  uint32_t dtypes = UINT32_MAX;
  /// What must hold for one of the op's operands or results.
  enum class When : uint8_t { Always, MayBeEmpty, OverSixDims } when = When::Always;
  Function decomposition;
  /// Said about an op that is still there afterwards.
  Text warning;
  /// What goes wrong without the decomposition. Empty if only time is lost.
  Text fault;
  /// What the user can call where the decomposition finds no form that avoids the fault. Empty for oneDNN's switch.
  Text userSwitch;
};

}  // namespace pirbridge::compat
