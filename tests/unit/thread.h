#pragma once

#include <cstddef>
#include <functional>

namespace pirbridge::test {

/// Runs `work` in a thread that has a stack of that size, and waits for it. Each system's folder has this function.
void runOnStack(size_t size, std::function<void()> work);

}  // namespace pirbridge::test
