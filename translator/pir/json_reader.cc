#include "translator/pir/json_reader.h"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <unordered_map>

#include "compat/refusal.h"
#include "compat/table.h"

namespace pirbridge::pir {
namespace {

using compat::AttrKind;
using Json = nlohmann::json;

const std::string& textOf(const Json& json) { return json.get_ref<const std::string&>(); }
const Json::array_t& listOf(const Json& json) { return json.get_ref<const Json::array_t&>(); }

const Json::array_t& optionalList(const Json& object, const char* key) {
  static const Json::array_t kNone;
  const auto found = object.find(key);
  return found == object.end() ? kNone : listOf(*found);
}

int64_t integerOf(const Json& json) {
  refuseIf(!json.is_number_integer(), "a {} stands where an integer belongs", json.type_name());
  return json.get<int64_t>();
}

Ints integersOf(const Json& json) {
  Ints values;
  values.reserve(json.size());
  for (const Json& element : listOf(json)) {
    values.push_back(integerOf(element));
  }
  return values;
}

DType readElementType(const Json& json) {
  const std::string& tag = textOf(json.at("#"));
  const auto dtype = tag.starts_with("0.t_") ? dtypeNamed(tag == "0.t_ui8" ? "u8" : tag.substr(4)) : std::nullopt;
  refuseIf(!dtype, "the element type {} is not supported", pirbridge::quoted(tag));
  return *dtype;
}

Type readTensorType(Type::Kind kind, const Json& payload) {
  Type type{kind, readElementType(payload.at(0)), integersOf(payload.at(1))};
  for (int64_t& dim : type.dims) {
    // Paddle's own inference multiplies unknown dims as if they were numbers.
    dim = std::max(dim, kUnknown);
  }
  return type;
}

Type readType(const Json& json) {
  const std::string& tag = textOf(json.at("#"));
  if (tag == "0.t_dtensor") {
    return readTensorType(Type::Kind::Dense, json.at("D"));
  }
  if (tag == "1.t_selected_rows") {
    return readTensorType(Type::Kind::Rows, json.at("D"));
  }
  if (tag == "1.t_dense_tensor_array") {
    return readTensorType(Type::Kind::Array, json.at("D"));
  }
  if (tag == "0.t_vec") {
    std::vector<Type> elements;
    for (const Json& element : listOf(json.at("D"))) {
      elements.push_back(readType(element));
      refuseIf(elements.back().kind == Type::Kind::List, "a list holds a list");
    }
    return Type::list(std::move(elements));
  }
  using enum Type::Kind;
  for (const auto& [name, kind] :
       {std::pair{"NULL", None}, {"2.t_stack", Stack}, {"2.t_inlet", Inlet}, {"2.t_outlet", Outlet}}) {
    if (tag == name) {
      return Type{kind};
    }
  }
  refuse("the type {} is not supported", pirbridge::quoted(tag));
}

double readReal(const Json& json) {
  if (!json.contains("VD")) {
    return json.at("D").get<double>();
  }
  const std::string& word = textOf(json.at("VD"));
  if (word == "NAN" || word == "NaN") {
    return std::numeric_limits<double>::quiet_NaN();
  }
  refuseIf(word != "INF" && word != "-INF", "{} is not a number", pirbridge::quoted(word));
  return word == "INF" ? std::numeric_limits<double>::infinity() : -std::numeric_limits<double>::infinity();
}

Attribute readNumber(const Json& json) {
  if (json.is_boolean()) {
    return json.get<bool>();
  }
  return json.is_number_integer() ? Attribute(json.get<int64_t>()) : Attribute(json.get<double>());
}

DType readDType(const std::string& name) {
  const auto dtype = name.starts_with("Undefined") ? DType::Undefined : dtypeNamed(name);
  refuseIf(!dtype, "the dtype {} is not supported", pirbridge::quoted(name));
  return *dtype;
}

Attribute readAttribute(const Json& json);

template <typename List, typename Read>
Attribute gather(const std::vector<Attribute>& elements, Read read) {
  List values;
  values.reserve(elements.size());
  for (const Attribute& element : elements) {
    values.push_back(read(element));
  }
  return values;
}

/// A list takes the widest kind among its elements.
Attribute readArray(const Json& json) {
  std::vector<Attribute> elements;
  Attribute::Kind widest = Attribute::Kind::Int;
  for (const Json& element : listOf(json)) {
    elements.push_back(readAttribute(element));
    widest = std::max(widest, elements.back().kind());
  }
  switch (widest) {
    case Attribute::Kind::Int:
      return gather<Ints>(elements, [](const Attribute& element) { return element.asInt(); });
    case Attribute::Kind::Float:
      return gather<Floats>(elements, [](const Attribute& element) { return element.asFloat(); });
    case Attribute::Kind::Complex:
      return gather<Complexes>(elements, [](const Attribute& element) { return element.asComplex(); });
    default:
      return gather<Strings>(elements, [](const Attribute& element) { return element.asString(); });
  }
}

Attribute readAttribute(const Json& json) {
  const std::string& tag = textOf(json.at("#"));
  if (tag == "0.a_f32" || tag == "0.a_f64") {
    return readReal(json);
  }
  const Json& payload = json.at("D");
  if (tag == "0.a_bool") {
    return readNumber(payload).asBool();
  }
  if (tag == "0.a_i32" || tag == "0.a_i64" || tag == "0.a_index") {
    return integerOf(payload);
  }
  if (tag == "0.a_str" || tag == "0.a_tensorname" || tag == "1.a_layout") {
    return textOf(payload);
  }
  if (tag == "0.a_c64" || tag == "0.a_c128") {
    return Complex{payload.at(0).get<double>(), payload.at(1).get<double>()};
  }
  if (tag == "0.a_array") {
    return readArray(payload);
  }
  if (tag == "1.a_intarray") {
    return integersOf(payload);
  }
  if (tag == "1.a_dtype") {
    return readDType(textOf(payload));
  }
  if (tag == "1.a_scalar") {
    return payload.size() == 3 ? Complex{payload.at(1).get<double>(), payload.at(2).get<double>()}
                               : readNumber(payload.at(1));
  }
  refuseIf(tag != "1.a_place", "the attribute kind {} is not supported", pirbridge::quoted(tag));
  const int64_t place = integerOf(payload.at(0));
  refuseIf(place < 0 || place > static_cast<int>(Place::Xpu), "the device kind {} is not supported", place);
  return static_cast<Place>(place);
}

Attribute asKind(const Attribute& value, AttrKind kind) {
  switch (kind) {
    case AttrKind::Bool:
      return value.asBool();
    case AttrKind::I32:
    case AttrKind::I64:
      return value.asInt();
    case AttrKind::F32:
    case AttrKind::F64:
      return value.asFloat();
    case AttrKind::Str:
      return value.asString();
    case AttrKind::DType:
      return value.asDType();
    case AttrKind::Place:
      return value.asPlace();
    case AttrKind::IntArray:
    case AttrKind::I32s:
    case AttrKind::I64s:
      return value.asInts();
    case AttrKind::F32s:
    case AttrKind::F64s:
      return value.asFloats();
    case AttrKind::Strs:
      return value.size() == 0 ? Strings() : value.asStrings();
    case AttrKind::Scalar:
      refuseIf(value.kind() > Attribute::Kind::Complex, "{} is not a number", show(value));
      return value;
    case AttrKind::Scalars:
      refuseIf(!value.isList() || value.kind() == Attribute::Kind::Strings, "{} is not a list of numbers", show(value));
      return value;
  }
  return value;
}

/// "1.relu" is "relu", and "0.combine" is "builtin.combine".
std::string opNameOf(const std::string& tag) {
  if (tag == "p") {
    return "builtin.parameter";
  }
  for (const auto& [number, dialect] : {std::pair{"0.", "builtin."}, {"1.", ""}, {"2.", "cf."}, {"3.", "custom_op."}}) {
    if (tag.starts_with(number)) {
      return dialect + tag.substr(2);
    }
  }
  refuse("the op {} is of no known dialect", pirbridge::quoted(tag));
}

/// A refusal that already says where it applies.
class LocatedRefusal : public Refusal {
 public:
  using Refusal::Refusal;
};

class Reader {
 public:
  Reader(Program& program, const compat::Table& table, std::vector<int64_t>* fileIds)
      : program_(program), table_(table), fileIds_(fileIds) {}

