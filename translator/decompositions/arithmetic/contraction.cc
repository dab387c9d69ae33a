// `einsum`, as diagonals, sums, transposes and one matmul.

#include <algorithm>
#include <string>

#include "translator/decompositions/arithmetic/formulas.h"
#include "translator/infermeta/equation.h"

namespace pirbridge::decompositions {
namespace {

bool hasLetter(std::string_view letters, char letter) { return letters.find(letter) != std::string_view::npos; }

/// Those of the letters that are, or are not, among the others.
std::string lettersThat(bool areAmong, std::string letters, std::string_view others) {
  std::erase_if(letters, [&](char letter) { return hasLetter(others, letter) != areAmong; });
  return letters;
}

/// A tensor with a letter for each axis.
struct Term {
  int axisOf(char letter) const {
    refuseIf(!hasLetter(letters, letter), "no operand has the axis {}", quoted(std::string(1, letter)));
    return static_cast<int>(letters.find(letter));
  }

  Extents extentsAt(std::string_view wanted) const {
    Extents extents;
    for (const char letter : wanted) {
      extents.push_back(extentOf(tensor, axisOf(letter)));
    }
    return extents;
  }

  /// Keeps the diagonal of any two axes that have the same letter.
  void takeDiagonals() {
    for (int axis = 1; axis < std::ssize(letters); ++axis) {
      if (const int first = axisOf(letters[axis]); first < axis) {
        const char letter = letters[axis];
        tensor = tensor.builder().op("diagonal", {{"x", tensor}, {"offset", 0}, {"axis1", first}, {"axis2", axis}});
        letters.erase(axis, 1).erase(first, 1).push_back(letter);
        axis = 0;
      }
    }
  }

  /// Sums over the axes of all other letters.
  void keep(std::string_view wanted) {
    Ints axes;
    for (const char letter : lettersThat(false, letters, wanted)) {
      axes.push_back(axisOf(letter));
    }
    tensor = axes.empty() ? tensor : reduce("sum", tensor, axes);
    letters = lettersThat(true, letters, wanted);
  }

  Tensor inOrder(std::string_view order) const {
    Ints permutation;
    for (const char letter : order) {
      permutation.push_back(axisOf(letter));
    }
    return order == letters ? tensor : transpose(tensor, permutation);
  }

  /// A stack of matrices. Each letter of the batch keeps its axis, so that `matmul` can broadcast it.
  Tensor asMatrices(const std::string& batch, const std::string& rows, const std::string& columns) const {
    const Tensor ordered = inOrder(batch + rows + columns);
    if (rows.size() == 1 && columns.size() == 1) {
      return ordered;
    }
    Extents shape = extentsAt(batch);
    shape.insert(shape.end(), {product(extentsAt(rows)), product(extentsAt(columns))});
    return reshape(ordered, intList(shape));
  }

  Tensor tensor;
  std::string letters;
};

/// The letters of the axes that are known to have size 1 in `term` and may be longer in `other`.
std::string broadcastLetters(const Term& term, const Term& other) {
  std::string letters = lettersThat(true, term.letters, other.letters);
  std::erase_if(letters, [&](char letter) {
    return term.tensor.dim(term.axisOf(letter)) != 1 || other.tensor.dim(other.axisOf(letter)) == 1;
  });
  return letters;
}

Term contracted(Term x, Term y, const std::string& result) {
  x.keep(lettersThat(false, x.letters, broadcastLetters(x, y)));
  y.keep(lettersThat(false, y.letters, broadcastLetters(y, x)));
  x.keep(y.letters + result);
  y.keep(x.letters + result);
  const std::string shared = lettersThat(true, x.letters, y.letters);
  const std::string batch = lettersThat(true, result, shared);
  const std::string inner = lettersThat(false, shared, result);
  const std::string rows = lettersThat(false, x.letters, shared);
  const std::string columns = lettersThat(false, y.letters, shared);
  const Tensor products = matmul(x.asMatrices(batch, rows, inner), y.asMatrices(batch, inner, columns));
  if (rows.size() == 1 && columns.size() == 1) {
    return {products, batch + rows + columns};
  }
  Extents shape = extentsOf(products, 0, static_cast<int>(batch.size()));
  for (const Extents& more : {x.extentsAt(rows), y.extentsAt(columns)}) {
    shape.insert(shape.end(), more.begin(), more.end());
  }
  return {reshape(products, intList(shape)), batch + rows + columns};
}

}  // namespace

void einsum_by_matmul(Decomposing& op) {
  const Tensors operands = op.builder().separate(op["x"]);
  Equation equation(op.text("equation"), operands.size());
  equation.spellOutEllipses({operands.front().rank(), operands.back().rank()});
  std::vector<Term> terms;
  for (size_t index = 0; index < operands.size(); ++index) {
    Term term{operands[index], equation.operands[index]};
    refuseIf(std::ssize(term.letters) != term.tensor.rank(), "the term {} does not fit its operand",
             quoted(term.letters));
    term.takeDiagonals();
    terms.push_back(term);
  }
  Term term = terms.size() == 1 ? terms.front() : contracted(terms.front(), terms.back(), equation.result);
  term.keep(equation.result);
  refuseIf(term.letters.size() != equation.result.size(), "its result repeats an axis, or has one of its own");
  const Tensor result = term.inOrder(equation.result);
  op.replace(&result.value() == &operands.front().value() ? copy(result) : withAxesOf(op, result, {}));
}

}  // namespace pirbridge::decompositions
