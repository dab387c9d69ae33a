// Translates damaged copies of programs in every direction, and exits 1 unless each is converted or cleanly refused.
// The copies are the same in every run: all that have one list too short, and some from the fuzzers' mutators.

#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <vector>

#include "pirbridge/pirbridge.h"
#include "tests/fuzz/support/mutators.h"
#include "tests/fuzz/support/shortening.h"
#include "tests/fuzz/support/soundness.h"

namespace pirbridge::fuzz {
namespace {

class Sweep {
 public:
  Sweep(std::filesystem::path findings, unsigned mutants) : findings_(std::move(findings)), mutants_(mutants) {}

  void run(const std::string& program) {
    const VisitCopy checkLegacy = [&](const std::string& copy) { check(copy, Translator(), ".pdmodel"); };
    const VisitCopy checkPir = [&](const std::string& copy) {
      for (const Options& options : pirOptions_) {
        check(copy, Translator(options), ".json");
      }
      check(copy, forSomeRuntime(std::hash<std::string>()(copy)), ".json");
    };
    const bool isPir = program.starts_with('{');
    if (!isPir) {
      attempt([&] { shortenLegacy(program, checkLegacy); });
      mutate(mutateLegacy, program, checkLegacy);
    }
    const std::string json = isPir ? program : translate(program, {.target = "3.3"}).program;
    attempt([&] { shortenPir(json, checkPir); });
    mutate(mutatePir, json, checkPir);
  }

  bool conclude() const {
    fmt::print("{} translations of damaged copies, {} faults\n", translations_, faults_);
    return translations_ > 0 && faults_ == 0;
  }

 private:
  void mutate(std::string (*mutator)(std::string_view, unsigned), const std::string& program, const VisitCopy& visit) {
    // The seeds depend only on the program, so a new program does not change the mutants of the others.
    const size_t first = std::hash<std::string>()(program);
    for (unsigned i = 0; i < mutants_; ++i) {
      attempt([&] { visit(mutator(program, first + i)); });
    }
  }

  void check(const std::string& copy, const Translator& translator, std::string_view extension) {
    ++translations_;
    const std::string fault = faultOf(translator.translate(copy));
    if (!fault.empty()) {
      const std::filesystem::path path = findings_ / fmt::format("{}{}", ++faults_, extension);
      std::filesystem::create_directories(findings_);
      std::ofstream(path, std::ios::binary) << copy;
      fmt::print(stderr, "{}: {}\n", path.string(), fault);
    }
  }

  std::vector<Options> pirOptions_ = {{.to = Format::Legacy}, {.target = "3.0"}, {.target = "3.3"}, {.forOnnx = true}};
  std::filesystem::path findings_;
  unsigned mutants_;
  size_t translations_ = 0;
  size_t faults_ = 0;
};

}  // namespace
}  // namespace pirbridge::fuzz

int main(int argc, char** argv) {
  if (argc < 4) {
    fmt::print(stderr, "usage: damage_sweep FOLDER_FOR_FINDINGS MUTANTS_PER_PROGRAM PROGRAM...\n");
    return 2;
  }
  pirbridge::fuzz::Sweep sweep(argv[1], std::stoul(argv[2]));
  for (int i = 3; i < argc; ++i) {
    std::ifstream file(argv[i], std::ios::binary);
    sweep.run({std::istreambuf_iterator<char>(file), {}});
  }
  return sweep.conclude() ? 0 : 1;
}