  void readRegion(const Json& region, Block& block) {
    const Json::array_t& blocks = listOf(region.at("blocks"));
    refuseIf(blocks.size() > 1, "a region has {} blocks", blocks.size());
    const size_t outerCount = defined_.size();
    for (const Json& json : blocks) {
      readBlock(json, block);
    }
    for (; defined_.size() > outerCount; defined_.pop_back()) {
      inScope_.erase(defined_.back());
    }
  }

 private:
  void readBlock(const Json& json, Block& block) {
    const int number = blockCount_++;
    refuseIf(!optionalList(json, "kwargs").empty(), "keyword block arguments are not supported");
    for (const Json& argument : optionalList(json, "args")) {
      define(argument.at("#"), program_.addArgument(block, readType(argument.at("TT"))));
    }
    for (const Json& op : listOf(json.at("ops"))) {
      const std::string name = opNameOf(textOf(op.at("#")));
      const auto located = [&](const char* message) {
        return LocatedRefusal(
            fmt::format("block {}, op {} ({}): {}", number, block.ops.size(), pirbridge::quoted(name), message));
      };
      try {
        block.ops.push_back(&readOp(name, op));
      } catch (const LocatedRefusal&) {
        throw;
      } catch (const Refusal& refusal) {
        throw located(refusal.what());
      } catch (const Json::exception& error) {
        throw located(error.what());
      }
    }
  }

