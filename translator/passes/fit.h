#pragma once

// The passes behind the middle. Programs of both formats go through them on their way to either format.

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "translator/passes/targets.h"
#include "translator/pir/program.h"
#include "translator/pir/report.h"

namespace pirbridge {

/// Learns which parts of the table a translation rests on, for the proofs of the runtimes' tables.
class FitObserver {
 public:
  virtual ~FitObserver() = default;

  /// A change, a cure or an expansion has rewritten an op.
  virtual void applied(int row) = 0;
  /// The op is part of the final program, and this form lists it.
  virtual void kept(const pir::Op& op, const compat::Form& form) = 0;
};

/// What the passes share.
struct Fitting {
  pir::Program& program;
  const compat::Table& table;
  Targets targets;
  /// Gets what cannot be fitted. The program is then unusable.
  pir::Report& report;
  /// Take the inputs' declared dims as the only ones that will be fed.
  bool foldsShapes = false;
  /// Warn of each fault that a cure avoids, for a user who runs the source as it is.
  bool reportsCures = false;
  FitObserver* observer = nullptr;
  /// The destination, if it is a runtime.
  const compat::Destination* runtime = nullptr;
  /// For an op that the runtime does not run: why it was not expanded.
  std::unordered_map<const pir::Op*, std::string> obstacles = {};
  /// The destination, and those that it includes.
  std::vector<const compat::Destination*> destinations = {};
  /// Whether an op has been rewritten, which may leave others unused.
  bool hasRewritten = false;

  bool isFor(std::string_view destination) const;
  /// Tells a user who runs the source as it is what goes wrong with the op.
  void noteCure(const pir::Op& op, std::string_view fault) const;
};

/// Fits a program to the releases, and to a destination of the table if one is named; its results stay the same.
/// After NotPortable the program is unusable.
void fit(Fitting fitting, std::string_view destination = {});

// The passes, in their order.

/// Gives each parameter of a program that Paddle 3 wrote one op and one record in the weights.
void matchParametersToRecords(Fitting& fitting);
/// Removes the ops that set or carry a LoD which no op reads.
void dropUnreadLod(Fitting& fitting);
/// Warns of each chain of ops that fenceWrongFusions() would break in the program as it is.
void reportWrongFusions(Fitting& fitting);
/// Rewrites the ops that one of the targets would compute otherwise than they are meant, and applies the cures.
void applyRows(Fitting& fitting);
/// Replaces the shapes that follow from the inputs' declared dims by constants.
void foldShapes(Fitting& fitting);
/// Rewrites what the predictor would break by folding constants, merging equal ops or removing unread ones.
void shieldFromPredictor(Fitting& fitting);
/// Gives each op the signature of the first target, and a dtype for which all targets have a CPU kernel.
void fitSignatures(Fitting& fitting);
/// Breaks the chains of ops that the predictor would fuse wrongly with oneDNN on. It must see the final program.
void fenceWrongFusions(Fitting& fitting);

// The passes for a runtime.

/// Replaces the ops that overwrite a dense tensor by pure ones. A last op stores each parameter that has changed.
void replaceInPlaceOps(Fitting& fitting);
/// Removes the stores that change nothing or that no output of a later run depends on, and then all unused ops.
void dropUnreadState(pir::Program& program);
/// Replaces each tensor array by its elements where their positions are known, and else by two dense tensors.
void replaceArrays(Fitting& fitting);
/// As applyRows(), and then expands each op that the runtime's table does not list.
void expandUnlisted(Fitting& fitting);
/// Reports each op that the runtime's table does not list, or lists with a warning.
void refuseUnlisted(Fitting& fitting);
/// Puts a number behind the name of each output that an input, a parameter or an earlier output has too.
void giveOutputsOwnNames(Fitting& fitting);

}  // namespace pirbridge
