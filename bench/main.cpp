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

/// Keeps each benchmark's fastest repetition: whatever else the machine does can only slow one.
class Reporter : public benchmark::ConsoleReporter {
 public:
  Reporter() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override {
    if (runs.empty() || runs.front().run_type != Run::RT_Iteration) return;
    const Run& fastest = *std::ranges::max_element(runs, {}, rate_of);
    ConsoleReporter::ReportRuns({fastest});
    const benchmark::BenchmarkName& name = fastest.run_name;
    rates_[name.function_name + (name.args.empty() ? "" : "/") + name.args] = rate_of(fastest);
  }

  void print_ratios() const {
    std::printf("\n%-44s %8s  %s\n", "ratio", "measured", "target");
    for (const Ratio& ratio : ratios) {
      if (!rates_.contains(ratio.dividend) || !rates_.contains(ratio.divisor)) continue;
      std::printf("%-44s %8.2f  %s\n", ratio.what,
                  rates_.at(ratio.dividend) / rates_.at(ratio.divisor), ratio.target);
    }
  }

 private:
  static double rate_of(const Run& run) { return run.counters.at("items_per_second"); }

  std::map<std::string, double> rates_{{"million", 1e6}};
};

}  // namespace

int main(int argc, char** argv) {
  // Many short repetitions in a random order give every benchmark its share of quiet moments.
  std::vector<std::string> words{argv[0], "--benchmark_repetitions=30", "--benchmark_min_time=0.03",
                                 "--benchmark_enable_random_interleaving"};
  words.insert(words.end(), argv + 1, argv + argc);
  std::vector<char*> arguments(words.size());
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;
  Reporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  reporter.print_ratios();
  benchmark::Shutdown();
}
