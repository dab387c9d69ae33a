#include "tests/runner/listing.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "compat/table.h"
#include "tests/support/cursor.h"
#include "translator/builtin_table.h"
#include "translator/legacy/reader.h"
#include "translator/legacy/text.h"
#include "translator/pir/reserved_prefix.h"
#include "translator/pir/text.h"

namespace pirbridge::test {
namespace {

constexpr size_t kMostListedLines = 80;
/// A legacy listing also has a line for each variable.
constexpr size_t kMostLegacyLines = 110;
constexpr size_t kColumns = 120;

void dropDefaultAttributes(legacy::Program& program, legacy::Op& op) {
  const compat::Definition& definition = *builtinTable().definition(op.type);
  std::vector<legacy::Attr> attrs(op.attrs.begin(), op.attrs.end());
  std::erase_if(attrs, [&](const legacy::Attr& attr) {
    const compat::AttrDefinition* declared = definition.attrs.find(attr.name);
    return declared != nullptr && declared->byDefault && attr.value().sameAs(declared->byDefault.value());
  });
  op.attrs = program.keep(std::span<const legacy::Attr>(attrs));
}

/// FNV-1a, which is the same on every platform.
uint32_t checksumOf(std::string_view text) {
  uint32_t sum = 2166136261U;
  for (const unsigned char letter : text) {
    sum = (sum ^ letter) * 16777619U;
  }
  return sum;
}

using OpCounts = std::map<std::string_view, int>;

std::string abridged(std::string_view whole, const OpCounts& counts) {
  std::string text = fmt::format("-- abridged, checksum {:08x}\n", checksumOf(whole));
  std::string line = " ";
  for (const auto& [name, count] : counts) {
    const std::string item = fmt::format(" {}*{}", count, name);
    if (line.size() + item.size() > kColumns) {
      text += std::exchange(line, " ") + "\n";
    }
    line += item;
  }
  return text + line + "\n";
}

bool showsInterface(const std::string& line) {
  return std::ranges::any_of(std::array{" = data ", " = builtin.parameter ", " = fetch("},
                             [&](const char* op) { return line.find(op) != std::string::npos; });
}

}  // namespace

std::string legacyListing(const std::string& programBytes) {
  legacy::Program program = legacy::readProgram(programBytes);
  OpCounts counts;
  for (legacy::Block& block : program.blocks) {
    std::erase_if(block.vars, [](const legacy::Var* var) { return var->name == "feed" || var->name == "fetch"; });
    for (legacy::Op& op : block.ops) {
      dropDefaultAttributes(program, op);
      ++counts[op.type];
    }
  }
  std::string text = legacy::toText(program);
  for (size_t at = text.find(kReservedPrefix); at != std::string::npos; at = text.find(kReservedPrefix, at)) {
    text.replace(at, kReservedPrefix.size(), "%");
  }
  const Strings lines = splitLines(text);
  return lines.size() <= kMostLegacyLines ? text : lines.front() + abridged(text, counts);
}

std::string pirListing(const pir::Program& program) {
  std::string whole = pir::toText(program);
  const Strings lines = splitLines(whole);
  if (lines.size() <= kMostListedLines) {
    return whole;
  }
  std::string text = lines.front();
  for (const std::string& line : lines) {
    text += showsInterface(line) ? line : "";
  }
  OpCounts counts;
  pir::walk(program.top, [&](const pir::Op& op) { ++counts[op.name()]; });
  return text + abridged(whole, counts);
}

}  // namespace pirbridge::test
