// Which release wrote a file. tests/e2e/test_writers.py asks the same of files from the real releases.

#include "pirbridge/translator.h"
#include "tests/unit/model_files.h"

namespace pirbridge::test {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

using OpVersions = std::vector<legacy::OpVersion>;

constexpr int64_t kLegacyFormatStamp = 2'004'002;
constexpr std::string_view kQuotient = R"(
input x: i64[2]
Out=y = elementwise_floordiv(X=x, Y=x) axis=-1
fetch y
)";

class Dating : public ModelFiles {
 protected:
  std::string saved(std::string_view text, int64_t stamp, const OpVersions& versions) const {
    TextModel source = parseModel(text);
    source.program.version = stamp;
    source.program.opVersions = versions;
    put("m.pdmodel", source.programBytes());
    return folder / "m.pdmodel";
  }

  /// The writer, and then the evidence.
  std::string dated(std::string_view text, int64_t stamp, const OpVersions& versions = {}) const {
    const Inspection inspection = Translator().inspect(saved(text, stamp, versions));
    return inspection.writer + "\n" + said(inspection.diagnostics);
  }

  const OpVersions of24 = {{"set_value", 3}, {"auc", 1}, {"elementwise_max", 1}};
  const OpVersions of25 = {{"set_value", 4}, {"auc", 1}, {"elementwise_max", 1}};
};

TEST_F(Dating, BelievesAnOrdinaryStamp) { EXPECT_EQ(dated(kLinear, 2'004'001, of24), "2.4.1\n"); }

TEST_F(Dating, PrefersOpVersionsThatAreNewerThanTheStamp) {
  EXPECT_EQ(dated(kLinear, 1'008'005, {{"set_value", 4}}),
            "2.6\nnote: on the writer: its stamp is 1.8, and its op versions are newer\n"
            "note: on the writer: its op versions no longer list elementwise_max, which points to 2.6\n");
}

TEST_F(Dating, PlacesANightlyBuildBetweenTwoReleases) {
  EXPECT_THAT(dated(kLinear, 0, {{"conv2d", 1}}), HasSubstr("one of 2.0 to 2.1, and a conversion assumes 2.0"));
  EXPECT_THAT(dated(kLinear, 0, of24), HasSubstr("one of 2.4 to 2.5, and a conversion assumes 2.4"));
  EXPECT_THAT(dated(kLinear, 0, of25), HasSubstr("one of 2.5 to 2.6, and a conversion assumes 2.5"));
}

TEST_F(Dating, TellsARealStampFromThatOfLegacyFormat) {
  const auto writerOf = [&](const OpVersions& versions) {
    return Translator().inspect(saved(kLinear, kLegacyFormatStamp, versions)).writer;
  };
  EXPECT_EQ(writerOf({{"for_pybind_test__", 3}, {"greater_than", 1}}), "2.4.2");
  EXPECT_EQ(writerOf({{"not_equal", 1}, {"fused_attention", 1}}), "2.4.2");
  EXPECT_THAT(dated(kLinear, kLegacyFormatStamp, {{"not_equal", 1}}),
              HasSubstr("one of 2.4 to 2.6, and a conversion assumes 2.4"));
}

TEST_F(Dating, KnowsWhenOpsAndAttributesCame) {
  const auto with = [&](std::string_view op) { return dated(fmt::format("input x: f32[2]\nOut=y = {}\n", op), 0); };
  EXPECT_THAT(with("relu(X=x) use_mkldnn=false mkldnn_data_type=\"float32\""), StartsWith("1.x\n"));
  EXPECT_THAT(with("matmul_v2(X=x, Y=x)"), AllOf(StartsWith("2.0\n"), HasSubstr("it has the op matmul_v2")));
  EXPECT_THAT(with("relu(X=x) with_quant_attr=false"), HasSubstr("one of 2.2 to 2.6, and a conversion assumes 2.6"));
  EXPECT_THAT(with("round(X=x) decimals=0"), HasSubstr("one of 3.0 to 3.3, and a conversion assumes 3.0"));
  EXPECT_THAT(with("relu(X=x) use_onednn=false"), HasSubstr("use_onednn, which points to 3.2 or later"));
}

TEST_F(Dating, ReadsTheDeclarationOfANumber) {
  const auto sumAs = [](std::string_view type) {
    return fmt::format("input x: f32[2]\nvar y: {}\nOut=y = reduce_sum(X=x) keep_dim=false reduce_all=true\nfetch y\n",
                       type);
  };
  EXPECT_THAT(dated(sumAs("f32[]"), 0, of24), AllOf(StartsWith("2.5\n"), HasSubstr("\"y\" as 0-D")));
  EXPECT_THAT(dated(sumAs("f32[1]"), 0, of24), AllOf(StartsWith("2.4\n"), HasSubstr("\"y\" as [1]")));
  EXPECT_THAT(dated(sumAs("f32[1]"), 0, of25), HasSubstr("one of 2.5 to 2.6"));
}

TEST_F(Dating, WarnsOnlyWhereTheResultDependsOnAnOpenQuestion) {
  const auto saidOn = [&](std::string_view text, const OpVersions& versions) {
    return said(Translator().enable("flags_in_messages").translate(readFile(saved(text, 0, versions))).diagnostics);
  };
  EXPECT_EQ(saidOn(kQuotient, of25),
            "warning: block 0, op 1 (elementwise_floordiv): its meaning changed in Paddle 2.6, and any of 2.5 to 2.6 "
            "may have written the file; 2.5 is assumed, and --writer names the right one\n");
  EXPECT_EQ(saidOn(kQuotient, of24), "");
  EXPECT_EQ(saidOn(kLinear, of25), "");
  constexpr std::string_view kOfFloats = "input x: f32[2]\nOut=y = elementwise_floordiv(X=x, Y=x) axis=-1\nfetch y\n";
  EXPECT_EQ(saidOn(kOfFloats, of25), "");
}

TEST_F(Dating, TheOptionSettlesIt) {
  const std::string bytes = readFile(saved(kQuotient, 0, of25));
  const Result early = Translator().set("writer", "2.5").translate(bytes);
  const Result late = Translator().set("writer", "2.6.2").translate(bytes);
  EXPECT_EQ(said(early.diagnostics) + said(late.diagnostics), "");
  EXPECT_THAT(early.program, Not(HasSubstr("floor_divide")));
  EXPECT_THAT(late.program, HasSubstr("floor_divide"));
}

TEST_F(Dating, TheOptionTakesOnlyAReleaseAndALegacyProgram) {
  for (const char* name : {"2", "2.7", "1.9", "4.0", "2.6.", "2.6.2.1", "v2.6", "2.x", "-2.6", "2.600"}) {
    EXPECT_THAT(said(Translator().set("writer", name).translate(program).diagnostics),
                HasSubstr("is not one of 1.0 to 1.8, 2.0 to 2.6, or 3.0 to 3.3"))
        << name;
  }
  EXPECT_THAT(said(Translator().set("writer", "3.0").translate(translate(program).program).diagnostics),
              HasSubstr("`writer` and `input_shape` apply only to legacy programs"));
}

}  // namespace
}  // namespace pirbridge::test
