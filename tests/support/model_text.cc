#include "tests/support/model_text.h"

#include <algorithm>

#include "compat/refusal.h"
#include "tests/support/command.h"
#include "tests/support/op_text.h"
#include "tests/support/pir_text.h"
#include "translator/legacy/writer.h"

namespace pirbridge::test {
namespace {

using legacy::VarKind;

void declareAs(legacy::Var& var, const Type& type) {
  var.typed = true;
  var.dtype = type.dtype;
  var.dims = type.dims;
  if (type.kind != Type::Kind::Dense) {
    var.kind = type.kind == Type::Kind::Rows ? VarKind::SelectedRows : VarKind::TensorArray;
  }
}

std::vector<Ints> readLod(Cursor& cursor) {
  std::vector<Ints> lod;
  cursor.expect("[");
  while (cursor.more("]")) {
    if (!cursor.sees("[")) {
      cursor.fail("expected a list of offsets for each level");
    }
    lod.push_back(cursor.literal().value.asInts());
  }
  return lod;
}

std::pair<double, double> readRange(Cursor& cursor) {
  const std::string word = cursor.name();
  const size_t dots = word.find("..");
  if (dots == std::string::npos) {
    cursor.fail("expected LOW..HIGH");
  }
  return {Cursor::numberIn(word.substr(0, dots)).asFloat(), Cursor::numberIn(word.substr(dots + 2)).asFloat()};
}

class ModelParser {
 public:
  explicit ModelParser(Purpose purpose) : purpose_(purpose) {
    model_.program.blocks.resize(1);
    model_.program.version = legacy::versionNumber(2, 6);
  }

  TextModel parse(const std::vector<Line>& lines) {
    for (const Line& line : lines) {
      Cursor cursor(line);
      try {
        readStatement(line, cursor);
      } catch (const Refusal& refusal) {
        cursor.fail(refusal.what());
      }
    }
    if (!hasWeights_) {
      model_.parameters.clear();
    }
    std::ranges::sort(model_.parameters, {}, &Sample::name);
    model_.isPir() ? buildPir() : buildLegacy();
    return std::move(model_);
  }

 private:
  void buildPir() {
    std::vector<Line> lines;
    lines.reserve(ops_.size());
    for (const auto& [block, line] : ops_) {
      lines.push_back(*line);
    }
    model_.json = pirJsonOf(model_, lines);
  }

  void buildLegacy() {
    // Ops come last and outer blocks first, so that a variable belongs to the outermost block that names it.
    addFeeds();
    addOps(0);
    addFetches();
    for (size_t block = 1; block < model_.program.blocks.size(); ++block) {
      addOps(static_cast<int>(block));
    }
    finish();
  }

  void readStatement(const Line& line, Cursor& cursor) {
    const std::string word = cursor.sees("[") || cursor.sees("}") ? "" : cursor.name();
    if (word.empty() || cursor.sees("=") || cursor.sees("(") || cursor.sees(":")) {
      ops_.emplace_back(block_, &line);
      return;
    }
    if (word == "input" || word == "param" || word == "var") {
      readDeclaration(word, cursor);
    } else if (word == "block") {
      readBlock(cursor);
    } else if (word == "writer") {
      readWriter(cursor);
    } else if (word == "steps") {
      model_.steps = static_cast<int>(cursor.integer());
    } else if (word == "back") {
      model_.back = true;
    } else if (word == "norun") {
      model_.norun = cursor.rest();
      refuseIf(model_.norun.empty(), "expected a reason");
    } else if (word == "flags" || word == "fetch") {
      while (!cursor.atEnd()) {
        (word == "flags" ? model_.flags : model_.fetches).push_back(cursor.shellWord());
      }
    } else {
      cursor.fail("expected an op, or one of: writer, flags, steps, norun, back, input, param, var, block, fetch");
    }
    cursor.expectEnd();
  }

  void readWriter(Cursor& cursor) {
    model_.writer = cursor.name();
    const size_t dot = model_.writer.find('.');
    refuseIf(dot == std::string::npos, "expected a release, such as 1.8");
    model_.program.version = legacy::versionNumber(Cursor::numberIn(model_.writer.substr(0, dot)).asInt(),
                                                   Cursor::numberIn(model_.writer.substr(dot + 1)).asInt());
    model_.pirIsOff = cursor.takeWord("legacy");
  }

  void readBlock(Cursor& cursor) {
    std::vector<legacy::Block>& blocks = model_.program.blocks;
    block_ = static_cast<int>(cursor.integer());
    refuseIf(block_ < 0 || block_ > blocks.size(), "the next new block is {}", blocks.size());
    if (block_ == blocks.size()) {
      blocks.emplace_back().parent = 0;
    }
    const auto earlierBlock = [&] {
      const int64_t other = cursor.integer();
      refuseIf(other < 0 || other >= block_, "expected an earlier block");
      return static_cast<int>(other);
    };
    if (cursor.takeWord("parent")) {
      blocks[block_].parent = earlierBlock();
    }
    if (cursor.takeWord("forward")) {
      blocks[block_].forward = earlierBlock();
    }
  }

