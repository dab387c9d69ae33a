#include "compat/refusal.h"
#include "pirbridge/pirbridge.h"
#include "translator/api/converter.h"
#include "translator/jobs/job.h"

namespace pirbridge {
namespace {

template <typename Item>
void appendAll(std::vector<Item>& all, const std::vector<Item>& more) {
  all.insert(all.end(), more.begin(), more.end());
}

}  // namespace

Conversion convert(const std::string& model, const Destination& destination, const Options& options) {
  return convert(model, destination, options, Manner());
}

Conversion convert(const std::string& model, const Destination& destination, const Options& options,
                   const Manner& manner) {
  Conversion all;
  jobs::guarded(all.diagnostics, [&] {
    trees::Tree tree(model, trees::AfterKill::Stays);
    api::Converter converter(tree, destination, options, manner);
    const trees::Visit visit = [&](const trees::Member& member) {
      const api::Converted one = converter.convert(member);
      appendAll(all.programs, one.programs);
      appendAll(all.weights, one.weights);
      for (Diagnostic diagnostic : one.diagnostics) {
        diagnostic.message += manner.recursive ? fmt::format(" (in {})", pirbridge::quoted(member.name)) : "";
        all.diagnostics.push_back(std::move(diagnostic));
      }
    };
    if (manner.recursive) {
      tree.forEachSource(options.to, destination.output, visit);
    } else {
      visit(tree.only(options.to));
    }
    appendAll(all.diagnostics, tree.remarks());
  });
  return all;
}

}  // namespace pirbridge
