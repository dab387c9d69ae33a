#include "translator/api/request.h"

#include <algorithm>

#include "compat/refusal.h"
#include "pirbridge/translator.h"
#include "translator/builtin_table.h"
#include "translator/jobs/targeting.h"
#include "translator/kits/kit.h"
#include "translator/legacy/lookup.h"

namespace pirbridge::api {
namespace {

/// The member of a request that these pointers lead to, one after the other.
template <auto... Members>
Option::Field field(Request& request) {
  return &(request.*....*Members);
}

void noteFault(Request& request, std::string fault) {
  if (request.fault.empty()) {
    request.fault = std::move(fault);
  }
}

std::string_view howToGive(OptionKind kind) {
  if (kind == OptionKind::Switch) {
    return "is a switch, so it is given with `enable`";
  }
  return kind == OptionKind::List ? "is a list, so it is given with `add`" : "is a text, so it is given with `set`";
}

/// Null, with a fault in the request, unless the option is of that kind.
const Option* optionOfKind(Request& request, std::string_view name, OptionKind wanted) {
  const OptionKind kind = optionKind(name);
  if (kind == wanted) {
    return optionNamed(name);
  }
  if (kind != OptionKind::Unknown) {
    noteFault(request, fmt::format("the option `{}` {}", name, howToGive(kind)));
    return nullptr;
  }
  std::vector<std::string_view> names(allOptions().size());
  std::ranges::transform(allOptions(), names.begin(), &Option::name);
  noteFault(request, fmt::format("pirbridge {} has no option {}{}", version(), pirbridge::quoted(name),
                                 legacy::suggestions(name, names)));
  return nullptr;
}

}  // namespace

Strings namesOf(const std::vector<Release>& releases) {
  Strings names(releases.size());
  std::ranges::transform(releases, names.begin(), [](Release release) { return nameOf(release); });
  return names;
}

const std::vector<Option>& allOptions() {
  constexpr auto kOptions = &Request::options;
  constexpr auto kDestination = &Request::destination;
  constexpr auto kKit = &Destination::kit;
  static const std::vector<Option> kAll = {
      {"to", "--to", field<kOptions, &Options::to>, {"pir", "legacy"}},
      {"target", "--target", field<kOptions, &Options::target>, namesOf(builtinTable().releases())},
      {"weights", "--weights", field<kOptions, &Options::weights>},
      {"fetch", "--fetch", field<kOptions, &Options::fetches>},
      {"inference", "--inference", field<kOptions, &Options::inference>},
      {"feed", "--feed", field<kOptions, &Options::feeds>},
      {"writer", "--writer", field<kOptions, &jobs::AllOptions::writer>},
      {"input_shape", "--input-shape", field<kOptions, &jobs::AllOptions::inputShapes>},
      {"strict", "--strict", field<kOptions, &Options::strict>},
      {"destination", "--for", field<kOptions, &jobs::AllOptions::destination>, jobs::destinationNames()},
      {"for_onnx", "--for-onnx", field<kOptions, &Options::forOnnx>},
      {"fold_shapes", "--fold-shapes", field<kOptions, &Options::foldShapes>},
      {"rules", "--rules", field<kOptions, &Options::ruleFiles>},
      {"names", "", field<kOptions, &Options::nameMap>},
      {"output", "-o", field<kDestination, &Destination::output>},
      {"name_map", "--name-map", field<kDestination, &Destination::nameMap>},
      {"kit", "--kit", field<kDestination, kKit, &Kit::name>, kits::kitNames()},
      {"role", "--role", field<kDestination, kKit, &Kit::role>, kits::roleNames()},
      {"dictionary", "--dictionary", field<kDestination, kKit, &Kit::dictionary>},
      {"labels", "--labels", field<kDestination, kKit, &Kit::labels>},
      {"image_size", "--image-size", field<kDestination, kKit, &Kit::imageSize>},
      {"force", "--force", field<&Request::manner, &Manner::force>},
      {"recursive", "--recursive", field<&Request::manner, &Manner::recursive>},
      {"ir", "--ir", field<&Request::ir>},
      {"brief", "", field<&Request::brief>},
      {"flags_in_messages", "", field<&Request::flagsInMessages>},
      {"clean_after_kill", "", field<&Request::cleansAfterKill>},
  };
  return kAll;
}

const Option* optionNamed(std::string_view name) {
  const auto found = std::ranges::find(allOptions(), name, &Option::name);
  return found == allOptions().end() ? nullptr : &*found;
}

void setText(Request& request, std::string_view name, std::string_view value) {
  const Option* option = optionOfKind(request, name, OptionKind::Text);
  if (option == nullptr) {
    return;
  }
  const Option::Field place = option->fieldIn(request);
  if (std::string* const* text = std::get_if<std::string*>(&place)) {
    **text = value;
  } else if (value.empty() || value == "pir" || value == "legacy") {
    *std::get<Format*>(place) = value == "legacy" ? Format::Legacy : Format::Pir;
  } else {
    noteFault(request, fmt::format("the format {} is not one of pir, legacy", pirbridge::quoted(value)));
  }
}

void addToList(Request& request, std::string_view name, std::string_view value) {
  if (const Option* option = optionOfKind(request, name, OptionKind::List)) {
    std::get<Strings*>(option->fieldIn(request))->emplace_back(value);
  }
}

void setSwitch(Request& request, std::string_view name, bool on) {
  if (const Option* option = optionOfKind(request, name, OptionKind::Switch)) {
    *std::get<bool*>(option->fieldIn(request)) = on;
  }
}

void refuseIfFaulty(const Request& request) { refuseIf(!request.fault.empty(), "{}", request.fault); }

}  // namespace pirbridge::api

namespace pirbridge {

OptionKind optionKind(std::string_view name) {
  const api::Option* option = api::optionNamed(name);
  if (option == nullptr) {
    return OptionKind::Unknown;
  }
  api::Request any;
  const api::Option::Field place = option->fieldIn(any);
  if (std::holds_alternative<bool*>(place)) {
    return OptionKind::Switch;
  }
  return std::holds_alternative<Strings*>(place) ? OptionKind::List : OptionKind::Text;
}

std::vector<std::string> optionChoices(std::string_view name) {
  const api::Option* option = api::optionNamed(name);
  return option == nullptr ? Strings() : option->choices;
}

}  // namespace pirbridge
