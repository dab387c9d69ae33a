// Lists the signature of every op that an installed Paddle 3 registers, one tab-separated fact a line.
// derive.py builds it against that Paddle and calls it through ctypes.
#include <sstream>
#include <string>

#include "paddle/fluid/pir/dialect/operator/interface/op_yaml_info.h"
#include "paddle/pir/include/core/ir_context.h"
#include "paddle/pir/include/core/op_info.h"

namespace {

void describe(std::ostream& out, const OpInfoTuple& info) {
  const auto& [operands, attributes, results, runtime, name] = info;
  for (const auto& operand : operands) {
    out << "operand\t" << operand.name << '\t' << operand.type_name << '\t' << operand.optional << '\n';
  }
  for (const auto& attribute : attributes) {
    out << "attribute\t" << attribute.name << '\t' << attribute.type_name << '\n';
  }
  for (const auto& result : results) {
    out << "result\t" << result.name << '\t' << result.type_name << '\t' << (result.optional || result.intermediate)
        << '\n';
  }
  for (const auto& [result, operand] : runtime.inplace) {
    out << "inplace\t" << result << '\t' << operand << '\n';
  }
  for (const auto& [result, operand] : runtime.view) {
    out << "inplace\t" << result << '\t' << operand << '\n';
  }
  out << "kernel\t" << runtime.kernel_func << '\n';
  for (const auto& argument : runtime.kernel_key_dtype) {
    out << "key\t" << argument << '\n';
  }
  out << "infermeta\t" << runtime.infer_meta_func << '\n';
  for (const auto& argument : runtime.infer_meta_param) {
    out << "infermeta_argument\t" << argument << '\n';
  }
}

}  // namespace

extern "C" const char* listSignatures() {
  static std::string listing;
  std::ostringstream out;
  for (const auto& [name, op] : pir::IrContext::Instance()->registered_op_info_map()) {
    if (const auto* interface = op.GetInterfaceImpl<paddle::dialect::OpYamlInfoInterface>()) {
      out << "op\t" << name << '\n';
      describe(out, interface->get_op_info_(name));
    }
  }
  listing = out.str();
  return listing.c_str();
}
