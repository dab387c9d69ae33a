#include "translator/infermeta/equation.h"

#include <algorithm>

#include "translator/infermeta/dims.h"

namespace pirbridge {

Equation::Equation(std::string_view text, size_t operandCount) {
  const size_t arrow = text.find("->");
  expect(arrow != std::string_view::npos, "the equation {} has no arrow", quoted(text));
  result = text.substr(arrow + 2);
  const std::string_view left = text.substr(0, arrow);
  const size_t comma = left.find(',');
  operands.emplace_back(left.substr(0, comma));
  if (comma != std::string_view::npos) {
    operands.emplace_back(left.substr(comma + 1));
  }
  expect(operands.size() == operandCount, "the equation {} does not fit {} operands", quoted(text), operandCount);
}

void Equation::spellOutEllipses(const Ints& ranks) {
  constexpr std::string_view kEllipsis = "...";
  std::string unused = "abcdefghijklmnopqrstuvwxyz";
  std::erase_if(unused, [used = text()](char letter) { return used.find(letter) != std::string::npos; });
  const auto spellOut = [&](std::string& term, int64_t count) {
    if (const size_t dots = term.find(kEllipsis); dots != std::string::npos) {
      expect(count >= 0 && count <= std::ssize(unused), "the ellipsis in {} cannot stand for {} axes", quoted(term),
             count);
      term.replace(dots, kEllipsis.size(), unused.substr(unused.size() - count));
    }
  };

  int64_t most = 0;
  for (size_t i = 0; i < operands.size(); ++i) {
    if (operands[i].find(kEllipsis) != std::string::npos) {
      const int64_t count = ranks.at(i) - std::ssize(operands[i]) + std::ssize(kEllipsis);
      spellOut(operands[i], count);
      most = std::max(most, count);
    }
  }
  spellOut(result, most);
}

std::string Equation::text() const {
  return operands.front() + (operands.size() > 1 ? "," + operands.back() : "") + "->" + result;
}

}  // namespace pirbridge
