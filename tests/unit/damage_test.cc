// A damaged file is refused with the place of the damage, and another kind of file with what it is.

#include <random>
#include <regex>

#include "compat/refusal.h"
#include "tests/unit/model_files.h"
#include "translator/jobs/job.h"

namespace pirbridge::test {
namespace {

using namespace std::string_literals;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class Damage : public ModelFiles {
 protected:
  static std::string saidOfProgram(std::string_view bytes) { return said(translate(bytes).diagnostics); }
  std::string saidOfWeights(std::string_view bytes) const {
    return said(translateWithWeights(program, bytes).diagnostics);
  }
  std::string saidOfEdit(std::string_view from, std::string_view to) const {
    return saidOfProgram(std::string(json).replace(json.find(from), from.size(), to));
  }

  static std::string noise(char first) {
    std::mt19937 random(1);
    std::string bytes(1, first);
    std::generate_n(std::back_inserter(bytes), 3000, [&] { return static_cast<char>(random()); });
    return bytes;
  }

  std::string json = translate(program).program;
};

TEST_F(Damage, ACutProgramNamesItsLastByte) {
  // Only the stamps follow the block, and a program is whole without them.
  for (size_t size = 1; size < program.rfind("fetch"); ++size) {
    EXPECT_THAT(saidOfProgram(program.substr(0, size)),
                HasSubstr(fmt::format("cut short: the file ends at byte {},", size)));
  }
  for (size_t size = 1; size < json.size(); ++size) {
    EXPECT_THAT(saidOfProgram(json.substr(0, size)), HasSubstr(fmt::format("cut short, at byte {}\n", size)));
  }
}

TEST_F(Damage, AChangedByteOfALegacyProgramIsFound) {
  // The tag and the length of the op's type come before it.
  const size_t tag = program.find("matmul_v2") - 2;
  EXPECT_THAT(saidOfProgram(std::string(program).replace(tag, 1, "\x1f")),
              HasSubstr(fmt::format("damaged at byte {}, in block 0, op 1: its bytes are not a protobuf", tag)));
  EXPECT_THAT(saidOfProgram(std::string(program).replace(tag + 1, 1, "\x7f")),
              HasSubstr(fmt::format("damaged at byte {}, in block 0, op 1: a field runs past the end", tag)));
}

TEST_F(Damage, ALostByteIsFoundWhereItWasLost) {
  const size_t lost = program.find("matmul_v2");
  const std::string message = saidOfProgram(std::string(program).erase(lost, 1));
  const size_t named = std::stoul(message.substr(message.find("at byte ") + 8));
  EXPECT_NEAR(named, lost, 100) << message;
  EXPECT_THAT(message, HasSubstr("in block 0"));
}

TEST_F(Damage, AnEditOfPirNamesItsField) {
  EXPECT_EQ(saidOfEdit(R"("version":1)", R"("version":1.0)"),
            "error: base_code.version is a real number, where an integer belongs\n");
  EXPECT_EQ(saidOfEdit(R"("blocks")", R"("block")"), "error: program.regions[0] lacks the field \"blocks\"\n");
  EXPECT_EQ(saidOfEdit("[-1,3],\"NCHW\"", "[-1,\"3\"],\"NCHW\""),
            "error: block 0, op 0 (\"data\"): program.regions[0].blocks[0].ops[0].O[0].TT.D[1][1] is a string, where "
            "an integer belongs\n");
  EXPECT_THAT(saidOfEdit(R"("D":false},"N":"transpose_y")", R"("D":null},"N":"transpose_y")"),
              AllOf(HasSubstr("op 3 (\"matmul\"): in the attribute transpose_y"), HasSubstr("A[1].AT.D is null")));
  EXPECT_THAT(saidOfEdit(R"([0,1,1,"b"])", "[0,1]"), HasSubstr("ops[1].A has 2 elements, and needs at least 4"));
  EXPECT_THAT(saidOfEdit(R"("version":1)", R"("version":1e999)"), HasSubstr("not JSON at byte"));
}

/// GoogleTest's own regular expressions have no alternatives on Windows.
bool hasPlace(const std::string& message) {
  static const std::regex kPlace("byte [0-9]|op [0-9]|base_code|program|format 7");
  return std::regex_search(message, kPlace);
}

TEST_F(Damage, EveryChangedByteOfPirIsHarmlessOrHasAPlace) {
  for (size_t at = 0; at < json.size(); ++at) {
    std::string damaged = json;
    damaged[at] = '7';
    const Result result = translate(damaged);
    if (!result.ok()) {
      EXPECT_THAT(said(result.diagnostics),
                  AllOf(testing::Truly(hasPlace), Not(HasSubstr("exception")), Not(HasSubstr(kInternalError))));
    }
  }
}

TEST_F(Damage, AListThatIsTooShortIsNamed) {
  const std::string text =
      "writer 1.8\ninput x: f32[1,1,2,2]\ninput at: i32[1,1,2,2]\n"
      "Out=y = unpool(X=x, Indices=at) ksize=[2] strides=[2, 2] paddings=[0, 0] unpooling_type=\"max\"\nfetch y\n";
  EXPECT_THAT(saidOfProgram(parseModel(text).programBytes()),
              HasSubstr("its attribute ksize is [2], which lacks spatial axis 1"));
}

TEST(InternalErrors, AnIndexOutOfRangeIsCalledABug) {
  std::vector<Diagnostic> diagnostics;
  jobs::guarded(diagnostics, [] { Ints{7}[1]; });
  EXPECT_EQ(said(diagnostics),
            "error: internal error: a list of 1 has no element 1; this is a bug in pirbridge, so please report it\n");
}

TEST_F(Damage, WeightsNameTheRecordAndTheOffset) {
  const size_t start = b.record().size();
  EXPECT_THAT(saidOfWeights(std::string(weights).replace(start + 4, 1, "A")),
              HasSubstr(fmt::format("record of \"w\": it claims 65 LoD levels at offset {}", start + 4)));
  EXPECT_THAT(saidOfWeights(std::string(weights).replace(start + 21, 1, "c")),
              HasSubstr(fmt::format("its dtype is not one that Paddle 3 stores, at offset {}", start + 16)));
  EXPECT_THAT(saidOfWeights(std::string(weights.size(), '\0')), HasSubstr("zeros in place of a tensor's description"));
}

TEST_F(Damage, APickleNamesTheOffset) {
  put("m.pdmodel", program);
  put("m.pdparams", "\x80\x02}(U\x01\x62K\x07u.");
  EXPECT_THAT(refusal("m"), HasSubstr("entry of \"b\": it is not a numpy array, at offset 7"));
  put("m.pdparams", "\x80\x02}R.");
  EXPECT_THAT(refusal("m"), HasSubstr("the opcode at offset 3"));
  put("m.pdiparams", weights);
  put("m.pdiparams.info", "\x80\x02}(U\x01\x62K\x07u.");
  EXPECT_THAT(said(translateModel(folder / "m").diagnostics), HasSubstr("lacks a dict at offset 7"));
}

TEST_F(Damage, ADamagedHeadIsNeitherWeightsNorEncrypted) {
  EXPECT_THAT(saidOfProgram(std::string(program).replace(0, 8, 8, '\0')),
              HasSubstr("a legacy program that is damaged at byte 0: its first 8 bytes are zeros"));
  EXPECT_THAT(saidOfProgram("\xef\xbb\xbf" + program), HasSubstr("a legacy program that is damaged at byte 0"));
  EXPECT_THAT(saidOfProgram(json.substr(1)), HasSubstr("a PIR program that is damaged at byte 0"));
  EXPECT_THAT(saidOfProgram("\r" + program), HasSubstr("changed its line ends"));
  EXPECT_THAT(saidOfProgram(std::string(500, '\0')), HasSubstr("nothing but zeros"));
  EXPECT_THAT(saidOfProgram(weights), HasSubstr("a weights file"));
}

TEST_F(Damage, OtherKindsOfFileAreNotCalledEncrypted) {
  std::string wide = "\xff\xfe";
  for (const char letter : json) {
    wide += {letter, '\0'};
  }
  const std::vector<std::pair<std::string, std::string_view>> files = {
      {"cat\ndog\n", "text, that begins \"cat\""},
      {"\n\"Quoted\" text begins like a protobuf message", "text"},
      {"Global:\n  name: net\n", "YAML"},
      {"[1, 2]", "JSON"},
      {R"({"name": "net"})", "JSON"},
      {wide, "PIR program in UTF-16"},
      {"7z\xbc\xaf" + noise(0), "7z archive"},
      {"Rar!\x1a" + noise(0), "RAR archive"},
      {"\x28\xb5\x2f\xfd" + noise(0), "zstd"},
      {"PK\x03\x04" + noise(0), "zip archive"},
      {"\xff\xd8\xff" + noise(0), "JPEG image"},
      {"\x1c\0\0\0TFL3"s + noise(0), "TensorFlow Lite"},
      {"\x80\x02\x8a\x0a\x6c\xfc\x9c\x46" + noise(0), "PyTorch"},
  };
  for (const auto& [bytes, what] : files) {
    EXPECT_THAT(saidOfProgram(bytes), AllOf(HasSubstr(what), Not(HasSubstr("encrypted"))));
    EXPECT_THAT(saidOfWeights(bytes), AllOf(HasSubstr(what), Not(HasSubstr("encrypted"))));
  }
  EXPECT_THAT(saidOfProgram("\x0a\x10\x0a\x01x\x12\x0bPlaceholder"), HasSubstr("TensorFlow or Caffe"));
}

TEST_F(Damage, NoiseIsCalledEncryptedWhateverItsFirstByte) {
  for (int first = 0; first < 256; ++first) {
    EXPECT_THAT(saidOfProgram(noise(static_cast<char>(first))), HasSubstr("encrypted")) << first;
  }
  EXPECT_THAT(saidOfWeights(noise('x')), HasSubstr("encrypted"));
}

TEST_F(Damage, AFolderIsNotExplainedByAnImageOrATextInIt) {
  put("m/a.jpg", "\xff\xd8\xff" + noise(0));
  put("m/b.txt", "cat\n");
  EXPECT_THAT(refusal("m"), HasSubstr("holds no program"));
}

TEST_F(Damage, AProgramFromBeforePaddle1IsSaidToBeThat) {
  // One block with the variable x, whose kind is the number 1 and whose tensor follows that.
  const std::string old =
      "\x0a\x1a\x08\x00\x10\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01"
      "\x1a\x0b\x0a\x01x\x10\x01\x1a\x04\x0a\x02\x08\x05"s;
  // Paddle 0.11 put that into a pickle.
  for (const std::string& bytes : {old, "\x80\x02}q\x01(U\x10program_desc_strq\x02U\x1c" + old + "u."}) {
    put("m/__model__", bytes);
    EXPECT_THAT(refusal("m"), HasSubstr("from before Paddle 1.0"));
    EXPECT_THAT(refusal("m/__model__"), HasSubstr("from before Paddle 1.0"));
  }
}

}  // namespace
}  // namespace pirbridge::test
