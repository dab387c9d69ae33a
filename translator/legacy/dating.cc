#include "translator/legacy/dating.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "compat/quoted.h"
#include "compat/table.h"

namespace pirbridge::legacy {
namespace {

/// Saving with `legacy_format` stamps 2.4.2.
constexpr int64_t kBorrowedStamp = versionNumber(2, 4) + 2;
constexpr int64_t kFirstWithScalars = versionNumber(2, 5);
/// The last release to write this format by default.
constexpr int64_t kUsualWriter = versionNumber(2, 6);
constexpr int64_t kOpenEnd = versionNumber(999, 0);
constexpr int kUnlisted = -1;

/// A change to the op versions, which a file lists for all ops of its writer, used or not.
struct VersionMark {
  std::string_view op;
  /// kUnlisted: the op has left the list. That counts only in a list with the mark before.
  int version;
  /// The builds for which this is the last mark. A nightly build may have meanings of the release that it leads to.
  ReleaseSpan builds;
};

constexpr ReleaseSpan nightliesAfter(int major, int minor) {
  return {versionNumber(major, minor), versionNumber(major, minor), versionNumber(major, minor + 1)};
}

constexpr ReleaseSpan kSince31 = {versionNumber(3, 1), kOpenEnd, kOpenEnd};

/// From the oldest to the newest.
constexpr auto kVersionMarks = std::to_array<VersionMark>({
    {"set_value", 2, nightliesAfter(2, 1)},
    {"set_value", 3, nightliesAfter(2, 2)},
    {"transfer_layout", 1, nightliesAfter(2, 3)},
    {"auc", 1, nightliesAfter(2, 4)},
    {"set_value", 4, nightliesAfter(2, 5)},
    // The next mark came within weeks of 2.6.
    {"elementwise_max", kUnlisted, ReleaseSpan::only(kUsualWriter)},
    {"assign_value", 1, {kUsualWriter, kUsualWriter, versionNumber(3, 0)}},
    {"round", 1, nightliesAfter(3, 0)},
    {"data_norm", kUnlisted, kSince31},
});

int versionOf(const Program& program, std::string_view op) {
  const auto found = std::ranges::find(program.opVersions, op, &OpVersion::op);
  return found == program.opVersions.end() ? kUnlisted : found->version;
}

/// One piece of evidence.
struct Clue {
  ReleaseSpan span;
  std::string finding;
};

Clue clueOfOpVersions(const Program& program) {
  const VersionMark* last = nullptr;
  for (const VersionMark& mark : kVersionMarks) {
    const int version = versionOf(program, mark.op);
    const bool followsLast = last != nullptr && last + 1 == &mark;
    if (mark.version == kUnlisted ? followsLast && version == kUnlisted : version >= mark.version) {
      last = &mark;
    }
  }
  if (last == nullptr) {
    return {nightliesAfter(2, 0), "it lists op versions, and only early ones"};
  }
  return {last->builds, last->version == kUnlisted
                            ? fmt::format("its op versions no longer list {}", last->op)
                            : fmt::format("its op versions give {} the version {}", last->op, last->version)};
}

/// `legacy_format` writes a fixed list in place of the writer's op versions: that of 2.4.2 for a CPU, in an order of
/// its own. Paddle 3 changed that list twice.
Clue clueOfBorrowedStamp(const Program& program) {
  const std::string_view first = program.opVersions.empty() ? "" : program.opVersions.front().op;
  const std::string_view fixedList = "its op versions are the list that legacy_format writes";
  if (versionOf(program, "assign_value") != kUnlisted) {
    return versionOf(program, "data_norm") == kUnlisted
               ? Clue{kSince31, fmt::format("{}, without data_norm", fixedList)}
               : Clue{ReleaseSpan::only(versionNumber(3, 0)), fmt::format("{}, with assign_value", fixedList)};
  }
  if (first == "greater_than") {
    return {{kFirstWithScalars, kUsualWriter, kUsualWriter}, std::string(fixedList)};
  }
  const int64_t stamped = seriesOf(kBorrowedStamp);
  if (first == "for_pybind_test__" || versionOf(program, "fused_attention") != kUnlisted) {
    return {ReleaseSpan::only(stamped), "its op versions are not the list that legacy_format writes"};
  }
  return {{stamped, stamped, kUsualWriter}, "its op versions may be the list that legacy_format writes"};
}

int64_t newestIn(const compat::Table& table) {
  return versionNumber(table.newestRelease()->major, table.newestRelease()->minor);
}

/// The definitions come from 1.8, 2.6 and each Paddle 3, so what they date at 2.6 may have come in any 2.x.
int64_t firstPossible(int64_t since) {
  if (since >= compat::kPaddle30) {
    return since;
  }
  return since > compat::kPaddle18 ? versionNumber(2, 0) : 0;
}

/// Whether the op's result is 0-D since 2.5, and was [1] before.
bool makesOneNumber(const Op& op) {
  if (op.type == "mean") {
    return true;
  }
  const Attr* keepsDims = op.type.starts_with("reduce_") ? op.attr("keep_dim") : nullptr;
  const Attr* takesAll = keepsDims != nullptr ? op.attr("reduce_all") : nullptr;
  return takesAll != nullptr && takesAll->value().sameAs(true) && keepsDims->value().sameAs(false);
}

/// Narrows a span by the ops, attributes and declarations of a program.
class ContentDater {
 public:
  ContentDater(const compat::Table& table, Dating& dating) : table_(table), dating_(dating) {}

  void examine(const Op& op) {
    examineNames(op);
    examineResult(op);
  }

