#pragma once

#include "translator/api/request.h"

namespace pirbridge::web {

/// What the command would ask of the library for these words, such as `--for openvino -o new/`.
api::Request requestFor(const Strings& flags);

}  // namespace pirbridge::web
