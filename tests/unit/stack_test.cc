// docs/limits.md: the deepest input that is allowed fits the stated stack. If it does not, the process ends.

#include "tests/unit/nested_programs.h"
#include "tests/unit/thread.h"
#include "translator/pir/json_limits.h"

namespace pirbridge::test {
namespace {

using ::testing::HasSubstr;

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define PIRBRIDGE_UNDER_ASAN
#endif
#endif

#if defined(PIRBRIDGE_UNDER_ASAN) || defined(__SANITIZE_ADDRESS__)
// It puts a guard zone around each local variable.
constexpr size_t kStatedStack = size_t{4} << 20U;
#else
constexpr size_t kStatedStack = size_t{1} << 20U;
#endif

Result translateOnStatedStack(const std::string& program, const Options& options = {}) {
  Result result;
  runOnStack(kStatedStack, [&] { result = translate(program, options); });
  return result;
}

TEST(Stack, HoldsTheDeepestLegacyProgram) {
  for (const Nest nest : {Nest::Branches, Nest::Loops, Nest::Recurrences}) {
    const Result deepest = translateOnStatedStack(nestedLegacy(nest, 150, true));
    EXPECT_TRUE(deepest.ok()) << said(deepest.diagnostics);
    EXPECT_THAT(said(translateOnStatedStack(nestedLegacy(nest, 151, true)).diagnostics),
                HasSubstr("nested more than 150 deep"));
  }
}

TEST(Stack, HoldsTheDeepestPirProgram) {
  for (const Nest nest : {Nest::Branches, Nest::Loops}) {
    const std::string deepest = nestedPir(nest, pir::kMaxRegionDepth);
    EXPECT_EQ(said(translateOnStatedStack(deepest, {.target = "3.3"}).diagnostics), "");
    // It is refused only when it is written, after all the work.
    EXPECT_THAT(said(translateOnStatedStack(deepest, {.to = Format::Legacy}).diagnostics),
                HasSubstr("160 levels of nested blocks; the limit is 100"));
  }
}

}  // namespace
}  // namespace pirbridge::test
