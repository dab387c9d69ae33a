#include <algorithm>
#include <map>

#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

namespace {

constexpr std::string_view kEllipsis = "...";

/// The sizes that an equation's labels stand for.
class Labels {
 public:
  void learn(std::string_view term, const Ints& dims) {
    const size_t dots = term.find(kEllipsis);
    const bool hasDots = dots != std::string_view::npos;
    const size_t named = term.size() - (hasDots ? kEllipsis.size() : 0);
    expect(hasDots ? named <= dims.size() : named == dims.size(), "{} does not label {}", quoted(term), showDims(dims));
    auto dim = dims.begin();
    for (size_t i = 0; i < term.size(); ++i) {
      if (i == dots) {
        const auto end = dim + static_cast<std::ptrdiff_t>(dims.size() - named);
        unnamed_ = broadcast(unnamed_, Ints(dim, end));
        dim = end;
        i += kEllipsis.size() - 1;
      } else {
        int64_t& size = sizes_.try_emplace(term[i], 1).first->second;
        size = broadcast({size}, {*dim++})[0];
      }
    }
  }

  Ints dimsOf(std::string_view term) const {
    Ints dims;
    while (!term.empty()) {
      if (term.starts_with(kEllipsis)) {
        dims = joined(std::move(dims), unnamed_);
        term.remove_prefix(kEllipsis.size());
      } else {
        expect(sizes_.contains(term[0]), "no operand has the label {}", quoted(term.substr(0, 1)));
        dims.push_back(sizes_.at(term[0]));
        term.remove_prefix(1);
      }
    }
    return dims;
  }

 private:
  std::map<char, int64_t> sizes_;
  Ints unnamed_;
};

}  // namespace

void contraction(Inference& op) {
  const std::vector<Type>& operands = op.list("x");
  const std::string_view equation = op.text("equation");
  const size_t arrow = equation.find("->");
  expect(arrow != std::string_view::npos, "the equation {} has no arrow", quoted(equation));
  std::string_view terms = equation.substr(0, arrow);
  expect(std::ranges::count(terms, ',') + 1 == std::ssize(operands) && operands.size() <= 2,
         "the equation {} must have a term for each of at most two operands", quoted(equation));

  Labels labels;
  for (const Type& operand : operands) {
    const size_t comma = std::min(terms.find(','), terms.size());
    labels.learn(terms.substr(0, comma), operand.dims);
    terms.remove_prefix(std::min(comma + 1, terms.size()));
  }
  const Type& first = operands.front();
  op.result("out", first.withDims(labels.dimsOf(equation.substr(arrow + 2))));
  // The kernel keeps each operand as a batch of matrices, for the gradient.
  op.result("inner_cache", Type::list(std::vector<Type>(operands.size(), first.withDims(unknownDims(3)))));
  op.result("xshape", Type::list(operands));
}

}  // namespace pirbridge::infermeta
