#include "translator/pir/json_writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "compat/refusal.h"
#include "compat/signature.h"
#include "translator/pir/json_limits.h"
#include "translator/pir/json_text.h"

namespace pirbridge::pir {
namespace {

using compat::AttrKind;

/// The predictor's fusion passes crash on a scale whose bias is not a float32, so it is one unless that changes
/// results.
bool isNarrowBias(const Op& op, const compat::AttrSpec& spec, const Attribute& value) {
  if (spec.kind != AttrKind::Scalar || spec.name != "bias" || value.asComplex().imag != 0) {
    return false;
  }
  const DType dtype = op.results.at(0)->type.dtype;
  const double bias = value.asComplex().real;
  const bool isExact = static_cast<float>(bias) == bias && (isFloating(dtype) || std::abs(bias) < 0x1p53);
  return isExact || (isFloating(dtype) && dtype != DType::F64);
}

/// Spares the copy that asInts() makes.
template <typename Use>
void withInts(const Attribute& value, const Use& use) {
  const Ints* stored = value.getIf<Ints>();
  stored != nullptr ? use(*stored) : use(value.asInts());
}

/// In the order of DType.
constexpr std::array<std::string_view, 13> kElementTypes = {
    "f32", "bool", "i8", "ui8", "i16", "i32", "i64", "f16", "bf16", "f32", "f64", "c64", "c128",
};

class Writer {
 public:
  explicit Writer(const Program& program)
      : program_(program), out_((program.valueCount() * kUsualBytesPerValue) + 1), ids_(program.valueCount()) {}

  std::string write() {
    out_.raw(R"({"base_code":{"magic":"pir","trainable":true,"version":)");
    out_.integer(program_.release->format);
    out_.raw(R"(},"program":{"regions":[)");
    region(program_.top);
    out_.raw("]}}");
    return out_.take();
  }

  std::vector<int64_t> takeIds() { return std::move(ids_); }

 private:
  /// Generous, since room that stays unused is never touched, and outgrowing it copies all the text.
  static constexpr size_t kUsualBytesPerValue = 512;

