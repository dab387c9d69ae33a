#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "tests/unit/model_files.h"
#include "translator/files/paths.h"

namespace pirbridge::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

using Posix = ModelFiles;

TEST_F(Posix, RefusesAPipeAsWeightsWithoutWaiting) {
  ASSERT_EQ(::mkfifo((folder / "pipe").c_str(), 0600), 0);
  put("good.pdmodel", program);
  EXPECT_THAT(refusal("good", {.weights = folder / "pipe"}), HasSubstr("not a regular file"));
}

TEST_F(Posix, StreamsWeightsIntoAPipe) {
  model.save(folder / "m");
  std::array<int, 2> ends = {};
  ASSERT_EQ(::pipe(ends.data()), 0);
  EXPECT_EQ(said(writeWeights(translateModel(folder / "m"), ends[1])), "");
  ::close(ends[1]);
  std::string received(weights.size() + 1, '\0');
  received.resize(::read(ends[0], received.data(), received.size()));
  ::close(ends[0]);
  EXPECT_EQ(received, weights);
}

TEST_F(Posix, AFailedWriteLeavesTheEarlierOutputWhole) {
  model.save(folder / "m");
  put("out/m.json", "earlier program");
  put("out/m.pdiparams", "earlier weights");

  // A limit on file sizes acts as a disk that fills up after the weights.
  rlimit before = {};
  ::getrlimit(RLIMIT_FSIZE, &before);
  const rlimit small = {weights.size(), before.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  ::setrlimit(RLIMIT_FSIZE, &small);
  const Conversion conversion = convert(folder / "m", {folder / "out/m"});
  ::setrlimit(RLIMIT_FSIZE, &before);
  std::signal(SIGXFSZ, handler);

  EXPECT_THAT(said(conversion.diagnostics), HasSubstr("cannot write"));
  EXPECT_THAT(files::filesIn(folder / "out"), ElementsAre("m.json", "m.pdiparams"));
  EXPECT_EQ(readFile(folder / "out/m.json"), "earlier program");
  EXPECT_EQ(readFile(folder / "out/m.pdiparams"), "earlier weights");
}

}  // namespace
}  // namespace pirbridge::test
