#include "translator/jobs/input_dims.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <ranges>

#include "compat/refusal.h"
#include "translator/infermeta/dims.h"
#include "translator/legacy/lookup.h"

namespace pirbridge::jobs {
namespace {

/// Each trial is a whole translation.
constexpr size_t kMostTrials = 32;
/// A smaller dim after the first counts channels or coordinates.
constexpr int64_t kSmallestSize = 5;

int64_t dimNamed(std::string_view text, std::string_view item) {
  int64_t dim = kUnknown;
  const std::from_chars_result read = std::from_chars(text.data(), text.data() + text.size(), dim);
  const bool isNumber = read.ec == std::errc() && read.ptr == text.data() + text.size();
  refuseIf(text != "?" && (!isNumber || dim < kUnknown),
           "--input-shape takes NAME=DIMS, such as image=-1,3,224,224, and not {}", pirbridge::quoted(item));
  return dim;
}

InputShape inputShapeIn(std::string_view item) {
  const size_t equals = item.rfind('=');
  refuseIf(equals == std::string_view::npos, "--input-shape takes NAME=DIMS, and {} has no `=`",
           pirbridge::quoted(item));
  InputShape shape = {std::string(item.substr(0, equals)), {}};
  for (const auto dim : std::views::split(item.substr(equals + 1), ',')) {
    shape.dims.push_back(dimNamed({dim.begin(), dim.end()}, item));
  }
  return shape;
}

}  // namespace

std::vector<InputShape> inputShapesOf(const AllOptions& options) {
  std::vector<InputShape> shapes;
  for (const std::string& item : options.inputShapes) {
    InputShape shape = inputShapeIn(item);
    refuseIf(std::ranges::count(shapes, shape.name, &InputShape::name) > 0, "--input-shape names {} twice",
             pirbridge::quoted(shape.name));
    shapes.push_back(std::move(shape));
  }
  return shapes;
}

InputDims::InputDims(legacy::Program& source, const Settings& settings) : source_(source), settings_(settings) {
  for (const InputShape& shape : settings.inputShapes) {
    legacy::Var& var = source.vars[legacy::outerVar(source, shape.name).id];
    var.dims = shape.dims;
    given_.push_back(&var);
  }
}

ForwardResult InputDims::translate(const ForwardOptions& options) {
  ForwardResult result = translateForward(source_, settings_.table, options);
  const bool believesDeclarations = options.strict || settings_.options.foldShapes;
  if (result.misfit && result.misfit->mayBeOfInputs && !believesDeclarations) {
    const std::vector<Dim> suspects = changeableDims(result.inputs);
    if (!suspects.empty() && !misfitWithout(suspects, options)) {
      const auto error = std::ranges::find(result.diagnostics, Diagnostic::Severity::Error, &Diagnostic::severity);
      loosen(culprits(suspects, *result.misfit, options), *error);
      result = translateForward(source_, settings_.table, options);
    }
  }
  for (const legacy::Var* var : given_) {
    refuseIf(std::ranges::count(result.inputs, var) == 0 && !hasError(result.diagnostics),
             "--input-shape names {}, which is no input", pirbridge::quoted(var->name));
  }
  result.diagnostics.insert(result.diagnostics.begin(), warnings_.begin(), warnings_.end());
  return result;
}

bool InputDims::openSizes() {
  opened_ = changeableDims(source_.feeds());
  std::erase_if(opened_, [](const Dim& dim) {
    const size_t rank = dim.input->dims.size();
    const bool isBatch = dim.axis == 0 && rank > 1;
    const bool isImageOrSequence =
        dim.declared >= kSmallestSize && (rank < 4 || dim.axis > 1 || dim.input->dims.back() < kSmallestSize);
    return !isBatch && !isImageOrSequence;
  });
  for (const Dim& dim : opened_) {
    dim.input->dims[dim.axis] = kUnknown;
  }
  return !opened_.empty();
}

void InputDims::closeSizes(std::string_view runtime) {
  for (const Dim& dim : opened_) {
    dim.input->dims[dim.axis] = dim.declared;
  }
  warnings_.push_back({Diagnostic::Severity::Warning,
                       fmt::format("the result is right only for inputs of the declared dims, which {} does not check; "
                                   "--fold-shapes says that no others will be fed",
                                   runtime)});
}

std::vector<InputDims::Dim> InputDims::changeableDims(const std::vector<const legacy::Var*>& inputs) const {
  std::vector<Dim> dims;
  for (const legacy::Var* input : inputs) {
    const bool isGiven = std::ranges::count(given_, input) > 0;
    for (size_t axis = 0; axis < input->dims.size() && !isGiven; ++axis) {
      if (isKnown(input->dims[axis])) {
        dims.push_back({&source_.vars[input->id], axis, input->dims[axis]});
      }
    }
  }
  return dims;
}

std::optional<Misfit> InputDims::misfitWithout(const std::vector<Dim>& dims, const ForwardOptions& options) const {
  for (const Dim& dim : dims) {
    dim.input->dims[dim.axis] = kUnknown;
  }
  const std::optional<Misfit> misfit = translateForward(source_, settings_.table, options).misfit;
  for (const Dim& dim : dims) {
    dim.input->dims[dim.axis] = dim.declared;
  }
  return misfit;
}

/// One unknown dim is enough to hide a contradiction, as in a product of height and width, but the others would stay
/// wrong. So each dim that could hide it is taken. Where that leads nowhere, all are.
std::vector<InputDims::Dim> InputDims::culprits(std::vector<Dim> suspects, Misfit misfit,
                                                const ForwardOptions& options) const {
  std::vector<Dim> found;
  for (size_t trials = suspects.size(); trials <= kMostTrials; trials += suspects.size() + 1) {
    const auto isInnocent = [&](const Dim& dim) {
      std::vector<Dim> unknown = found;
      unknown.push_back(dim);
      return misfitWithout(unknown, options) == misfit;
    };
    const auto guilty = std::ranges::stable_partition(suspects, isInnocent);
    if (guilty.empty()) {
      break;
    }
    found.insert(found.end(), guilty.begin(), guilty.end());
    suspects.erase(guilty.begin(), guilty.end());
    const std::optional<Misfit> next = misfitWithout(found, options);
    if (!next) {
      return found;
    }
    misfit = *next;
  }
  found.insert(found.end(), suspects.begin(), suspects.end());
  return found;
}

void InputDims::loosen(const std::vector<Dim>& dims, const Diagnostic& contradiction) {
  std::map<uint32_t, Ints> declared;
  for (const Dim& dim : dims) {
    declared.try_emplace(dim.input->id, dim.input->dims);
    dim.input->dims[dim.axis] = kUnknown;
  }
  for (const auto& [id, before] : declared) {
    const legacy::Var& input = source_.vars[id];
    Diagnostic& warning = warnings_.emplace_back(contradiction);
    warning.severity = Diagnostic::Severity::Warning;
    warning.variable = input.name;
    warning.message = fmt::format(
        "the input is declared as {}, which contradicts the program ({}); it becomes {}, and --input-shape gives it "
        "other dims",
        showDims(before), contradiction.message, showDims(input.dims));
  }
}

}  // namespace pirbridge::jobs