  void readDeclaration(const std::string& role, Cursor& cursor) {
    Sample sample{cursor.name()};
    cursor.expect(":");
    const size_t countBefore = model_.program.vars.size();
    legacy::Var& var = model_.program.addVar(role == "var" ? block_ : 0, model_.program.keep(sample.name));
    refuseIf(model_.program.vars.size() == countBefore, "{} is declared twice", sample.name);
    var.persistable = role == "param";
    readType(cursor, var, sample);
    bool fed = true;
    while (!cursor.atEnd()) {
      if (role == "input" && cursor.takeWord("unfed")) {
        fed = false;
      } else {
        readOption(cursor, var, sample);
      }
    }
    if (role == "input") {
      if (fed || purpose_ == Purpose::Run) {
        var.needCheckFeed = true;
        feeds_.push_back(sample.name);
      }
      model_.inputs.push_back(std::move(sample));
    } else if (var.persistable && var.typed && var.kind != VarKind::TensorArray) {
      hasWeights_ = hasWeights_ || role == "param";
      model_.parameters.push_back(std::move(sample));
    }
  }

  static void readType(Cursor& cursor, legacy::Var& var, Sample& sample) {
    for (const auto& [word, kind] : {std::pair{"scopes", VarKind::StepScopes},
                                     {"rank_table", VarKind::LodRankTable},
                                     {"sparse", VarKind::SparseCoo},
                                     {"tensor", VarKind::Dense},
                                     {"feeds", VarKind::FeedMinibatch},
                                     {"fetches", VarKind::FetchList}}) {
      if (cursor.takeWord(word)) {
        var.kind = kind;
        return;
      }
    }
    const SizedType sized = cursor.type();
    declareAs(var, sized.type);
    sample.dtype = sized.type.dtype;
    sample.dims = sized.sizes;
    sample.isRows = sized.type.kind == Type::Kind::Rows;
  }

  static void readOption(Cursor& cursor, legacy::Var& var, Sample& sample) {
    if (cursor.takeWord("persistable")) {
      var.persistable = true;
    } else if (cursor.takeWord("lod_level")) {
      cursor.expect("=");
      var.lodLevel = static_cast<int>(cursor.integer());
    } else if (cursor.takeWord("lod")) {
      sample.lod = readLod(cursor);
      var.lodLevel = static_cast<int>(sample.lod.size());
    } else if (cursor.takeWord("in")) {
      sample.range = readRange(cursor);
    } else if (cursor.takeWord("declared")) {
      declareAs(var, cursor.type().type);
    } else if (cursor.take("=")) {
      sample.elements = cursor.literal().value;
      const int64_t given = sample.bytes().size() / byteSizeOf(sample.dtype);
      refuseIf(given != sample.elementCount(), "{} elements are given for the shape {}", given, showDims(sample.dims));
    } else {
      cursor.fail("expected one of: in, =, lod, lod_level, persistable, declared, unfed");
    }
  }

  void addHolder(std::string_view name, VarKind kind) {
    legacy::Var& holder = model_.program.addVar(0, name);
    holder.kind = kind;
    holder.persistable = true;
  }

  /// In descending order, as Paddle saves them.
  void addFeeds() {
    for (size_t column = feeds_.size(); column-- > 0;) {
      addHolder("feed", VarKind::FeedMinibatch);
      appendOp(model_.program, 0,
               {fmt::format("Out={} = feed(X=feed) col={}", quoted(feeds_[column]), column), "input"});
    }
  }

  void addFetches() {
    Strings& names = model_.fetches;
    for (size_t at = 1; purpose_ == Purpose::Run && at < model_.flags.size(); ++at) {
      if (model_.flags[at - 1] == "--fetch" && std::ranges::count(names, model_.flags[at]) == 0) {
        names.push_back(model_.flags[at]);
      }
    }
    for (size_t column = 0; column < names.size(); ++column) {
      addHolder("fetch", VarKind::FetchList);
      appendOp(model_.program, 0,
               {fmt::format("Out=fetch = fetch(X={}) col={}", quoted(names[column]), column), "fetch"});
    }
  }

  void addOps(int block) {
    for (const auto& [owner, line] : ops_) {
      if (owner == block) {
        appendOp(model_.program, block, *line);
      }
    }
  }

  void finish() {
    // Without these versions, Paddle replaces `values` by the typed lists that older releases wrote.
    for (const auto& [op, version] : {std::pair{"set_value", 4}, {"assign_value", 1}}) {
      const auto hasValues = [name = op](const auto& entry) {
        const std::string& text = entry.second->text;
        return text.find(name) != std::string::npos && text.find(" values") != std::string::npos;
      };
      if (std::ranges::any_of(ops_, hasValues)) {
        model_.program.opVersions.push_back({op, version});
      }
    }
    if (purpose_ == Purpose::Run) {
      addGradientDefaults(model_.program);
    }
  }

  Purpose purpose_;
  TextModel model_;
  int block_ = 0;
  bool hasWeights_ = false;
  Strings feeds_;
  /// Each with its block.
  std::vector<std::pair<int, const Line*>> ops_;
};

}  // namespace

std::string TextModel::programBytes() const { return isPir() ? json : legacy::writeProgram(program); }

std::string TextModel::weightsBytes() const {
  std::string bytes;
  for (const Sample& parameter : parameters) {
    bytes += parameter.record();
  }
  return bytes;
}

void TextModel::save(const std::string& prefix) const {
  writeFile(prefix + extension(), programBytes());
  if (!parameters.empty()) {
    writeFile(prefix + ".pdiparams", weightsBytes());
  }
}

TextModel parseModel(std::string_view text, std::string_view file, int firstLine, Purpose purpose) {
  return ModelParser(purpose).parse(statementsOf(text, file, firstLine));
}

}  // namespace pirbridge::test
