#pragma once

#include <span>
#include <string>

#include "tests/support/cursor.h"
#include "tests/support/model_text.h"

namespace pirbridge::test {

/// The `.json` that a Paddle 3 would save for these ops, with the model's inputs, parameters and fetches. Types are as
/// the text declares them, so that the program owes nothing to the translator.
std::string pirJsonOf(const TextModel& model, std::span<const Line> ops);

}  // namespace pirbridge::test
