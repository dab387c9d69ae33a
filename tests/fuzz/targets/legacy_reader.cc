// What `inspect --ir` does with a legacy program, which decodes every attribute.

#include "tests/fuzz/support/harness.h"
#include "translator/legacy/reader.h"
#include "translator/legacy/text.h"

void pirbridge::fuzz::check(std::string_view input) {
  const legacy::Program program = legacy::readProgram(input);
  attempt([&] { legacy::toText(program); });
  program.savedVars();
  program.feeds();
  program.fetches();
}
