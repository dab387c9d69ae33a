#pragma once

// Programs whose branches or loops nest as deep as is asked.

#include <fmt/core.h>

#include <string>

#include "tests/unit/model_files.h"

namespace pirbridge::test {

enum class Nest { Branches, Loops, Recurrences };

/// The op whose body is this block, as text.
inline std::string opOfBlock(Nest nest, int block) {
  if (nest == Nest::Branches) {
    return fmt::format("Out=y0, Scope=s = conditional_block(Cond=c) is_scalar_condition=true sub_block:block={}\n",
                       block);
  }
  if (nest == Nest::Loops) {
    return fmt::format("Out=[y0, c], StepScopes=s = while(Condition=c, X=[x, y0]) sub_block:block={}\n", block);
  }
  return fmt::format(R"(Out=in{0} = assign(X=steps)
step_scopes=s = recurrent(inputs=in{0}) has_states=false ex_states:strings=[] states:strings=[] sub_block:block={0}
)",
                     block);
}

/// A legacy program. Past the limit on blocks, only one whose blocks all claim block 0 as their parent is read.
inline std::string nestedLegacy(Nest nest, int depth, bool claimsBlock0 = false) {
  std::string text = "input x: f32[1]\ninput steps: f32[2,1]\nvar s: scopes\n";
  text += "Out=y0 = relu(X=x)\nOut=c = less_than(X=y0, Y=x)\n" + opOfBlock(nest, 1) + "fetch y0\n";
  for (int block = 1; block <= depth; ++block) {
    text += fmt::format("block {} parent {}\n", block, claimsBlock0 ? 0 : block - 1);
    if (nest == Nest::Recurrences) {
      text += fmt::format("var in{0}: f32[1]\nOut=y0 = relu(X=in{0})\n", block);
    } else {
      text += "Out=y0 = elementwise_add(X=y0, Y=x) axis=-1\nOut=c = less_than(X=y0, Y=x)\n";
    }
    text += block < depth ? opOfBlock(nest, block + 1) : "";
  }
  return parseModel(text).programBytes();
}

/// A PIR program of branches or loops that hand a bool tensor on.
inline std::string nestedPir(Nest nest, int depth) {
  const auto value = [](std::string_view key, int id) {
    return fmt::format(R"([{{"{}":{},"TT":{{"#":"0.t_dtensor","D":[{{"#":"0.t_bool"}},[1],"NCHW",[],0]}}}}])", key, id);
  };
  const auto region = [](const std::string& arguments, const std::string& ops) {
    return R"({"blocks":[{"args":)" + arguments + R"(,"ops":[)" + ops + "]}]}";
  };
  std::string op = R"({"#":"1.logical_not","I":[{"%":1}],"O":)" + value("%", 2) + "}";
  for (int inner = 2; inner < depth + 2; ++inner) {
    if (nest == Nest::Branches) {
      op += fmt::format(R"(,{{"#":"2.yield","I":[{{"%":{}}}]}})", inner);
      op = fmt::format(R"({{"#":"1.if","I":[{{"%":1}}],"O":{},"regions":[{},{}]}})", value("%", inner + 1),
                       region("[]", op), region("[]", R"({"#":"2.yield","I":[{"%":1}]})"));
    } else {
      op += fmt::format(R"(,{{"#":"2.yield","I":[{{"%":{0}}},{{"%":{0}}}]}})", inner);
      op = fmt::format(R"({{"#":"1.while","I":[{{"%":1}},{{"%":1}}],"O":{},"regions":[{}]}})", value("%", inner + 1),
                       region(value("#", -inner), op));
    }
  }
  const std::string data = R"({"#":"1.data","A":[{"N":"name","AT":{"#":"0.a_str","D":"c"}},)"
                           R"({"N":"shape","AT":{"#":"1.a_intarray","D":[1]}},)"
                           R"({"N":"dtype","AT":{"#":"1.a_dtype","D":"bool"}},)"
                           R"({"N":"place","AT":{"#":"1.a_place","D":[0,0,""]}}],"O":)" +
                           value("%", 1) + "}";
  const std::string fetch = R"({"#":"1.fetch","A":[{"N":"name","AT":{"#":"0.a_str","D":"y"}},)"
                            R"({"N":"col","AT":{"#":"0.a_i32","D":0}}],)" +
                            fmt::format(R"("I":[{{"%":{}}}],"O":{}}})", depth + 2, value("%", depth + 3));
  return R"({"base_code":{"magic":"pir","version":1},"program":{"regions":[)" +
         region("[]", data + "," + op + "," + fetch) + "]}}";
}

}  // namespace pirbridge::test
