#pragma once

#include <cstddef>
#include <vector>

#include "translator/jobs/likely_fetches.h"

namespace pirbridge::jobs {

/// The forward ops of a program of either format, as far as guessing its losses and outputs needs them. A branch or
/// loop is one step, and each value is written once.
struct ForwardPass {
  struct Value {
    /// Without a name if it cannot be fetched.
    NamedType named;
    bool isInput = false;
    bool isSaved = false;
    /// The backward pass starts from it.
    bool isSeeded = false;
    bool isReadByTraining = false;
  };

  struct Step {
    std::vector<size_t> reads = {};
    /// Its main result comes first.
    std::vector<size_t> writes = {};
    /// It picks the best of its first operand, as a metric does before it looks at the labels.
    bool ranks = false;
  };

  std::vector<Value> values;
  std::vector<Step> steps;
};

/// The losses are the numbers in which the pass ends. The outputs are what it has computed by the time that it looks at
/// the labels, and what it computes and never uses.
LikelyFetches guessFetches(const ForwardPass& pass);

}  // namespace pirbridge::jobs
