// Plain loops that compilers turn into vector instructions: SSE2, NEON or WebAssembly SIMD, as the
// build allows. On x86-64 each loop is also compiled for AVX2, which is used if the processor has
// it.
#include "bots/grid/network.hpp"

#include <cstddef>

#include "cardgolf/detail/inlining.hpp"

namespace cardgolf::bots {
namespace {

CARDGOLF_INLINE inline int weight(const Row& row, int unit) {
  return static_cast<std::int8_t>(row[unit] - weight_offset);
}

template <int Sign>
CARDGOLF_INLINE inline void add_row(const Row& row, Layer& sum) {
  for (int i = 0; i < network_width; ++i) {
    sum.units[i] = static_cast<std::int16_t>(sum.units[i] + (Sign * weight(row, i)));
  }
}

CARDGOLF_INLINE inline Layer combine_rows(const Row* rows, const Layer* base, RowNumbers added,
                                          RowNumbers removed) {
  Layer sum = *base;
  // Two rows at a time halve the loads and stores of the sum.
  for (; added.size() >= 2; added = added.subspan(2)) {
    const Row& first = rows[added[0]];
    const Row& second = rows[added[1]];
    for (int i = 0; i < network_width; ++i) {
      sum.units[i] = static_cast<std::int16_t>(sum.units[i] + weight(first, i) + weight(second, i));
    }
  }
  for (const int number : added) add_row<1>(rows[number], sum);
  for (const int number : removed) add_row<-1>(rows[number], sum);
  return sum;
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
CARDGOLF_OUT_OF_LINE auto run_plain(Arguments... arguments) {
  return Loop(arguments...);
}

// GCC does not align Windows' stack for AVX.
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
template <auto Loop, class... Arguments>
[[gnu::target("avx2")]] auto run_with_avx2(Arguments... arguments) {
  return Loop(arguments...);
}

template <auto Loop, class... Arguments>
auto run_loop(Arguments... arguments) {
  if (__builtin_cpu_supports("avx2")) return run_with_avx2<Loop>(arguments...);
  return run_plain<Loop>(arguments...);
}
#else
template <auto Loop, class... Arguments>
auto run_loop(Arguments... arguments) {
  return run_plain<Loop>(arguments...);
}
#endif

}  // namespace

Layer combine(Network network, const Layer& base, RowNumbers added, RowNumbers removed) noexcept {
  return run_loop<combine_rows>(network.data(), &base, added, removed);
}

void evaluate(const Layer& shared, std::span<const Layer> others, const OutputWeights& weights,
              std::span<Outputs> results) noexcept {
  run_loop<evaluate_each>(&shared, others, &weights, results.data());
}

}  // namespace cardgolf::bots
