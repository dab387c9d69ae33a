#pragma once

// The form of the C++ API that can grow. Options go by name, so a new one changes no struct that a caller has compiled.

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "pirbridge/outcomes.h"
#include "pirbridge/pirbridge.h"

namespace pirbridge {

namespace api {
struct Request;
}

enum class OptionKind { Unknown, Switch, Text, List };

/// Unknown for an option that this release of the library lacks. docs/library.md lists the options.
PIRBRIDGE_API OptionKind optionKind(std::string_view name);
/// The values that an option such as `target` allows. Empty if it allows any. Rule files may add targets.
PIRBRIDGE_API std::vector<std::string> optionChoices(std::string_view name);

/// Gets the outcome of each model in turn. A std::exception from it ends the walk, and becomes an error.
template <typename Outcome>
using Visitor = std::function<void(const Outcome&)>;

/// Holds options, and makes calls with them. Threads may share one for its const calls.
class Translator {
 public:
  PIRBRIDGE_API Translator();
  PIRBRIDGE_API explicit Translator(const Options& options);
  PIRBRIDGE_API Translator(const Translator& other);
  PIRBRIDGE_API Translator& operator=(const Translator& other);
  PIRBRIDGE_API ~Translator();

  // After an unknown name, or an option of another kind, every call gives an error that says so.

  /// For a text: set("target", "3.3").
  PIRBRIDGE_API Translator& set(std::string_view name, std::string_view value);
  /// For a list: add("fetch", "relu_0.tmp_0").
  PIRBRIDGE_API Translator& add(std::string_view name, std::string_view value);
  /// For a switch: enable("strict").
  PIRBRIDGE_API Translator& enable(std::string_view name, bool on = true);
  PIRBRIDGE_API Translator& onProgress(Progress progress);

  // These do what the functions of the same names in pirbridge.h do.

  PIRBRIDGE_API Result translate(std::string_view program) const;
  PIRBRIDGE_API Result translateWithWeights(std::string_view program, std::string_view weights) const;
  PIRBRIDGE_API Result translateModel(const std::string& model) const;
  PIRBRIDGE_API Conversion convert(const std::string& model) const;

  // These take one model: a program file, a prefix, a folder or an archive. They write nothing.

  /// Reads the main program, and translates nothing.
  PIRBRIDGE_API Inspection inspect(const std::string& model) const;
  /// Does all the work of convert(). A PIR model is checked as it is, unless an option asks for another file.
  PIRBRIDGE_API Verdict check(const std::string& model) const;

  // These visit the one model at `path`, or with the option `recursive` every model below it. They go on after a
  // refusal.

  PIRBRIDGE_API TreeOutcome inspectEach(const std::string& path, const Visitor<Inspection>& visit) const;
  PIRBRIDGE_API TreeOutcome checkEach(const std::string& path, const Visitor<Verdict>& visit) const;
  PIRBRIDGE_API TreeOutcome convertEach(const std::string& path, const Visitor<ConvertedModel>& visit) const;
  /// For a caller that runs each model and its conversion, and compares them.
  PIRBRIDGE_API TreeOutcome stageEach(const std::string& path, const Visitor<StagedModel>& visit) const;

  /// How the legacy op or PIR op of that name is mapped. Without a name, one line for each supported op.
  PIRBRIDGE_API OpsText describeOps(const std::string& name = {}) const;
  /// All supported ops as a Markdown page.
  PIRBRIDGE_API OpsText opsPage() const;

  /// Whether convert() would write to this descriptor, as it does to 1 if the option `output` is /dev/stdout.
  PIRBRIDGE_API bool writesTo(int descriptor) const;

 private:
  std::unique_ptr<api::Request> request_;
};

}  // namespace pirbridge
