// A pickle as a checkpoint, with the copy of its tensors, and as a `.pdiparams.info`.

#include <sys/mman.h>

#include <array>
#include <fstream>

#include "tests/fuzz/support/harness.h"
#include "translator/files/checkpoint.h"
#include "translator/files/parameter_info.h"
#include "translator/files/pieces.h"

void pirbridge::fuzz::check(std::string_view input) {
  const platform::Handle file(::memfd_create("pickle", 0));
  const std::string path = "/proc/self/fd/" + std::to_string(file.native());
  std::ofstream(path, std::ios::binary) << input;
  attempt([&] { files::readParameterInfo(path); });

  const std::array<files::SavedVar, 2> saved = {{{"b"}, {"w"}}};
  std::array<files::Record, 2> records;
  files::readCheckpoint(path, saved, records);
  const platform::Handle output(::memfd_create("weights", 0));
  for (const files::Record& record : records) {
    files::writePieces(record.pieces, output, "weights", {});
  }
}
