#pragma once

// PIR values have no names. Users call one by the input, parameter or output that it is, or by its id in the file.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "translator/pir/program.h"

namespace pirbridge::jobs {

struct NamedPlace {
  /// As the user wrote it; an id always with its `%`.
  std::string name;
  pir::Value* value = nullptr;
  /// The op of the top block that gives the value this name.
  pir::Op* op = nullptr;
};

class ValueNames {
 public:
  /// `fileIds` is what pir::readJson() gave.
  ValueNames(const pir::Program& program, const std::vector<int64_t>& fileIds) : program_(program), fileIds_(fileIds) {}

  /// A dense tensor of the top block. Refuses any other name with "cannot VERB NAME", and lists the candidates.
  NamedPlace find(std::string_view verb, const std::string& name) const;
  /// What --fetch could name, as the end of a message.
  std::string candidates() const;

 private:
  NamedPlace findName(const std::string& name) const;
  NamedPlace findId(int64_t id) const;

  const pir::Program& program_;
  const std::vector<int64_t>& fileIds_;
};

}  // namespace pirbridge::jobs
