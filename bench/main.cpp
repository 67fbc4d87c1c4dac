// Runs the benchmarks, then prints the ratios that docs/performance.md reports.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <string>
#include <vector>

namespace {

struct Ratio {
  const char* what;
  const char* dividend;
  const char* divisor;
  const char* target;
};

// Each is a ratio of rates, so a ratio of times has its two benchmarks the other way round.
constexpr std::array<Ratio, 12> ratios{{
    {"core, Play Nine / baseline", "core_play_nine", "baseline", ">= 0.6"},
    {"core, Golf-Go / baseline", "core_golf_go", "baseline", ">= 0.4"},
    {"shared library / baseline", "library/play_nine", "baseline", ">= 0.3"},
    {"shared library with history / baseline", "library/play_nine_history", "baseline", ">= 0.2"},
    {"shared library, Golf-Go / baseline", "library/golf_go", "baseline", ""},
    {"batch of 4,096 / baseline", "batch/4096/1", "baseline", ">= 0.1"},
    {"batch of 4,096, two threads / one", "batch/4096/2", "batch/4096/1", ">= 1.7"},
    {"batch of 40,960, two threads / one", "batch/40960/2", "batch/40960/1", ">= 1.7"},
    {"time per step, 40,960 games / 4,096", "batch/4096/1", "batch/40960/1", "<= 1.5"},
    {"time of a copy / of a memcpy", "plain_memcpy", "copy", "<= 3"},
    {"time of a sample / of a baseline decision", "baseline", "sample", "<= 25"},
    {"baseline, million decisions a second", "baseline", "million", ""},
}};

/// Keeps each benchmark's median rate over its repetitions.
class Reporter : public benchmark::ConsoleReporter {
 public:
  Reporter() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override {
    ConsoleReporter::ReportRuns(runs);
    for (const Run& run : runs) {
      const auto rate = run.counters.find("items_per_second");
      if (run.run_type != Run::RT_Iteration || rate == run.counters.end()) continue;
      const benchmark::BenchmarkName& name = run.run_name;
      rates_[name.function_name + (name.args.empty() ? "" : "/") + name.args].push_back(
          rate->second);
    }
  }

  void print_ratios() {
    std::printf("\n%-44s %8s  %s\n", "ratio", "measured", "target");
    for (const Ratio& ratio : ratios) {
      if (!rates_.contains(ratio.dividend) || !rates_.contains(ratio.divisor)) continue;
      std::printf("%-44s %8.2f  %s\n", ratio.what, median(ratio.dividend) / median(ratio.divisor),
                  ratio.target);
    }
  }

 private:
  double median(const char* name) {
    std::vector<double>& rates = rates_[name];
    std::ranges::sort(rates);
    return rates[rates.size() / 2];
  }

  std::map<std::string, std::vector<double>> rates_{{"million", {1e6}}};
};

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  Reporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  reporter.print_ratios();
  benchmark::Shutdown();
}