  void region(const Block& block) {
    checkRegionDepth(depth_++);
    const int64_t number = regionCount_++;
    out_.raw(R"({"#":"region_)");
    out_.integer(number);
    out_.raw(R"(","blocks":[{"#":"block_)");
    out_.integer(number);
    out_.raw(R"(","args":)");
    out_.array(block.arguments, [&](const Value* argument) { define(R"({"#":)", *argument, -++argumentCount_); });
    out_.raw(R"(,"ops":)");
    out_.array(block.ops, [&](const Op* each) { each->name() == "builtin.parameter" ? parameter(*each) : op(*each); });
    out_.raw("}]}");
    --depth_;
  }

  [[gnu::always_inline]] void define(std::string_view opening, const Value& value, int64_t id) {
    ids_[value.id] = id;
    out_.raw(opening);
    out_.integer(id);
    out_.raw(R"(,"TT":)");
    type(value.type);
    out_.raw("}");
  }

  void parameter(const Op& op) {
    const Value& value = *op.results.at(0);
    out_.raw(R"({"#":"p","A":[0,1,1,)");
    out_.string(op.attrs.at(0).asString());
    out_.raw(R"(],"O":)");
    define(R"({"%":)", value, ++resultCount_);
    out_.raw(value.stopGradient ? R"(,"OA":[1,1,)" : R"(,"OA":[1,0,)");
    out_.raw(value.trainable ? "1]}" : "0]}");
  }

  void opName(std::string_view name) {
    const size_t dot = name.find('.');
    const std::string_view dialect = name.substr(0, dot);
    if (dot == std::string_view::npos) {
      out_.raw("\"1.");
      out_.raw(name);
      out_.raw("\"");
    } else if (dialect == "custom_op") {
      out_.string(fmt::format("3{}", name.substr(dot)));
    } else {
      refuseIf(dialect != "builtin" && dialect != "cf",
               "a PIR file cannot hold the op {}; the name of a custom op begins with custom_op.",
               pirbridge::quoted(name));
      out_.raw(dialect == "builtin" ? "\"0" : "\"2");
      out_.raw(name.substr(dot));
      out_.raw("\"");
    }
  }

  void op(const Op& op) {
    out_.raw(R"({"#":)");
    opName(op.name());
    out_.raw(R"(,"A":)");
    const compat::List<compat::AttrSpec>& specs = op.signature->attrs;
    out_.array(specs, [&](const compat::AttrSpec& spec) {
      out_.raw(R"({"AT":)");
      const Attribute& value = op.attrs.at(&spec - specs.begin());
      try {
        attribute(isNarrowBias(op, spec, value) ? AttrKind::F32 : spec.kind, value);
      } catch (const Refusal& refusal) {
        refuse("in the attribute {} of a PIR op {}, {}", spec.name.view(), op.name(), refusal.what());
      }
      out_.raw(R"(,"N":)");
      out_.string(spec.name);
      out_.raw("}");
    });
    out_.raw(R"(,"I":)");
    out_.array(op.operands, [&](const Value* operand) {
      out_.raw(R"({"%":)");
      out_.integer(operand == nullptr ? 0 : ids_[operand->id]);
      out_.raw("}");
    });
    out_.raw(R"(,"O":)");
    out_.array(op.results, [&](const Value* result) { define(R"({"%":)", *result, ++resultCount_); });
    out_.raw(R"(,"OA":[)");
    if (std::ranges::any_of(op.results, &Value::persistable)) {
      flags(op, &Value::persistable, R"(},"N":"persistable"},)");
    }
    flags(op, &Value::stopGradient, R"(},"N":"stop_gradient"}])");
    if (!op.regions.empty()) {
      out_.raw(R"(,"regions":)");
      out_.array(op.regions, [&](const Block& block) { region(block); });
    }
    out_.raw("}");
  }

  [[gnu::always_inline]] void flags(const Op& op, bool Value::* flag, std::string_view closing) {
    out_.raw(R"({"AT":{"#":"0.a_array","D":)");
    out_.array(op.results, [&](const Value* result) { boolean(result->*flag); });
    out_.raw(closing);
  }

  void type(const Type& type) {
    switch (type.kind) {
      case Type::Kind::Dense:
        return tensor(R"({"#":"0.t_dtensor","D":[{"#":"0.t_)", type, R"(,"NCHW",[],0]})");
      case Type::Kind::Rows:
        return tensor(R"({"#":"1.t_selected_rows","D":[{"#":"0.t_)", type, R"(,"NCHW",[],0]})");
      case Type::Kind::Array:
        return tensor(R"({"#":"1.t_dense_tensor_array","D":[{"#":"0.t_)", type, R"(,"NCHW"]})");
      case Type::Kind::List:
        refuseIf(type.elements.size() > kMaxListLength, "a list cannot have {} tensors; the limit is {}",
                 type.elements.size(), kMaxListLength);
        out_.raw(R"({"#":"0.t_vec","D":)");
        out_.array(type.elements, [&](const Type& element) { this->type(element); });
        return out_.raw("}");
      case Type::Kind::Stack:
        return out_.raw(R"({"#":"2.t_stack"})");
      case Type::Kind::Inlet:
        return out_.raw(R"({"#":"2.t_inlet"})");
      case Type::Kind::Outlet:
        return out_.raw(R"({"#":"2.t_outlet"})");
      case Type::Kind::None:
        return out_.raw(R"({"#":"NULL"})");
    }
  }

  [[gnu::always_inline]] void tensor(std::string_view opening, const Type& type, std::string_view closing) {
    out_.raw(opening);
    out_.raw(kElementTypes[static_cast<size_t>(type.dtype)]);
    out_.raw(R"("},)");
    integers(type.dims);
    out_.raw(closing);
  }

  void integers(const Ints& numbers) {
    out_.array(numbers, [&](int64_t number) { out_.integer(number); });
  }

  void boolean(bool value) {
    value ? out_.raw(R"({"#":"0.a_bool","D":true})") : out_.raw(R"({"#":"0.a_bool","D":false})");
  }

  void integer(bool isWide, int64_t value) {
    out_.raw(isWide ? R"({"#":"0.a_i64","D":)" : R"({"#":"0.a_i32","D":)");
    out_.integer(value);
    out_.raw("}");
  }

  void real(bool isWide, double exact) {
    const double value = isWide ? exact : static_cast<float>(exact);
    out_.raw(isWide ? R"({"#":"0.a_f64",)" : R"({"#":"0.a_f32",)");
    if (std::isnan(value)) {
      out_.raw(R"("VD":"NAN"})");
    } else if (std::isinf(value)) {
      out_.raw(value > 0 ? R"("VD":"INF"})" : R"("VD":"-INF"})");
    } else {
      out_.raw(R"("D":)");
      out_.real(value);
      out_.raw("}");
    }
  }

  void string(std::string_view value) {
    out_.raw(R"({"#":"0.a_str","D":)");
    out_.string(value);
    out_.raw("}");
  }

  /// As a double, which is what Paddle writes and other readers expect, unless that would lose something.
  void scalar(const Attribute& value) {
    constexpr int64_t kExactInDouble = int64_t{1} << 53U;
    const auto* exact = value.getIf<int64_t>();
    if (exact != nullptr && (*exact > kExactInDouble || *exact < -kExactInDouble)) {
      integer(true, *exact);
    } else if (const Complex number = value.asComplex(); number.imag == 0) {
      real(true, number.real);
    } else {
      refuseIf(!std::isfinite(number.real) || !std::isfinite(number.imag),
               "a PIR file cannot hold the complex number {}, which is not finite", show(value));
      out_.raw(R"({"#":"0.a_c128","D":)");
      out_.array(std::array{number.real, number.imag}, [&](double part) { out_.real(part); });
      out_.raw("}");
    }
  }

  template <typename List, typename Write>
  void list(const List& elements, const Write& write) {
    out_.raw(R"({"#":"0.a_array","D":)");
    out_.array(elements, write);
    out_.raw("}");
  }

  void scalars(const Attribute& value) {
    const auto write = [&](const auto& element) { scalar(element); };
    if (const auto* ints = value.getIf<Ints>()) {
      list(*ints, write);
    } else {
      list(value.asComplexes(), write);
    }
  }

  void attribute(AttrKind kind, const Attribute& value) {
    switch (kind) {
      case AttrKind::Bool:
        return boolean(value.asBool());
      case AttrKind::I32:
      case AttrKind::I64:
        return integer(kind == AttrKind::I64, value.asInt());
      case AttrKind::F32:
      case AttrKind::F64:
        return real(kind == AttrKind::F64, value.asFloat());
      case AttrKind::Str:
        return string(value.asString());
      case AttrKind::DType:
        out_.raw(R"({"#":"1.a_dtype","D":")");
        out_.raw(longNameOf(value.asDType()));
        return out_.raw(R"("})");
      case AttrKind::Place:
        out_.raw(R"({"#":"1.a_place","D":[)");
        out_.integer(static_cast<int64_t>(value.asPlace()));
        return out_.raw(R"(,0,""]})");
      case AttrKind::Scalar:
        return scalar(value);
      case AttrKind::IntArray:
        out_.raw(R"({"#":"1.a_intarray","D":)");
        withInts(value, [&](const Ints& ints) { integers(ints); });
        return out_.raw("}");
      case AttrKind::I32s:
      case AttrKind::I64s:
        return withInts(value, [&](const Ints& ints) {
          list(ints, [&](int64_t element) { integer(kind == AttrKind::I64s, element); });
        });
      case AttrKind::F32s:
      case AttrKind::F64s:
        return list(value.asFloats(), [&](double element) { real(kind == AttrKind::F64s, element); });
      case AttrKind::Strs:
        return list(value.asStrings(), [&](const std::string& element) { string(element); });
      case AttrKind::Scalars:
        return scalars(value);
    }
  }

  const Program& program_;
  JsonText out_;
  std::vector<int64_t> ids_;
  int64_t resultCount_ = 0;
  int64_t argumentCount_ = 0;
  int64_t regionCount_ = 0;
  int depth_ = 0;
};

}  // namespace

std::string writeJson(const Program& program, std::vector<int64_t>* fileIds) {
  Writer writer(program);
  std::string json = writer.write();
  checkWrittenJson(json);
  if (fileIds != nullptr) {
    *fileIds = writer.takeIds();
  }
  return json;
}

}  // namespace pirbridge::pir
