#pragma once

// The dims that a legacy program declares for its inputs need not be those that its owner feeds.

#include <string>
#include <string_view>
#include <vector>

#include "translator/forward/forward.h"
#include "translator/jobs/job.h"

namespace pirbridge::jobs {

/// Reads the option `input_shape`. Refuses an item that is not `NAME=DIMS`.
std::vector<InputShape> inputShapesOf(const AllOptions& options);

/// Changes what a program declares for its inputs: to what the user gives, and to unknown where a dim contradicts the
/// program.
class InputDims {
 public:
  InputDims(legacy::Program& source, const Settings& settings);

  /// translateForward(), with the inputs' dims as they should be.
  ForwardResult translate(const ForwardOptions& options);

  /// Makes unknown the declared dims that people vary: those of a batch, an image or a sequence. False if it has none.
  bool openSizes();
  /// Declares them again, and warns with each later translation that no others may be fed to the runtime.
  void closeSizes(std::string_view runtime);

 private:
  /// One known dim of an input.
  struct Dim {
    legacy::Var* input;
    size_t axis;
    int64_t declared;
  };

  std::vector<Dim> changeableDims(const std::vector<const legacy::Var*>& inputs) const;
  /// The first misfit that remains if these dims are unknown.
  std::optional<Misfit> misfitWithout(const std::vector<Dim>& dims, const ForwardOptions& options) const;
  std::vector<Dim> culprits(std::vector<Dim> suspects, Misfit misfit, const ForwardOptions& options) const;
  void loosen(const std::vector<Dim>& dims, const Diagnostic& contradiction);

  legacy::Program& source_;
  const Settings& settings_;
  std::vector<const legacy::Var*> given_;
  std::vector<Dim> opened_;
  std::vector<Diagnostic> warnings_;
};

}  // namespace pirbridge::jobs
