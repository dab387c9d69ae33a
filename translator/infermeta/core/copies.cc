// Results whose types the table spells out, or that follow an operand's.

#include <charconv>

#include "compat/signature.h"
#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {
namespace {

void copyType(Inference& op, size_t result, std::string_view operand) {
  if (operand != "_" && op.op().operand(operand) != nullptr) {
    op.result(result, op.type(operand));
  }
}

int64_t numberIn(std::string_view word) {
  int64_t number = 0;
  const char* end = std::to_address(word.end());
  refuseIf(word.empty() || std::from_chars(std::to_address(word.begin()), end, number).ptr != end, "{} is not a dim",
           quoted(word));
  return number;
}

int64_t dimIn(const Inference& op, std::string_view word) {
  const size_t dot = word.rfind('.');
  if (dot != std::string_view::npos) {
    return dimAt(op.dims(word.substr(0, dot)), numberIn(word.substr(dot + 1)));
  }
  return word == "?" ? kUnknown : numberIn(word);
}

std::string_view takeWord(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find(' '));
  text.remove_prefix(std::min(text.find_first_not_of(' ', word.size()), text.size()));
  return word;
}

}  // namespace

void like(Inference& op) {
  for (size_t i = 0; i < op.argumentCount(); ++i) {
    copyType(op, i, op.argument(i));
  }
}

void gradient(Inference& op) {
  for (size_t i = 0; i < op.resultCount(); ++i) {
    const std::string_view name = op.op().signature->results[i].name;
    copyType(op, i, name.substr(0, name.rfind('_')));
  }
}

void typed(Inference& op) {
  for (size_t i = 0; i < op.argumentCount(); ++i) {
    std::string_view words = op.argument(i);
    const std::string_view first = takeWord(words);
    Type type = Type::dense(op.has(first) ? op.dtype(first) : Attribute(first).asDType(), {});
    while (!words.empty()) {
      type.dims.push_back(dimIn(op, takeWord(words)));
    }
    op.result(i, std::move(type));
  }
}

void assign(Inference& op) {
  op.result(op.type("x"));
  op.content(op.operand("x").content);
}

void assign_out(Inference& op) { op.result(op.type("x")); }

}  // namespace pirbridge::infermeta