  Op& readOp(const std::string& name, const Json& json) {
    const compat::PirOp* known = table_.pirOp(name);
    const compat::Signature* signature = known == nullptr ? nullptr : known->in(program_.release);
    refuseIf(known == nullptr && name.starts_with("custom_op."), "it is a custom op; give its signature with --rules");
    refuseIf(signature == nullptr, "no such op is known in Paddle {}", nameOf(program_.release));
    Op& op = program_.newOp(*signature);
    op.ordered = known->ordered;
    if (name == "builtin.parameter") {
      readParameter(json, op);
      return op;
    }
    op.operands.clear();
    for (const Json& operand : optionalList(json, "I")) {
      op.operands.push_back(use(operand.at("%")));
    }
    readAttributes(json, op);
    const Json::array_t& regions = optionalList(json, "regions");
    op.regions.resize(regions.size());
    for (size_t index = 0; index < regions.size(); ++index) {
      readRegion(regions[index], op.regions[index]);
    }
    for (const Json& result : optionalList(json, "O")) {
      define(result.at("%"), program_.addResult(op, readType(result.at("TT"))));
    }
    readFlags(json, op);
    checkCounts(op);
    return op;
  }

  void readParameter(const Json& json, Op& op) {
    op.attrs = {textOf(json.at("A").at(3))};
    Value& value = program_.addResult(op, readType(json.at("O").at("TT")));
    define(json.at("O").at("%"), value);
    const auto flag = [&](size_t index) { return !json.contains("OA") || readNumber(json["OA"].at(index)).asBool(); };
    value.persistable = flag(0);
    value.stopGradient = flag(1);
    value.trainable = flag(2);
  }

  /// Paddle's kernels read only the attributes of the signature, so others are passed over.
  static void readAttributes(const Json& json, Op& op) {
    const auto& specs = op.signature->attrs;
    op.attrs.assign(specs.size(), Attribute());
    for (const Json& attr : optionalList(json, "A")) {
      const int index = specs.indexOf(textOf(attr.at("N")));
      if (index >= 0) {
        op.attrs[index] = asKind(readAttribute(attr.at("AT")), specs[index].kind);
      }
    }
    for (size_t index = 0; index < specs.size(); ++index) {
      refuseIf(op.attrs[index].isNone(), "the attribute {} is missing", specs[index].name.view());
    }
  }

  static void readFlags(const Json& json, Op& op) {
    for (const Json& attr : optionalList(json, "OA")) {
      const std::string& name = textOf(attr.at("N"));
      if (name != "persistable" && name != "stop_gradient") {
        continue;
      }
      const Ints flags = readAttribute(attr.at("AT")).asInts();
      for (size_t index = 0; index < std::min(flags.size(), op.results.size()); ++index) {
        Value& value = *op.results[index];
        (name == "persistable" ? value.persistable : value.stopGradient) = flags[index] != 0;
      }
    }
  }

