// The C++ API: translates a model in memory, and lists its parameters.

#include <pirbridge/translator.h>

#include <iostream>

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: list_weights MODEL\n";
    return 2;
  }
  const pirbridge::Result result = pirbridge::Translator().set("target", "3.3").translateModel(argv[1]);
  for (const pirbridge::Diagnostic& diagnostic : result.diagnostics) {
    std::cerr << pirbridge::describe(diagnostic) << '\n';
  }
  for (const pirbridge::Weight& weight : result.weights) {
    std::cout << weight.name << ' ' << weight.dtype << '\n';
  }
  return result.ok() ? 0 : 1;
}
