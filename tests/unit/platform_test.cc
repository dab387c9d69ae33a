// What the platform layer promises on every system.

#include <fmt/core.h>

#include <atomic>
#include <chrono>
#include <optional>
#include <thread>

#include "compat/quoted.h"
#include "tests/unit/model_files.h"
#include "translator/files/paths.h"
#include "translator/output/stamp.h"
#include "translator/platform/folder_lock.h"
#include "translator/platform/links.h"
#include "translator/platform/pending_file.h"

namespace pirbridge::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

using Platform = ModelFiles;

TEST_F(Platform, APendingFileAppearsWholeOrNotAtAll) {
  for (const bool vanishesOnKill : {true, false}) {
    for (const bool isPublished : {true, false}) {
      put("file", "earlier");
      {
        platform::PendingFile pending(folder / "file", vanishesOnKill);
        ASSERT_TRUE(pending.handle().writeAll("later\n"));
        pending.finishWriting();
        pending.prepare();
        EXPECT_EQ(readFile(folder / "file"), "earlier");
        if (isPublished) {
          pending.publish();
        }
      }
      EXPECT_THAT(files::filesIn(folder.path()), ElementsAre("file"));
      EXPECT_EQ(readFile(folder / "file"), isPublished ? "later\n" : "earlier");
    }
  }
}

TEST_F(Platform, WeightsKeepTheirStampUntilTheyAreWritten) {
  model.save(folder / "m");
  convertedWeights("m");
  EXPECT_TRUE(output::isStamped(folder / "out/m.pdiparams"));
  put("out/m.pdiparams", weights + "x");
  EXPECT_FALSE(output::isStamped(folder / "out/m.pdiparams"));
}

TEST_F(Platform, AFolderHasOneLockAtATime) {
  std::optional<platform::FolderLock> first(folder.path());
  std::atomic<bool> isReleased = false;
  std::thread second([&] {
    const platform::FolderLock lock(folder / ".");
    EXPECT_TRUE(isReleased);
  });
  std::this_thread::sleep_for(std::chrono::milliseconds(50));
  isReleased = true;
  first.reset();
  second.join();
}

TEST_F(Platform, AnAliasReadsAsItsFileOrFolder) {
  put("folder/file", "bytes");
  platform::makeAlias(folder / "folder", folder / "other folder");
  platform::makeAlias(folder / "folder/file", folder / "other file");
  EXPECT_EQ(readFile(folder / "other folder/file"), "bytes");
  EXPECT_EQ(readFile(folder / "other file"), "bytes");
}

TEST_F(Platform, TheCommandTakesLongChinesePaths) {
  const std::string deep = fmt::format("{0}/{0}/{0}/模型 一", std::string(100, 'd'));
  model.save(folder / deep + "/网络");
  const Outcome outcome = runPirbridge(folder.path(), {"convert", deep, "-o", deep + "/新/"});
  EXPECT_THAT(outcome.out, HasSubstr(fmt::format("program: \"{}/新/网络.json\"\n", deep))) << outcome.err;
  EXPECT_EQ(readFile(folder / deep + "/新/网络.pdiparams"), weights);
}

TEST_F(Platform, AnArgumentArrivesAsItWasGiven) {
  model.save(folder / "m");
  for (const std::string name : {R"(a "b" \)", R"(\\"中 \\)"}) {
    EXPECT_THAT(runPirbridge(folder.path(), {"convert", "m", "--fetch", name}).err,
                HasSubstr(std::string(pirbridge::quoted(name))));
  }
}

TEST_F(Platform, APathThatBeginsWithASlashIsNoFlag) {
  EXPECT_THAT(runPirbridge(folder.path(), {"convert", "/absent/m"}).err, HasSubstr("there is no model at"));
}

TEST_F(Platform, StandardOutputTakesAProgramUnchanged) {
  model.save(folder / "m");
  convertedWeights("m");
  ASSERT_TRUE(convert(folder / "out/m.json", {folder / "back/m"}, {.to = Format::Legacy}).ok());
  EXPECT_EQ(runPirbridge(folder.path(), {"convert", "out/m.json", "--to", "legacy", "-o", "/dev/stdout"}).out,
            readFile(folder / "back/m.pdmodel"));
}

}  // namespace
}  // namespace pirbridge::test
