#pragma once

// The passes behind the middle. Programs of both formats go through them on their way to either format.

#include <string_view>
#include <vector>

#include "translator/passes/targets.h"
#include "translator/pir/program.h"
#include "translator/pir/report.h"

namespace pirbridge {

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

}  // namespace pirbridge
