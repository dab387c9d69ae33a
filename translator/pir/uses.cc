#include "translator/pir/uses.h"

#include "compat/signature.h"

namespace pirbridge::pir {

std::vector<bool> readValues(const Program& program) {
  std::vector<bool> read(program.valueCount());
  walk(program.top, [&](const Op& op) {
    for (const Value* operand : op.operands) {
      if (operand != nullptr) {
        read[operand->id] = true;
      }
    }
  });
  return read;
}

Aliases::Aliases(const Program& program) : origins_(program.valueCount()), overwritten_(program.valueCount()) {
  walk(program.top, [&](const Op& op) {
    for (const compat::InPlace& pair : op.signature->inPlace) {
      const Value* operand = op.signature->op->overwrites ? op.operands[pair.operand] : nullptr;
      if (operand != nullptr) {
        origins_[op.results[pair.result]->id] = &origin(*operand);
        overwritten_[origin(*operand).id] = true;
      }
    }
  });
}

}  // namespace pirbridge::pir
