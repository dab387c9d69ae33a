#include "pirbridge/c_api.h"

#include <exception>
#include <new>

#include "translator/api/c/views.h"
#include "translator/api/calls.h"

struct pirbridge_translator {
  pirbridge::api::Request request;
  /// An option is missing for that reason, so no call may go ahead.
  bool ranOutOfMemory = false;
};

namespace pirbridge::api {
namespace {

static_assert(PIRBRIDGE_LIST_OPTION == static_cast<int>(OptionKind::List));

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

Request requestOf(const pirbridge_options* given) {
  Request request = {.naming = Naming::CFields};
  if (given == nullptr) {
    return request;
  }
  request.options = {Options{.to = given->to_legacy ? Format::Legacy : Format::Pir,
                             .target = textOf(given->target),
                             .weights = textOf(given->weights),
                             .fetches = stringsOf(given->fetches),
                             .inference = given->inference,
                             .feeds = stringsOf(given->feeds),
                             .strict = given->strict,
                             .forOnnx = given->for_onnx,
                             .foldShapes = given->fold_shapes,
                             .ruleFiles = stringsOf(given->rule_files),
                             .nameMap = given->name_map}};
  return request;
}

/// Only a conversion reads these members, so other callers need not have set them.
Kit kitOf(const pirbridge_options* given) {
  if (given == nullptr) {
    return {};
  }
  return {textOf(given->kit), textOf(given->role), textOf(given->dictionary), textOf(given->labels),
          textOf(given->image_size)};
}

const pirbridge_result* translatedBytes(const Request& request, const void* program, size_t programSize,
                                        const void* weights, size_t weightsSize) {
  const auto given = weights == nullptr ? std::nullopt : std::optional(bytesOf(weights, weightsSize));
  return new CResult(translateBytes(request, bytesOf(program, programSize), given));
}

const pirbridge_result* convertedModels(const Request& request, const char* model) {
  const Conversion conversion = convertAll(request, textOf(model));
  return new CResult({.diagnostics = conversion.diagnostics}, conversion);
}

/// The C++ calls report their own failures; what is left to throw is the copying around them.
template <typename Make>
auto orNull(const Make& make) -> decltype(make()) {
  try {
    return make();
  } catch (const std::exception&) {
    return {};
  }
}

template <typename Make>
auto callWith(const pirbridge_translator* translator, const Make& make) {
  const bool isUsable = translator != nullptr && !translator->ranOutOfMemory;
  return isUsable ? orNull([&] { return make(translator->request); }) : nullptr;
}

template <typename Change>
void changeOptions(pirbridge_translator* translator, const Change& change) {
  if (translator == nullptr) {
    return;
  }
  try {
    change(translator->request);
  } catch (const std::exception&) {
    translator->ranOutOfMemory = true;
  }
}

}  // namespace
}  // namespace pirbridge::api

using namespace pirbridge;
using namespace pirbridge::api;

const pirbridge_result* pirbridge_translate(const void* program, size_t program_size, const void* weights,
                                            size_t weights_size, const pirbridge_options* options) {
  return orNull([&] { return translatedBytes(requestOf(options), program, program_size, weights, weights_size); });
}

const pirbridge_result* pirbridge_translate_model(const char* model, const pirbridge_options* options) {
  return orNull([&] { return new CResult(translateModelAt(requestOf(options), textOf(model))); });
}

const pirbridge_result* pirbridge_convert(const char* model, const char* output, const char* name_map,
                                          const pirbridge_options* options) {
  return pirbridge_convert_with(model, output, name_map, options, 0);
}

const pirbridge_result* pirbridge_convert_with(const char* model, const char* output, const char* name_map,
                                               const pirbridge_options* options, int manner) {
  return orNull([&] {
    Request request = requestOf(options);
    request.destination = {.output = textOf(output), .nameMap = textOf(name_map), .kit = kitOf(options)};
    request.manner = {.force = (manner & PIRBRIDGE_FORCE) != 0, .recursive = (manner & PIRBRIDGE_RECURSIVE) != 0};
    return convertedModels(request, model);
  });
}