  static void checkCounts(const Op& op) {
    const compat::Signature& signature = *op.signature;
    const size_t regions = op.name() == "if" ? 2 : static_cast<size_t>(op.name() == "while");
    refuseIf(op.regions.size() != regions, "it has {} regions, not {}", op.regions.size(), regions);
    const bool passesControl = regions > 0 || op.name() == "cf.yield";
    refuseIf(passesControl && std::ranges::count(op.operands, nullptr) > 0, "one of its operands is absent");
    if (!signature.op->variadic) {
      refuseIf(op.operands.size() != signature.operands.size(), "it has {} operands, not {}", op.operands.size(),
               signature.operands.size());
      refuseIf(op.results.size() != signature.results.size(), "it has {} results, not {}", op.results.size(),
               signature.results.size());
    }
  }

  void define(const Json& json, Value& value) {
    const int64_t id = integerOf(json);
    if (fileIds_ != nullptr) {
      fileIds_->push_back(id);
    }
    if (id != 0) {
      refuseIf(!inScope_.emplace(id, &value).second, "the value {} is defined twice", id);
      defined_.push_back(id);
    }
  }

  Value* use(const Json& json) const {
    const int64_t id = integerOf(json);
    if (id == 0) {
      return nullptr;
    }
    const auto found = inScope_.find(id);
    refuseIf(found == inScope_.end(), "the value {} is not defined here", id);
    return found->second->type.isNone() ? nullptr : found->second;
  }

  Program& program_;
  const compat::Table& table_;
  std::vector<int64_t>* fileIds_;
  std::unordered_map<int64_t, Value*> inScope_;
  /// The keys of inScope_, the innermost last.
  std::vector<int64_t> defined_;
  int blockCount_ = 0;
};

/// Comes before parsing, since each value of the tree takes about 100 bytes.
void checkSize(std::string_view text) {
  int depth = 0;
  size_t values = 0;
  bool inString = false;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (inString) {
      at += c == '\\' ? 1 : 0;
      inString = c != '"';
    } else if (c == '"') {
      inString = true;
    } else if (c == '[' || c == '{') {
      refuseIf(++depth > kMaxJsonDepth, "the JSON nests deeper than the limit of {} levels, at byte {}", kMaxJsonDepth,
               at);
      ++values;
    } else if (c == ']' || c == '}') {
      --depth;
    } else if (c == ',') {
      ++values;
    }
  }
  refuseIf(values > kMaxJsonValues, "the JSON has {} values; the limit is {}", values, kMaxJsonValues);
}

Release readRelease(const Json& header) {
  refuseIf(header.at("magic") != "pir", "the JSON is not a PIR program");
  const int64_t version = integerOf(header.at("version"));
  for (const Release release : kReleases) {
    if (formatVersionOf(release) == version) {
      return release;
    }
  }
  refuse("PIR format {} is not supported; formats {} to {} are", version, formatVersionOf(kOldestRelease),
         formatVersionOf(kNewestRelease));
}

}  // namespace

Program readJson(std::string_view text, const compat::Table& table, std::vector<int64_t>* fileIds) {
  refuseIf(text.size() > kMaxJsonBytes, "the program has {} bytes; the limit is {}", text.size(), kMaxJsonBytes);
  checkSize(text);
  try {
    const Json json = Json::parse(text);
    Program program;
    program.release = readRelease(json.at("base_code"));
    const Json::array_t& regions = listOf(json.at("program").at("regions"));
    refuseIf(regions.size() != 1, "the program has {} regions, not 1", regions.size());
    Reader(program, table, fileIds).readRegion(regions.front(), program.top);
    refuseIf(!program.top.arguments.empty(), "the program's own block has arguments");
    return program;
  } catch (const Json::parse_error& error) {
    refuseIf(error.byte > text.size(), "damaged PIR: the file is cut short, at byte {}", text.size());
    const size_t at = std::max<size_t>(error.byte, 1) - 1;
    refuse("damaged PIR: it is not JSON at byte {}, where it has {}", at, pirbridge::quoted(text.substr(at, 20)));
  } catch (const Json::exception& error) {
    refuse("damaged PIR: {}", pirbridge::quoted(error.what()));
  }
}

}  // namespace pirbridge::pir
