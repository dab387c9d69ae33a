#include <random>

#include "tests/unit/model_files.h"

namespace pirbridge::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

// Pickles as Python writes them, without the memo. tests/e2e has those of real Paddle.

std::string counted(char opcode, std::string_view bytes) {
  const auto size = static_cast<uint32_t>(bytes.size());
  return opcode + std::string(reinterpret_cast<const char*>(&size), sizeof(size)) + std::string(bytes);
}

std::string text(std::string_view value) { return counted('X', value); }

std::string latin1(std::string_view bytes) {
  std::string characters;
  for (const unsigned char byte : bytes) {
    if (byte >= 0x80) {
      characters += static_cast<char>(0xC0 | (byte >> 6));
    }
    characters += static_cast<char>(byte >= 0x80 ? byte & 0xBF : byte);
  }
  return "c_codecs\nencode\n(" + text(characters) + text("latin1") + "tR";
}

std::string shape(const Ints& dims) {
  std::string tuple = "(";
  for (const int64_t dim : dims) {
    tuple += {'K', static_cast<char>(dim)};
  }
  return tuple + "t";
}

std::string array(const Ints& dims, const std::string& data, const char* fortran = "\x89") {
  const std::string dtype = "cnumpy\ndtype\n(" + text("f4") + "tR(K\x03" + text("<") + "tb";
  return "cnumpy.core.multiarray\n_reconstruct\n)R(K\x01" + shape(dims) + dtype + fortran + data + "tb";
}

std::string array(const Sample& sample) { return array(sample.dims, counted('B', sample.bytes())); }

std::string dict(const std::string& entries) { return "}(" + entries + "u"; }

std::string pickle(const std::string& entries) { return "\x80\x02" + dict(entries) + "."; }

class Checkpoint : public ModelFiles {
 protected:
  Checkpoint() { put("m.pdmodel", program); }

  /// A checkpoint with a plain `b`, and the given entries.
  void save(const std::string& entries) const { put("m.pdparams", pickle(text("b") + array(b) + entries)); }
};

TEST_F(Checkpoint, JoinsParametersAndOptimizerState) {
  save("");
  put("m.pdopt", pickle(text("w") + array(w.dims, latin1(w.bytes()))));
  EXPECT_EQ(convertedWeights("m"), weights);
}

TEST_F(Checkpoint, FollowsAStateDictsNameTable) {
  save(text("fc.weight") + array(w) + text("StructuredToParameterName@@") + dict(text("fc.weight") + text("w")));
  EXPECT_EQ(convertedWeights("m"), weights);
}

TEST_F(Checkpoint, JoinsTheSlicesOfALargeArray) {
  const std::string slices = text("w@@.0") + array({8}, latin1(w.bytes().substr(0, 32))) + text("w@@.1") +
                             array({4}, latin1(w.bytes().substr(32)));
  const auto table = [&](const std::string& keys) {
    return text("UnpackBigParamInfor@@") +
           dict(text("w") + dict(text("OriginShape") + shape(w.dims) + text("slices") + "](" + keys + "e"));
  };
  save(slices + table(text("w@@.0")));
  EXPECT_THAT(refusal("m"), HasSubstr("do not add up"));
  save(slices + table(text("w@@.0") + text("w@@.1")));
  EXPECT_EQ(convertedWeights("m"), weights);
}

TEST_F(Checkpoint, RunsNothing) {
  save(text("w") + "cos\nmkdir\n(" + text(folder / "ran") + "tR");
  EXPECT_THAT(refusal("m"), HasSubstr("in the entry of \"w\": it is not a numpy array"));
  EXPECT_FALSE(fileExists(folder / "ran"));
}

TEST_F(Checkpoint, RefusesElementsThatDoNotFit) {
  save(text("w") + array(w.dims, counted('B', w.bytes()), "\x88"));
  EXPECT_THAT(refusal("m"), HasSubstr("Fortran order"));
  save(text("w") + array(w.dims, counted('B', b.bytes())));
  EXPECT_THAT(refusal("m"), HasSubstr("48 bytes"));
  save(text("w") + array(w.dims, latin1(w.bytes() + "x")));
  EXPECT_THAT(refusal("m"), HasSubstr("is damaged"));
}

TEST_F(Checkpoint, DamageIsRefusedWithItsCause) {
  const std::string whole = pickle(text("b") + array(b) + text("w") + array(w.dims, latin1(w.bytes())));
  for (size_t size = 0; size < whole.size(); ++size) {
    put("m.pdparams", whole.substr(0, size));
    EXPECT_FALSE(translateModel(folder / "m.pdmodel").ok()) << size;
  }
  std::mt19937 random(1);
  for (int round = 0; round < 500; ++round) {
    std::string damaged = whole;
    damaged[random() % damaged.size()] = static_cast<char>(random());
    put("m.pdparams", damaged);
    EXPECT_THAT(said(translateModel(folder / "m.pdmodel").diagnostics), Not(HasSubstr("unexpected"))) << round;
  }
}

TEST_F(Checkpoint, ADamagedInfoFileIsOnlyAWarning) {
  put("m.pdiparams", weights);
  put("m.pdiparams.info", "\x80\x02}(");
  const Result result = translateModel(folder / "m");
  EXPECT_TRUE(result.ok());
  EXPECT_THAT(said(result.diagnostics), HasSubstr("warning: frozen parameters may not stay frozen"));
}

}  // namespace
}  // namespace pirbridge::test
