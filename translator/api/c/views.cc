#include "translator/api/c/views.h"

namespace pirbridge::api {
namespace {

static_assert(PIRBRIDGE_ERROR == static_cast<int>(Diagnostic::Severity::Error));
static_assert(PIRBRIDGE_UTF8_RANGE == static_cast<int>(Piece::Kind::Utf8Range));

pirbridge_piece viewOfPiece(const Piece& piece) {
  return {static_cast<int>(piece.kind), piece.bytes.data(), piece.path.c_str(), piece.offset,
          piece.kind == Piece::Kind::Literal ? piece.bytes.size() : piece.size};
}

pirbridge_name viewOfName(const NamedResult& named) {
  return {named.name.c_str(), named.op, named.opName.c_str(), named.result, named.id, named.type.c_str()};
}

pirbridge_variable viewOfVariable(const VariableInfo& variable) {
  return {variable.name.c_str(), variable.dtype.c_str(), variable.dims.data(),
          variable.dims.size(),  variable.type.c_str(),  variable.lodLevel};
}

/// The members that every result has.
template <typename View, typename Outcome>
void viewDiagnostics(View& view, const Outcome& outcome, CArrays& arrays) {
  view.ok = outcome.ok();
  view.diagnostics = arrays.diagnostics(outcome.diagnostics);
  view.diagnostic_count = outcome.diagnostics.size();
}

}  // namespace

pirbridge_strings CArrays::strings(const std::vector<std::string>& all) {
  return {of(all, [](const std::string& text) { return text.c_str(); }), all.size()};
}

pirbridge_variables CArrays::variables(const std::vector<VariableInfo>& all) {
  return {of(all, viewOfVariable), all.size()};
}

const pirbridge_diagnostic* CArrays::diagnostics(const std::vector<Diagnostic>& all) {
  return of(all, [&](const Diagnostic& said) -> pirbridge_diagnostic {
    const std::string& line = lines_.emplace_back(describe(said));
    return {static_cast<int>(said.severity), said.message.c_str(), said.block,  said.op, said.opType.c_str(),
            said.variable.c_str(),           said.count,           line.c_str()};
  });
}

CResult::CResult(Result result, Conversion conversion, std::string opsText)
    : pirbridge_result(), result_(std::move(result)), conversion_(std::move(conversion)), text_(std::move(opsText)) {
  viewDiagnostics(*this, result_, arrays_);
  has_weights = result_.hasWeights();
  program = result_.program.data();
  program_size = result_.program.size();
  target = result_.target.c_str();
  inputs = arrays_.strings(result_.inputs);
  outputs = arrays_.strings(result_.outputs);
  weights = arrays_.of(result_.weights, [&](const Weight& weight) -> pirbridge_weight {
    const pirbridge_piece* pieces = arrays_.of(weight.pieces, viewOfPiece);
    return {weight.name.c_str(), weight.dtype.c_str(), weight.dims.data(), weight.dims.size(), pieces,
            weight.pieces.size()};
  });
  weight_count = result_.weights.size();
  names = arrays_.of(result_.names, viewOfName);
  name_count = result_.names.size();
  program_files = arrays_.strings(conversion_.programs);
  weights_files = arrays_.strings(conversion_.weights);
  text = text_.c_str();
}

CInspection::CInspection(Inspection inspection) : pirbridge_inspection(), inspection_(std::move(inspection)) {
  viewDiagnostics(*this, inspection_, arrays_);
  model = inspection_.model.c_str();
  program = inspection_.program.c_str();
  const char* formatName = inspection_.format == Format::Legacy ? "legacy" : "pir";
  format = ok ? formatName : "";
  writer = inspection_.writer.c_str();
  inputs = arrays_.variables(inspection_.inputs);
  outputs = arrays_.variables(inspection_.outputs);
  parameters = arrays_.variables(inspection_.parameters);
  parameter_bytes = inspection_.parameterBytes;
  likely_losses = arrays_.variables(inspection_.likelyLosses);
  likely_outputs = arrays_.variables(inspection_.likelyOutputs);
  ops = arrays_.of(inspection_.ops, [](const auto& op) { return pirbridge_op_count{op.first.c_str(), op.second}; });
  op_count = inspection_.ops.size();
  ir = inspection_.ir.c_str();
}

CVerdict::CVerdict(Verdict verdict) : pirbridge_verdict(), verdict_(std::move(verdict)) {
  viewDiagnostics(*this, verdict_, arrays_);
  model = verdict_.model.c_str();
  as_written = verdict_.asWritten;
  lacks_weights = verdict_.lacksWeights;
  releases = arrays_.strings(verdict_.releases);
}

CTree::CTree(TreeOutcome outcome, std::deque<CInspection> ownInspections, std::deque<CVerdict> ownVerdicts)
    : pirbridge_tree(),
      outcome_(std::move(outcome)),
      inspections_(std::move(ownInspections)),
      verdicts_(std::move(ownVerdicts)) {
  viewDiagnostics(*this, outcome_, arrays_);
  inspections = arrays_.of(inspections_, [](const pirbridge_inspection& one) { return &one; });
  inspection_count = inspections_.size();
  verdicts = arrays_.of(verdicts_, [](const pirbridge_verdict& one) { return &one; });
  verdict_count = verdicts_.size();
  skipped = arrays_.strings(outcome_.skipped);
}

}  // namespace pirbridge::api