const pirbridge_result* pirbridge_write_weights(const pirbridge_result* translation, int descriptor,
                                                const void* weights, size_t weights_size) {
  return orNull([&] {
    const Result none;
    const Result& result = translation == nullptr ? none : static_cast<const CResult*>(translation)->result();
    return new CResult({.diagnostics = writeWeights(result, descriptor, bytesOf(weights, weights_size))});
  });
}

int pirbridge_option_kind(const char* name) {
  return orNull([&] { return static_cast<int>(optionKind(textOf(name))); });
}

const char* pirbridge_option_choice(const char* name, size_t index) {
  return orNull([&] {
    const Option* option = optionNamed(textOf(name));
    return option != nullptr && index < option->choices.size() ? option->choices[index].c_str() : nullptr;
  });
}

pirbridge_translator* pirbridge_translator_new() { return new (std::nothrow) pirbridge_translator; }

void pirbridge_translator_set(pirbridge_translator* translator, const char* name, const char* value) {
  changeOptions(translator, [&](Request& request) { setText(request, textOf(name), textOf(value)); });
}

void pirbridge_translator_add(pirbridge_translator* translator, const char* name, const char* value) {
  changeOptions(translator, [&](Request& request) { addToList(request, textOf(name), textOf(value)); });
}

void pirbridge_translator_enable(pirbridge_translator* translator, const char* name, bool on) {
  changeOptions(translator, [&](Request& request) { setSwitch(request, textOf(name), on); });
}

const pirbridge_result* pirbridge_translator_translate(const pirbridge_translator* translator, const void* program,
                                                       size_t program_size, const void* weights, size_t weights_size) {
  return callWith(translator, [&](const Request& request) {
    return translatedBytes(request, program, program_size, weights, weights_size);
  });
}

const pirbridge_result* pirbridge_translator_translate_model(const pirbridge_translator* translator,
                                                             const char* model) {
  return callWith(translator,
                  [&](const Request& request) { return new CResult(translateModelAt(request, textOf(model))); });
}

const pirbridge_result* pirbridge_translator_convert(const pirbridge_translator* translator, const char* model) {
  return callWith(translator, [&](const Request& request) { return convertedModels(request, model); });
}

const pirbridge_inspection* pirbridge_translator_inspect(const pirbridge_translator* translator, const char* model) {
  return callWith(translator,
                  [&](const Request& request) { return new CInspection(inspectOne(request, textOf(model))); });
}

const pirbridge_verdict* pirbridge_translator_check(const pirbridge_translator* translator, const char* model) {
  return callWith(translator, [&](const Request& request) { return new CVerdict(checkOne(request, textOf(model))); });
}

const pirbridge_tree* pirbridge_translator_inspect_each(const pirbridge_translator* translator, const char* path) {
  return callWith(translator, [&](const Request& request) {
    std::deque<CInspection> all;
    TreeOutcome outcome = inspectEach(request, textOf(path), [&](const Inspection& one) { all.emplace_back(one); });
    return new CTree(std::move(outcome), std::move(all), {});
  });
}

const pirbridge_tree* pirbridge_translator_check_each(const pirbridge_translator* translator, const char* path) {
  return callWith(translator, [&](const Request& request) {
    std::deque<CVerdict> all;
    TreeOutcome outcome = checkEach(request, textOf(path), [&](const Verdict& one) { all.emplace_back(one); });
    return new CTree(std::move(outcome), {}, std::move(all));
  });
}

const pirbridge_result* pirbridge_translator_describe_ops(const pirbridge_translator* translator, const char* name) {
  return callWith(translator, [&](const Request& request) {
    OpsText ops = describeOps(request, textOf(name));
    return new CResult({.diagnostics = std::move(ops.diagnostics)}, {}, std::move(ops.text));
  });
}

void pirbridge_free(const pirbridge_result* result) { delete static_cast<const CResult*>(result); }

void pirbridge_inspection_free(const pirbridge_inspection* inspection) {
  delete static_cast<const CInspection*>(inspection);
}

void pirbridge_verdict_free(const pirbridge_verdict* verdict) { delete static_cast<const CVerdict*>(verdict); }

void pirbridge_tree_free(const pirbridge_tree* tree) { delete static_cast<const CTree*>(tree); }

void pirbridge_translator_free(pirbridge_translator* translator) { delete translator; }

const char* pirbridge_version() { return version(); }
