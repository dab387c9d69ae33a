#include "translator/pir/text.h"

#include <fmt/core.h>

#include <span>

#include "compat/signature.h"

namespace pirbridge::pir {
namespace {

bool goesWithoutSaying(const Op& op, std::string_view name, const Attribute& value) {
  if (const auto* place = value.getIf<Place>()) {
    return *place == Place::Cpu || *place == Place::Undefined;
  }
  if (op.results.size() != 1) {
    return false;
  }
  const Type& type = op.results.front()->type;
  if (const auto* dtype = value.getIf<DType>()) {
    return name == "dtype" && *dtype == type.dtype;
  }
  const auto* dims = value.getIf<Ints>();
  return name == "shape" && op.operands.empty() && dims != nullptr && *dims == type.dims;
}

class Printer {
 public:
  Printer(const Program& program, const std::vector<int64_t>* fileIds)
      : fileIds_(fileIds), numbers_(program.valueCount()) {
    text_ = fmt::format("release {}\n", nameOf(program.release));
    print(program.top, "");
  }

  std::string take() { return std::move(text_); }

 private:
  void define(std::span<Value* const> values) {
    for (const Value* value : values) {
      text_ += value == values.front() ? "" : ", ";
      if (value->type.isNone()) {
        text_ += "_";
        continue;
      }
      numbers_[value->id] = fileIds_ == nullptr ? ++count_ : fileIds_->at(value->id);
      text_ += fmt::format("%{}: {}", numbers_[value->id], show(value->type));
      text_ += value->persistable ? " persistable" : "";
      text_ += value->trainable && !value->stopGradient ? " trainable" : "";
    }
  }

  void use(std::span<Value* const> values) {
    for (size_t index = 0; index < values.size(); ++index) {
      const Value* value = values[index];
      text_ += index == 0 ? "(" : ", ";
      text_ += value == nullptr || value->type.isNone() ? "_" : fmt::format("%{}", numbers_[value->id]);
    }
    text_ += values.empty() ? "" : ")";
  }

  void print(const Op& op, const std::string& indent) {
    text_ += indent;
    define(op.results);
    text_ += op.results.empty() ? "" : " = ";
    text_ += op.name();
    use(op.operands);
    for (size_t index = 0; index < op.attrs.size(); ++index) {
      const std::string_view name = op.signature->attrs[index].name;
      if (!op.attrs[index].isNone() && !goesWithoutSaying(op, name, op.attrs[index])) {
        text_ += fmt::format(" {}={}", name, show(op.attrs[index]));
      }
    }
    for (const Block& region : op.regions) {
      text_ += region.arguments.empty() ? " {" : " { ";
      define(region.arguments);
      text_ += "\n";
      print(region, indent + "  ");
      text_ += indent + "}";
    }
    text_ += "\n";
  }

  void print(const Block& block, const std::string& indent) {
    for (const Op* op : block.ops) {
      print(*op, indent);
    }
  }

  std::string text_;
  // By Value::id.
  const std::vector<int64_t>* fileIds_;
  std::vector<int64_t> numbers_;
  int64_t count_ = 0;
};

}  // namespace

std::string toText(const Program& program, const std::vector<int64_t>* fileIds) {
  return Printer(program, fileIds).take();
}

}  // namespace pirbridge::pir
