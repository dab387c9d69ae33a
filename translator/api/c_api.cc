#include "pirbridge/c_api.h"

#include <deque>
#include <exception>

#include "pirbridge/pirbridge.h"

namespace pirbridge {
namespace {

using Strings = std::vector<std::string>;

static_assert(PIRBRIDGE_ERROR == static_cast<int>(Diagnostic::Severity::Error));
static_assert(PIRBRIDGE_UTF8_RANGE == static_cast<int>(Piece::Kind::Utf8Range));

std::string textOf(const char* text) { return text == nullptr ? "" : text; }

std::string_view bytesOf(const void* bytes, size_t size) {
  return {static_cast<const char*>(bytes), bytes == nullptr ? 0 : size};
}

Strings stringsOf(pirbridge_strings list) {
  Strings strings;
  for (size_t index = 0; list.items != nullptr && index < list.count; ++index) {
    strings.push_back(textOf(list.items[index]));
  }
  return strings;
}

Options optionsOf(const pirbridge_options* given) {
  if (given == nullptr) {
    return {};
  }
  return {.to = given->to_legacy ? Format::Legacy : Format::Pir,
          .target = textOf(given->target),
          .weights = textOf(given->weights),
          .fetches = stringsOf(given->fetches),
          .inference = given->inference,
          .feeds = stringsOf(given->feeds),
          .strict = given->strict,
          .forOnnx = given->for_onnx,
          .foldShapes = given->fold_shapes,
          .ruleFiles = stringsOf(given->rule_files),
          .nameMap = given->name_map};
}

Kit kitOf(const pirbridge_options* given) {
  if (given == nullptr) {
    return {};
  }
  return {textOf(given->kit), textOf(given->role), textOf(given->dictionary), textOf(given->labels),
          textOf(given->image_size)};
}

/// The C view of a result, with everything that the view points to.
class OwnedResult : public pirbridge_result {
 public:
  explicit OwnedResult(Result result, Conversion conversion = {})
      : pirbridge_result(), result_(std::move(result)), conversion_(std::move(conversion)) {
    ok = result_.ok();
    has_weights = result_.hasWeights();
    program = result_.program.data();
    program_size = result_.program.size();
    target = result_.target.c_str();
    inputs = viewOf(result_.inputs);
    outputs = viewOf(result_.outputs);
    program_files = viewOf(conversion_.programs);
    weights_files = viewOf(conversion_.weights);
    viewWeights();
    viewNames();
    viewDiagnostics();
  }

  const Result& result() const { return result_; }

 private:
  pirbridge_strings viewOf(const Strings& strings) {
    std::vector<const char*>& items = lists_.emplace_back();
    items.reserve(strings.size());
    for (const std::string& text : strings) {
      items.push_back(text.c_str());
    }
    return {items.data(), items.size()};
  }

  void viewWeights() {
    for (const Weight& weight : result_.weights) {
      std::vector<pirbridge_piece>& pieces = pieces_.emplace_back();
      pieces.reserve(weight.pieces.size());
      for (const Piece& piece : weight.pieces) {
        pieces.push_back({static_cast<int>(piece.kind), piece.bytes.data(), piece.path.c_str(), piece.offset,
                          piece.kind == Piece::Kind::Literal ? piece.bytes.size() : piece.size});
      }
      weights_.push_back({weight.name.c_str(), weight.dtype.c_str(), weight.dims.data(), weight.dims.size(),
                          pieces.data(), pieces.size()});
    }
    weights = weights_.data();
    weight_count = weights_.size();
  }

  void viewNames() {
    for (const NamedResult& named : result_.names) {
      names_.push_back(
          {named.name.c_str(), named.op, named.opName.c_str(), named.result, named.id, named.type.c_str()});
    }
    names = names_.data();
    name_count = names_.size();
  }

  void viewDiagnostics() {
    for (const Diagnostic& said : result_.diagnostics) {
      diagnostics_.push_back({static_cast<int>(said.severity), said.message.c_str(), said.block, said.op,
                              said.opType.c_str(), said.variable.c_str(), said.count,
                              lines_.emplace_back(describe(said)).c_str()});
    }
    diagnostics = diagnostics_.data();
    diagnostic_count = diagnostics_.size();
  }

  Result result_;
  Conversion conversion_;
  std::deque<std::vector<const char*>> lists_;
  std::deque<std::vector<pirbridge_piece>> pieces_;
  std::deque<std::string> lines_;
  std::vector<pirbridge_weight> weights_;
  std::vector<pirbridge_name> names_;
  std::vector<pirbridge_diagnostic> diagnostics_;
};

/// The C++ calls report their own failures; what is left to throw is the copying around them.
template <typename Make>
const pirbridge_result* orNull(const Make& make) {
  try {
    return make();
  } catch (const std::exception&) {
    return nullptr;
  }
}

}  // namespace
}  // namespace pirbridge

using namespace pirbridge;

const pirbridge_result* pirbridge_translate(const void* program, size_t program_size, const void* weights,
                                            size_t weights_size, const pirbridge_options* options) {
  return orNull([&] {
    const std::string_view bytes = bytesOf(program, program_size);
    return new OwnedResult(weights == nullptr
                               ? translate(bytes, optionsOf(options))
                               : translateWithWeights(bytes, bytesOf(weights, weights_size), optionsOf(options)));
  });
}

const pirbridge_result* pirbridge_translate_model(const char* model, const pirbridge_options* options) {
  return orNull([&] { return new OwnedResult(translateModel(textOf(model), optionsOf(options))); });
}

const pirbridge_result* pirbridge_convert(const char* model, const char* output, const char* name_map,
                                          const pirbridge_options* options) {
  return pirbridge_convert_with(model, output, name_map, options, 0);
}

const pirbridge_result* pirbridge_convert_with(const char* model, const char* output, const char* name_map,
                                               const pirbridge_options* options, int manner) {
  return orNull([&] {
    const Destination destination = {.output = textOf(output), .nameMap = textOf(name_map), .kit = kitOf(options)};
    const Conversion conversion =
        convert(textOf(model), destination, optionsOf(options),
                {.force = (manner & PIRBRIDGE_FORCE) != 0, .recursive = (manner & PIRBRIDGE_RECURSIVE) != 0});
    return new OwnedResult({.diagnostics = conversion.diagnostics}, conversion);
  });
}

const pirbridge_result* pirbridge_write_weights(const pirbridge_result* translation, int descriptor,
                                                const void* weights, size_t weights_size) {
  return orNull([&] {
    const Result none;
    const Result& result = translation == nullptr ? none : static_cast<const OwnedResult*>(translation)->result();
    return new OwnedResult({.diagnostics = writeWeights(result, descriptor, bytesOf(weights, weights_size))});
  });
}

void pirbridge_free(const pirbridge_result* result) { delete static_cast<const OwnedResult*>(result); }

const char* pirbridge_version() { return version(); }
