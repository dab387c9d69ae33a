// Runs a legacy model on Paddle 3's executor. It is translated at load time, and nothing is written to disk.
//
//     run_legacy MODEL SHAPE...
//
// Each SHAPE, such as 2x3x8x8, is that of a float32 input, whose element i is sin(i). Each output is printed on a line.

#include <pirbridge/pirbridge.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cmath>
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <system_error>

#include "paddle/fluid/pir/dialect/operator/ir/op_dialect.h"
#include "paddle/fluid/pir/serialize_deserialize/include/interface.h"
#include "paddle/fluid/pir/transforms/pd_op_to_kernel_pass.h"
#include "paddle/phi/backends/context_pool.h"
#include "paddle/pir/include/dialect/control_flow/ir/cf_dialect.h"
#include "paddle_executor.h"

namespace {

namespace framework = paddle::framework;

/// Paddle's readers take only paths, and this gives memory one.
class MemoryFile {
 public:
  MemoryFile() : descriptor_(memfd_create("model", MFD_CLOEXEC)) {
    if (descriptor_ < 0) {
      throw std::system_error(errno, std::generic_category(), "memfd_create");
    }
  }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile() { close(descriptor_); }

  int descriptor() const { return descriptor_; }
  std::string path() const { return "/proc/self/fd/" + std::to_string(descriptor_); }

 private:
  int descriptor_;
};

void report(const std::vector<pirbridge::Diagnostic>& diagnostics) {
  bool failed = false;
  for (const pirbridge::Diagnostic& diagnostic : diagnostics) {
    std::cerr << pirbridge::describe(diagnostic) << '\n';
    failed = failed || diagnostic.severity == pirbridge::Diagnostic::Severity::Error;
  }
  if (failed) {
    throw std::runtime_error("the model cannot be translated");
  }
}

phi::DenseTensor makeTensor(const std::vector<int64_t>& dims) {
  phi::DenseTensor tensor;
  tensor.Resize(common::make_ddim(dims));
  phi::DeviceContextPool::Instance().Get(phi::CPUPlace())->Alloc<float>(&tensor);
  return tensor;
}

phi::DenseTensor makeInput(const std::string& shape) {
  std::vector<int64_t> dims;
  std::istringstream text(shape);
  for (std::string dim; std::getline(text, dim, 'x');) {
    dims.push_back(std::stoll(dim));
  }
  phi::DenseTensor tensor = makeTensor(dims);
  for (int64_t index = 0; index < tensor.numel(); ++index) {
    tensor.data<float>()[index] = static_cast<float>(std::sin(index));
  }
  return tensor;
}

void loadProgram(const pirbridge::Result& model, pir::Program& program) {
  const MemoryFile file;
  std::ofstream(file.path()) << model.program;
  pir::ReadModule(file.path(), &program);
}

void loadWeights(const pirbridge::Result& model, framework::Scope& scope) {
  const MemoryFile file;
  report(pirbridge::writeWeights(model, file.descriptor()));

  std::vector<phi::DenseTensor> tensors(model.weights.size());
  std::vector<phi::DenseTensor*> targets;
  std::vector<std::string> names;
  for (size_t index = 0; index < tensors.size(); ++index) {
    // The loader takes the place from a tensor that has memory, and resizes it.
    tensors[index] = makeTensor({1});
    targets.push_back(&tensors[index]);
    names.push_back(model.weights[index].name);
  }
  pir::LoadCombineFunction(file.path(), names, &targets, false, phi::CPUPlace());
  for (size_t index = 0; index < tensors.size(); ++index) {
    framework::SetVariable(&scope, tensors[index], names[index]);
  }
}

void print(const std::string& name, const phi::DenseTensor& tensor) {
  std::cout << name;
  if (tensor.dtype() == phi::DataType::FLOAT32) {
    for (int64_t index = 0; index < tensor.numel(); ++index) {
      std::cout << ' ' << tensor.data<float>()[index];
    }
  } else {
    std::cout << " has the dtype " << tensor.dtype() << " and the dims " << tensor.dims();
  }
  std::cout << '\n';
}

void run(const std::string& path, const std::vector<std::string>& shapes) {
  pirbridge::Options options;
  options.target = "3.3";
  const pirbridge::Result model = pirbridge::translateModel(path, options);
  report(model.diagnostics);
  if (shapes.size() != model.inputs.size()) {
    throw std::runtime_error("the model has " + std::to_string(model.inputs.size()) + " inputs; give a shape for each");
  }

  framework::InitMemoryMethod();
  framework::InitDevices();
  pir::IrContext* context = pir::IrContext::Instance();
  context->GetOrRegisterDialect<paddle::dialect::OperatorDialect>();
  context->GetOrRegisterDialect<pir::ControlFlowDialect>();

  pir::Program program(context);
  framework::Scope scope;
  loadProgram(model, program);
  loadWeights(model, scope);
  for (size_t index = 0; index < shapes.size(); ++index) {
    framework::SetVariable(&scope, makeInput(shapes[index]), model.inputs[index]);
  }

  std::vector<std::string> fetchNames = model.outputs;
  for (std::string& name : fetchNames) {
    name += "@fetch";
  }
  const std::unique_ptr<pir::Program> kernels = paddle::dialect::PdOpLowerToKernelPass(&program);
  framework::InterpreterCore executor(phi::CPUPlace(), fetchNames, kernels->block(), &scope, {});
  const framework::FetchList results = executor.Run({}, true, false, false, false);
  for (size_t index = 0; index < results.size(); ++index) {
    print(model.outputs[index], paddle::get<phi::DenseTensor>(results[index]));
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2) {
    std::cerr << "usage: run_legacy MODEL SHAPE...\n";
    return 2;
  }
  try {
    run(argv[1], {argv + 2, argv + argc});
  } catch (const std::exception& exception) {
    std::cerr << "error: " << exception.what() << '\n';
    return 1;
  }
  return 0;
}
