// Plain loops that compilers turn into vector instructions: SSE2, NEON or WebAssembly SIMD, as the
// build allows. On x86-64 each loop is also compiled for AVX2, which is used if the processor has
// it.
#include "bots/grid/network.hpp"

#include <cstddef>

#include "cardgolf/detail/inlining.hpp"

namespace cardgolf::bots {
namespace {

template <int Sign>
CARDGOLF_INLINE inline void add_row(std::int16_t* __restrict units, const char* __restrict row) {
  for (int i = 0; i < network_width; ++i) {
    const auto weight = static_cast<std::int8_t>(row[i] - weight_offset);
    units[i] = static_cast<std::int16_t>(units[i] + (Sign * weight));
  }
}

CARDGOLF_INLINE inline void evaluate_each(const Layer* shared, std::span<const Layer> others,
                                          const OutputWeights* weights, Outputs* results) {
  for (std::size_t n = 0; n < others.size(); ++n) {
    int strokes = 0;
    int margin = 0;
    int variance = 0;
    for (int i = 0; i < network_width; ++i) {
      const auto sum = static_cast<std::int16_t>(shared->units[i] + others[n].units[i]);
      const std::int16_t active = sum > 0 ? sum : std::int16_t{0};
      strokes += active * (*weights)[0].units[i];
      margin += active * (*weights)[1].units[i];
      variance += active * (*weights)[2].units[i];
    }
    results[n] = {strokes, margin, variance};
  }
}

/// Out of line, or else GCC merges a caller's loop over rows with this one and gives up on vectors.
template <auto Loop, class... Arguments>
CARDGOLF_OUT_OF_LINE void run_plain(Arguments... arguments) {
  Loop(arguments...);
}

// GCC does not align Windows' stack for AVX.
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
template <auto Loop, class... Arguments>
[[gnu::target("avx2")]] void run_with_avx2(Arguments... arguments) {
  Loop(arguments...);
}

template <auto Loop, class... Arguments>
void run_loop(Arguments... arguments) {
  if (__builtin_cpu_supports("avx2")) {
    run_with_avx2<Loop>(arguments...);
  } else {
    run_plain<Loop>(arguments...);
  }
}
#else
template <auto Loop, class... Arguments>
void run_loop(Arguments... arguments) {
  run_plain<Loop>(arguments...);
}
#endif

}  // namespace

void Layer::add(const Row& row) noexcept { run_loop<add_row<1>>(units.data(), row.data()); }

void Layer::subtract(const Row& row) noexcept { run_loop<add_row<-1>>(units.data(), row.data()); }

void evaluate(const Layer& shared, std::span<const Layer> others, const OutputWeights& weights,
              std::span<Outputs> results) noexcept {
  run_loop<evaluate_each>(&shared, others, &weights, results.data());
}

}  // namespace cardgolf::bots
