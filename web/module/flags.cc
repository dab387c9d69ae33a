#include "web/module/flags.h"

#include <algorithm>

#include "compat/quoted.h"
#include "compat/refusal.h"
#include "pirbridge/translator.h"

namespace pirbridge::web {

api::Request requestFor(const Strings& flags) {
  api::Request request = {.brief = true, .flagsInMessages = true};
  for (size_t index = 0; index < flags.size(); ++index) {
    const auto option = std::ranges::find(api::allOptions(), flags[index], &api::Option::flag);
    refuseIf(option == api::allOptions().end(), "there is no flag {}", pirbridge::quoted(flags[index]));
    const OptionKind kind = optionKind(option->name);
    if (kind == OptionKind::Switch) {
      api::setSwitch(request, option->name, true);
    } else if (kind == OptionKind::List) {
      api::addToList(request, option->name, flags.at(++index));
    } else {
      api::setText(request, option->name, flags.at(++index));
    }
  }
  return request;
}

}  // namespace pirbridge::web
