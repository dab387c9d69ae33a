#include "translator/pir/json_reader.h"

#include <algorithm>
#include <memory_resource>
#include <unordered_map>

#include "compat/refusal.h"
#include "compat/table.h"
#include "translator/pir/json_forms.h"
#include "translator/pir/json_limits.h"

namespace pirbridge::pir {
namespace {

/// "1.relu" is "relu", and "0.combine" is "builtin.combine".
std::string opNameOf(JsonValue json) {
  const std::string_view tag = json.text();
  if (tag == "p") {
    return "builtin.parameter";
  }
  for (const auto& [number, dialect] : {std::pair{"0.", "builtin."}, {"1.", ""}, {"2.", "cf."}, {"3.", "custom_op."}}) {
    if (tag.starts_with(number)) {
      return std::string(dialect).append(tag.substr(2));
    }
  }
  json.fail("is {}, an op of no known dialect", pirbridge::quoted(tag));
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

  void readRegion(JsonValue region, Block& block) {
    checkRegionDepth(depth_++);
    const JsonValue::Range blocks = region.member("blocks").elements();
    if (blocks.size() > 1) {
      region.fail("has {} blocks, not 1", blocks.size());
    }
    const size_t outerCount = defined_.size();
    for (const JsonValue json : blocks) {
      readBlock(json, block);
    }
    for (; defined_.size() > outerCount; defined_.pop_back()) {
      inScope_.erase(defined_.back());
    }
    --depth_;
  }

 private:
  void readBlock(JsonValue json, Block& block) {
    const int number = blockCount_++;
    if (json.elementsOf("kwargs").size() > 0) {
      json.fail("has keyword arguments, which are not supported");
    }
    for (const JsonValue argument : json.elementsOf("args")) {
      if (number == 0) {
        json.fail("has arguments, though it is the program's own block");
      }
      define(argument.member("#"), program_.addArgument(block, readType(argument.member("TT"))));
    }
    for (const JsonValue op : json.member("ops").elements()) {
      std::string name;
      try {
        name = opNameOf(op.member("#"));
        block.ops.push_back(&readOp(name, op));
      } catch (const LocatedRefusal&) {
        throw;
      } catch (const Refusal& refusal) {
        throw LocatedRefusal(fmt::format("block {}, op {}{}: {}", number, block.ops.size(),
                                         name.empty() ? "" : " (" + pirbridge::quoted(name) + ")", refusal.what()));
      }
    }
  }

  Op& readOp(const std::string& name, JsonValue json) {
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
    for (const JsonValue operand : json.elementsOf("I")) {
      op.operands.push_back(use(operand.member("%")));
    }
    readAttributes(json, op);
    for (const JsonValue region : json.elementsOf("regions")) {
      readRegion(region, op.regions.emplace_back());
    }
    for (const JsonValue result : json.elementsOf("O")) {
      readResult(result, op);
    }
    readFlags(json, op);
    checkCounts(op);
    return op;
  }

  Value& readResult(JsonValue json, Op& op) {
    Value& value = program_.addResult(op, readType(json.member("TT")));
    define(json.member("%"), value);
    return value;
  }

  void readParameter(JsonValue json, Op& op) {
    op.attrs = {json.member("A").element(3).text()};
    Value& value = readResult(json.member("O"), op);
    const std::optional<JsonValue> flags = json.find("OA");
    const auto flag = [&](size_t index) { return !flags || readFlag(flags->element(index)); };
    value.persistable = flag(0);
    value.stopGradient = flag(1);
    value.trainable = flag(2);
  }

  static Attribute readNamed(JsonValue attr, compat::AttrKind kind) {
    try {
      return readAttribute(attr.member("AT"), kind);
    } catch (const Refusal& refusal) {
      refuse("in the attribute {}, {}", attr.member("N").text(), refusal.what());
    }
  }

  /// Paddle's kernels read only the attributes of the signature, so others are ignored.
  static void readAttributes(JsonValue json, Op& op) {
    const auto& specs = op.signature->attrs;
    op.attrs.assign(specs.size(), Attribute());
    for (const JsonValue attr : json.elementsOf("A")) {
      const int index = specs.indexOf(attr.member("N").text());
      if (index >= 0) {
        op.attrs[index] = readNamed(attr, specs[index].kind);
      }
    }
    for (size_t index = 0; index < specs.size(); ++index) {
      refuseIf(op.attrs[index].isNone(), "the attribute {} is missing", specs[index].name.view());
    }
  }

  static void readFlags(JsonValue json, Op& op) {
    for (const JsonValue attr : json.elementsOf("OA")) {
      const std::string_view name = attr.member("N").text();
      if (name != "persistable" && name != "stop_gradient") {
        continue;
      }
      const Ints flags = readNamed(attr, compat::AttrKind::I64s).asInts();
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

  void define(JsonValue json, Value& value) {
    const int64_t id = json.integer();
    if (fileIds_ != nullptr) {
      fileIds_->push_back(id);
    }
    if (id != 0) {
      refuseIf(!inScope_.emplace(id, &value).second, "the value {} is defined twice", id);
      defined_.push_back(id);
    }
  }

  Value* use(JsonValue json) const {
    const int64_t id = json.integer();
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
  std::pmr::monotonic_buffer_resource memory_;
  std::pmr::unordered_map<int64_t, Value*> inScope_{&memory_};
  /// The keys of inScope_, the innermost last.
  std::vector<int64_t> defined_;
  int blockCount_ = 0;
  int depth_ = 0;
};

/// Of several releases that write one format, the file is taken for the oldest's.
Release readRelease(JsonValue root, const compat::Table& table) {
  const std::optional<JsonValue> header = root.find("base_code");
  refuseIf(!header, "this JSON is no Paddle program: it lacks the field \"base_code\", which every PIR file has");
  if (const JsonValue magic = header->member("magic"); magic.text() != "pir") {
    magic.fail("is {}, not \"pir\", so this JSON is no Paddle program", pirbridge::quoted(magic.text()));
  }
  const int64_t version = header->member("version").integer();
  for (const Release release : table.releases()) {
    if (release->format == version) {
      return release;
    }
  }
  refuse("PIR format {} is not supported; formats {} to {} are", version, table.oldestRelease()->format,
         table.newestRelease()->format);
}

}  // namespace

Program readJson(std::string_view text, const compat::Table& table, std::vector<int64_t>* fileIds) {
  const JsonTree tree(text);
  Program program;
  program.release = readRelease(tree.root(), table);
  const JsonValue regions = tree.root().member("program").member("regions");
  if (regions.elements().size() != 1) {
    regions.fail("has {} regions, not 1", regions.elements().size());
  }
  Reader(program, table, fileIds).readRegion(regions.element(0), program.top);
  return program;
}

}  // namespace pirbridge::pir
