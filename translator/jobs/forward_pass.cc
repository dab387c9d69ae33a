#include "translator/jobs/forward_pass.h"

#include <algorithm>
#include <ranges>

namespace pirbridge::jobs {
namespace {

using Marks = std::vector<bool>;
using Step = ForwardPass::Step;

bool anyMarked(const std::vector<size_t>& values, const Marks& marks) {
  return std::ranges::any_of(values, [&](size_t value) { return marks[value]; });
}

bool hasOneElement(const Type& type) {
  return type.kind == Type::Kind::Dense && std::ranges::all_of(type.dims, [](int64_t dim) { return dim == 1; });
}

bool isNumber(const Type& type) { return isFloating(type.dtype) && type.rank() <= 1 && hasOneElement(type); }

class Guesser {
 public:
  explicit Guesser(const ForwardPass& pass)
      : pass_(pass),
        fed_(computedFrom([&](size_t value) { return pass.values[value].isInput; })),
        weighted_(
            computedFrom([&](size_t value) { return pass.values[value].isSaved && isFloating(type(value).dtype); })),
        read_(pass.values.size()),
        leadsToLayer_(pass.values.size()) {
    for (const Step& step : std::views::reverse(pass.steps)) {
      const auto isWeight = [&](size_t value) {
        return weighted_[value] && !fed_[value] && !hasOneElement(type(value));
      };
      const bool leads = anyMarked(step.writes, leadsToLayer_) || std::ranges::any_of(step.reads, isWeight);
      for (const size_t value : step.reads) {
        read_[value] = true;
        leadsToLayer_[value] = leadsToLayer_[value] || leads;
      }
    }
  }

  LikelyFetches guess() const {
    // Labels pass through no layer. A loss with weights of its own or an autoencoder has no such input, and a loss may
    // need no second input at all.
    const Marks labelled =
        computedFrom([&](size_t value) { return pass_.values[value].isInput && !leadsToLayer_[value]; });
    const auto isFinalNumber = [&](size_t value) {
      return isLearned(value) && isNumber(type(value)) && !leadsToLayer_[value];
    };
    LikelyFetches found;
    for (const Marks& judged :
         {judgedBy([&](size_t value) { return labelled[value] && !isLearned(value); }),
          judgedBy([&](size_t value) { return fed_[value] && !isLearned(value); }), computedFrom(isFinalNumber)}) {
      found = {namesOf(withoutScaling(losses(judged))), namesOf(outputs(judged))};
      if (std::ranges::count(judged, true) > 0 && !found.outputs.empty()) {
        break;
      }
    }
    return found;
  }

 private:
  const Type& type(size_t value) const { return pass_.values[value].named.type; }
  bool isLearned(size_t value) const { return fed_[value] && weighted_[value]; }

  /// The values that pass the test, and all that follow from them.
  template <typename Test>
  Marks computedFrom(const Test& test) const {
    Marks marks(pass_.values.size());
    for (size_t value = 0; value < marks.size(); ++value) {
      marks[value] = test(value);
    }
    return spread(std::move(marks));
  }

  Marks spread(Marks marks) const {
    for (const Step& step : pass_.steps) {
      const bool follows = anyMarked(step.reads, marks);
      for (const size_t value : step.writes) {
        marks[value] = marks[value] || follows;
      }
    }
    return marks;
  }

  /// What follows from holding a learned value against a target, after the last layer.
  template <typename Test>
  Marks judgedBy(const Test& isTarget) const {
    Marks marks(pass_.values.size());
    for (const Step& step : pass_.steps) {
      const bool judges = std::ranges::any_of(step.reads, isTarget) && !anyMarked(step.writes, leadsToLayer_) &&
                          std::ranges::any_of(step.reads, [&](size_t value) { return isLearned(value); });
      for (const size_t value : step.writes) {
        marks[value] = judges;
      }
    }
    return spread(std::move(marks));
  }

  /// The first kind that there is: those that the program marks, those that training depends on, or any.
  Marks losses(const Marks& judged) const {
    const Marks trained =
        computedFrom([&](size_t value) { return judged[value] && pass_.values[value].isReadByTraining; });
    Marks seeded(judged.size());
    Marks trainedEnds(judged.size());
    Marks ends(judged.size());
    for (const Step& step : pass_.steps) {
      for (const size_t value : step.writes) {
        seeded[value] = pass_.values[value].isSeeded;
        ends[value] = value == step.writes.front() && judged[value] && !read_[value] && isNumber(type(value));
        trainedEnds[value] = ends[value] && trained[value];
      }
    }
    if (std::ranges::count(seeded, true) > 0) {
      return seeded;
    }
    return std::ranges::count(trainedEnds, true) > 0 ? trainedEnds : ends;
  }

  /// Mixed precision trains on the loss times a saved factor.
  Marks withoutScaling(Marks losses) const {
    for (const Step& step : pass_.steps) {
      const bool scales = step.reads.size() == 2 && step.writes.size() == 1 && losses[step.writes[0]] &&
                          isNumber(type(step.reads[0])) && pass_.values[step.reads[1]].isSaved;
      if (scales) {
        losses[step.writes[0]] = false;
        losses[step.reads[0]] = true;
      }
    }
    return losses;
  }

  Marks outputs(const Marks& judged) const {
    Marks marks(judged.size());
    const auto isUsed = [&](size_t value) { return read_[value] || pass_.values[value].isReadByTraining; };
    for (const Step& step : std::views::reverse(pass_.steps)) {
      if (step.ranks && !step.reads.empty() && anyMarked(step.writes, marks)) {
        std::ranges::for_each(step.writes, [&](size_t value) { marks[value] = false; });
        marks[step.reads.front()] = true;
      } else if (anyMarked(step.writes, judged)) {
        for (const size_t value : step.reads) {
          // A single number is a term of the loss, and integers are its shapes and indices.
          const bool isPrediction = isFloating(type(value).dtype) && !isNumber(type(value));
          marks[value] = marks[value] || (isLearned(value) && !judged[value] && isPrediction);
        }
      } else if (!step.writes.empty() && std::ranges::none_of(step.writes, isUsed)) {
        marks[step.writes.front()] = isLearned(step.writes.front());
      }
    }
    return marks;
  }

  std::vector<NamedType> namesOf(const Marks& marks) const {
    std::vector<NamedType> names;
    for (size_t value = 0; value < marks.size(); ++value) {
      if (marks[value] && !pass_.values[value].named.name.empty() && type(value).kind == Type::Kind::Dense) {
        names.push_back(pass_.values[value].named);
      }
    }
    return names;
  }

  const ForwardPass& pass_;
  Marks fed_;
  Marks weighted_;
  Marks read_;
  /// Whether it, or something that follows from it, meets a weight.
  Marks leadsToLayer_;
};

}  // namespace

LikelyFetches guessFetches(const ForwardPass& pass) { return Guesser(pass).guess(); }

}  // namespace pirbridge::jobs
