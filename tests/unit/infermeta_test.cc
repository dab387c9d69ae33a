#include <gmock/gmock.h>

#include <random>

#include "compat/table.h"
#include "translator/build/tensor_ops.h"
#include "translator/builtin_table.h"
#include "translator/infermeta/dims.h"

namespace pirbridge::test {
namespace {

class Infermeta : public testing::Test {
 protected:
  Tensor input(const Ints& dims, DType dtype = DType::F32) {
    return builder_.op("data", {{"name", "x"}, {"shape", dims}, {"dtype", dtype}, {"place", Place::Undefined}});
  }

  compat::Table table_ = builtinTable();
  pir::Program program_;
  Builder builder_{program_, table_};
};

std::string typeOf(Tensor tensor) { return show(tensor.type()); }

TEST_F(Infermeta, UnknownDimsAreCarriedThrough) {
  EXPECT_EQ(typeOf(input({-1, 1, 3}) + input({5, -1})), "f32[?,5,3]");
  EXPECT_EQ(typeOf(matmul(input({-1, 2, 3}), input({4, 3}), false, true)), "f32[?,2,4]");
  EXPECT_EQ(typeOf(concat({input({-1, 2}), input({4, 3})}, 1)), "f32[4,5]");
  EXPECT_EQ(typeOf(slice(input({-1, 8}), 1, -3, kToEnd)), "f32[?,3]");
}

TEST_F(Infermeta, ACopiedUnknownDimCancelsOutOfAReshape) {
  EXPECT_EQ(typeOf(reshape(input({-1, 4, 6}), Ints{0, -1, 3})), "f32[?,8,3]");
}

TEST_F(Infermeta, AComputedShapeKeepsWhatIsKnownOfIt) {
  const Tensor x = input({-1, 4, 6});
  const Tensor shape = shapeOf(x);
  const Tensor wanted = stack({element(shape, 0, 0), element(shape, 0, 1) * element(shape, 0, 2)}, 0);
  EXPECT_EQ(typeOf(reshape(x, wanted)), "f32[?,24]");
}

TEST_F(Infermeta, AShapeOfDeclaredDimsTypesResultsButIsNoConstant) {
  const Tensor shape = shapeOf(input({2, 3}));
  EXPECT_TRUE(Argument(shape).folded().isNone());
  EXPECT_EQ(show(Argument(builder_.intArray({2, 3}) * 2.0).folded()), "[4, 6]");
}

TEST_F(Infermeta, ASumOfInt32IsInt64UnlessADtypeIsGiven) {
  const Tensor x = input({2, 3}, DType::I32);
  const Tensor sum = builder_.op("sum", {{"x", x}, {"axis", Ints{1}}, {"dtype", DType::Undefined}, {"keepdim", false}});
  EXPECT_EQ(typeOf(sum), "i64[2]");
  EXPECT_EQ(typeOf(reduce("sum", x, {1})), "i32[2]");
}

TEST_F(Infermeta, AnOpIsCheckedAgainstItsSignature) {
  const Tensor x = input({2});
  EXPECT_THROW(builder_.op("add", {{"x", x}}), Refusal);
  EXPECT_THROW(builder_.op("relu", {{"x", x}, {"alpha", 1.0}}), Refusal);
  EXPECT_THROW(builder_.op("flatten", {{"x", x}, {"start_axis", 0.5}, {"stop_axis", 0}}), Refusal);
  EXPECT_THROW(builder_.op("relu", {{"x", builder_.combine({x})}}), Refusal);
}

/// Whatever is inferred from less knowledge must still describe the result.
TEST_F(Infermeta, ForgettingADimNeverChangesAKnownOne) {
  std::mt19937 random(7);
  for (int round = 0; round < 300; ++round) {
    Ints dims(3);
    Ints vague(3);
    for (size_t i = 0; i < dims.size(); ++i) {
      dims[i] = static_cast<int64_t>(1 + (random() % 4));
      vague[i] = random() % 2 == 0 ? dims[i] : kUnknown;
    }
    const auto axis = static_cast<int64_t>(random() % 3);
    const auto shapes = [&](Tensor x) {
      return Tensors{flatten(x, 0, axis),     reshape(x, Ints{0, -1}),   tile(x, Ints{2, 1}),
                     concat({x, x}, axis),    slice(x, axis, 1, kToEnd), x + reduce("max", x, {axis}, true),
                     transpose(x, {2, 0, 1}), matmul(x, x, false, true)};
    };
    const Tensors exact = shapes(input(dims));
    const Tensors inferred = shapes(input(vague));
    for (size_t i = 0; i < exact.size(); ++i) {
      ASSERT_TRUE(allKnown(exact[i].dims()));
      ASSERT_TRUE(mayEqual(exact[i].dims(), inferred[i].dims())) << showDims(vague) << " in op " << i;
    }
  }
}

}  // namespace
}  // namespace pirbridge::test