  /// Declarations may be older than the file, so they set an upper bound only where nothing contradicts it.
  void finish() {
    ReleaseSpan& span = dating_.writer;
    if (flatNumber_ != nullptr && span.lieAround(kFirstWithScalars)) {
      span.latest = versionNumber(2, 4);
      span.likely = std::min(span.likely, span.latest);
      dating_.evidence.push_back(fmt::format("it declares the number {} as [1], as releases up to 2.4 do",
                                             pirbridge::quoted(flatNumber_->name)));
    }
  }

 private:
  template <typename... Words>
  void notBefore(int64_t series, fmt::format_string<Words...> finding, Words&&... words) {
    ReleaseSpan& span = dating_.writer;
    if (series > span.earliest) {
      // Without op versions, nothing bounds a Paddle 3 from above.
      const bool leavesPaddle2 = series >= compat::kPaddle30 && span.latest < compat::kPaddle30;
      span = {series, std::max(span.likely, series), leavesPaddle2 ? newestIn(table_) : std::max(span.latest, series)};
      dating_.evidence.push_back(fmt::format("{}, which points to {} or later",
                                             fmt::format(finding, std::forward<Words>(words)...), showSeries(series)));
    }
  }

  void examineNames(const Op& op) {
    const compat::LegacyOp* entry = table_.legacyOp(op.type);
    const compat::Definition* definition = entry != nullptr && entry->definition ? &*entry->definition : nullptr;
    if (definition != nullptr) {
      notBefore(firstPossible(definition->since), "it has the op {}", op.type);
    }
    for (const Attr& attr : op.attrs) {
      const compat::AttrDefinition* declared = definition ? definition->inAnyRelease.attrs.find(attr.name) : nullptr;
      // The predictor's passes set a backend's options on ops that do not declare them yet.
      if (declared != nullptr && (!declared->extra || attr.name.find("onednn") != std::string_view::npos)) {
        notBefore(firstPossible(declared->since), "its {} has the attribute {}", op.type, attr.name);
      }
      if (attr.type == LegacyType::Scalar || attr.type == LegacyType::Scalars) {
        notBefore(kFirstWithScalars, "its attribute {} is a Scalar", pirbridge::quoted(attr.name));
      }
    }
  }

  void examineResult(const Op& op) {
    const auto results = op.output("Out");
    if (results.size() != 1 || results[0] == nullptr || !results[0]->typed || results[0]->kind != VarKind::Dense) {
      return;
    }
    const Var& result = *results[0];
    // Other ops may leave the dims of a result undeclared, which looks the same as 0-D.
    if (result.dims.empty() && (op.type == "feed" || op.type.starts_with("reduce_") || op.type == "mean")) {
      notBefore(kFirstWithScalars, "it declares {} as 0-D", pirbridge::quoted(result.name));
    } else if (result.dims.size() == 1 && makesOneNumber(op)) {
      flatNumber_ = &result;
    }
  }

  const compat::Table& table_;
  Dating& dating_;
  const Var* flatNumber_ = nullptr;
};

template <typename Test>
bool anyOp(const Program& program, const Test& test) {
  return std::ranges::any_of(program.blocks, [&](const Block& block) { return std::ranges::any_of(block.ops, test); });
}

/// Op versions began with 2.0, but a program that went through the predictor's passes has lost them.
Clue clueWithoutOpVersions(const Program& program) {
  if (anyOp(program, [](const Op& op) { return op.attr("with_quant_attr") != nullptr; })) {
    return {{versionNumber(2, 2), kUsualWriter, kUsualWriter},
            "it has lost its op versions, and has the attribute with_quant_attr"};
  }
  return {{versionNumber(1, 0), versionNumber(1, 8), versionNumber(1, 8)}, "it has no op versions"};
}

Clue clueOfHeader(const Program& program) {
  if (program.version == kBorrowedStamp) {
    return clueOfBorrowedStamp(program);
  }
  return program.opVersions.empty() ? clueWithoutOpVersions(program) : clueOfOpVersions(program);
}

/// Why the stamp does not settle it; empty if it does.
std::string doubtOnStamp(const Program& program) {
  if (program.version == 0) {
    return "the file has no stamp, as from a nightly build or a release before 1.6";
  }
  if (program.version == kBorrowedStamp) {
    return "its stamp is 2.4.2, which later releases also write with legacy_format";
  }
  if (!program.opVersions.empty() && clueOfOpVersions(program).span.earliest > program.version) {
    return fmt::format("its stamp is {}, and its op versions are newer", showSeries(program.version));
  }
  return {};
}

}  // namespace

Dating dateWriter(const Program& program, const compat::Table& table) {
  std::string doubt = doubtOnStamp(program);
  if (doubt.empty()) {
    return {ReleaseSpan::only(seriesOf(program.version))};
  }
  auto [span, finding] = clueOfHeader(program);
  const int64_t newest = newestIn(table);
  span = {span.earliest, std::min(span.likely, newest), std::min(span.latest, newest)};
  Dating dating = {span, {std::move(doubt), fmt::format("{}, which points to {}", finding, show(span))}};
  // Between early op versions, the ops and declarations have nothing to add.
  if (span.isDecided() || (!program.opVersions.empty() && span.latest < kFirstWithScalars)) {
    return dating;
  }
  ContentDater dater(table, dating);
  for (const Block& block : program.blocks) {
    for (const Op& op : block.ops) {
      dater.examine(op);
    }
  }
  dater.finish();
  return dating;
}

}  // namespace pirbridge::legacy
