#include "tests/unit/thread.h"

#include <gtest/gtest.h>

#include "translator/platform/windows/system.h"

void pirbridge::test::runOnStack(size_t size, std::function<void()> work) {
  const auto start = [](void* function) -> DWORD {
    (*static_cast<std::function<void()>*>(function))();
    return 0;
  };
  const platform::Handle thread =
      platform::owning(CreateThread(nullptr, size, start, &work, STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr));
  ASSERT_TRUE(thread);
  WaitForSingleObject(platform::nativeOf(thread), INFINITE);
}
