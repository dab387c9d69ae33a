// Times a warm translate() on legacy programs and back on their translations, beside two floors: a plain copy, and a
// plain walk of the protobuf.
//
// usage: translate_bench [--benchmark_...] PROGRAM...

#include <benchmark/benchmark.h>

#include <cstdio>
#include <deque>
#include <fstream>
#include <protozero/pbf_reader.hpp>
#include <sstream>
#include <string>

#include "pirbridge/pirbridge.h"

namespace {

/// Visits each block, each variable and op in it, and each slot and attribute of those.
size_t walk(protozero::pbf_reader message, int depth) {
  size_t fields = 0;
  while (message.next()) {
    const bool isNested = message.wire_type() == protozero::pbf_wire_type::length_delimited &&
                          (depth == 0 ? message.tag() == 1 : depth == 1 || (depth == 2 && message.tag() == 4));
    if (isNested) {
      fields += walk(message.get_message(), depth + 1);
    } else {
      message.skip();
      ++fields;
    }
  }
  return fields;
}

void timeTranslation(benchmark::State& state, const std::string& program, const pirbridge::Options& options) {
  for ([[maybe_unused]] auto round : state) {
    const pirbridge::Result result = pirbridge::translate(program, options);
    if (!result.ok()) {
      state.SkipWithError(pirbridge::describe(result.diagnostics.front()).c_str());
      break;
    }
  }
}

void translate(benchmark::State& state, const std::string* program) { timeTranslation(state, *program, {}); }

void back(benchmark::State& state, const std::string* program) {
  pirbridge::Options options;
  options.to = pirbridge::Format::Legacy;
  timeTranslation(state, pirbridge::translate(*program).program, options);
}

void parse(benchmark::State& state, const std::string* program) {
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(walk(protozero::pbf_reader(*program), 0));
  }
}

void copy(benchmark::State& state, const std::string* program) {
  for ([[maybe_unused]] auto round : state) {
    std::string twin = *program;
    benchmark::DoNotOptimize(twin);
  }
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  std::deque<std::string> programs;
  for (int i = 1; i < argc; ++i) {
    const std::string path = argv[i];
    std::ostringstream bytes;
    if (!(bytes << std::ifstream(path, std::ios::binary).rdbuf())) {
      std::fprintf(stderr, "error: cannot read %s\n", argv[i]);
      return 1;
    }
    const std::string* program = &programs.emplace_back(bytes.str());
    benchmark::RegisterBenchmark(("translate " + path).c_str(), translate, program)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark(("back " + path).c_str(), back, program)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark(("parse " + path).c_str(), parse, program)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark(("copy " + path).c_str(), copy, program)->Unit(benchmark::kMillisecond);
  }
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
