// Plain loops that compilers turn into vector instructions: SSE2, NEON or WebAssembly SIMD, as the
// build allows. On x86-64 each loop is also compiled for AVX2, which is used if the processor has
// it.
#include "bots/grid/network.hpp"

#include <cstddef>

#include "cardgolf/detail/inlining.hpp"

namespace cardgolf::bots {
namespace {

constexpr Row row_of_zeros = [] {
  Row row{};
  row.fill(weight_offset);
  return row;
}();

/// Adds two rows at once, which halves the loads and stores of the sum.
template <int Sign, bool InPlace>
CARDGOLF_INLINE inline void add_rows(std::int16_t* __restrict sum,
                                     const std::int16_t* __restrict base,
                                     const char* __restrict first, const char* __restrict second) {
  for (int i = 0; i < network_width; ++i) {
    const int weights = static_cast<std::int8_t>(first[i] - weight_offset) +
                        static_cast<std::int8_t>(second[i] - weight_offset);
    sum[i] = static_cast<std::int16_t>((InPlace ? sum[i] : base[i]) + (Sign * weights));
  }
}

CARDGOLF_INLINE inline void combine_rows(const Row* rows, const std::int16_t* base,
                                         RowNumbers added, RowNumbers removed, std::int16_t* sum) {
  const auto row = [rows](RowNumbers numbers, std::size_t n) {
    return (n < numbers.size() ? rows[numbers[n]] : row_of_zeros).data();
  };
  add_rows<1, false>(sum, base, row(added, 0), row(added, 1));
  for (std::size_t n = 2; n < added.size(); n += 2) {
    add_rows<1, true>(sum, base, row(added, n), row(added, n + 1));
  }
  for (std::size_t n = 0; n < removed.size(); n += 2) {
    add_rows<-1, true>(sum, base, row(removed, n), row(removed, n + 1));
  }
}

CARDGOLF_INLINE inline void evaluate_one(const Layer* shared, const Layer* other,
                                         const OutputWeights* weights, Outputs* result) {
  int strokes = 0;
  int margin = 0;
  int variance = 0;
  for (int i = 0; i < network_width; ++i) {
    const auto sum = static_cast<std::int16_t>(shared->units[i] + other->units[i]);
    const std::int16_t active = sum > 0 ? sum : std::int16_t{0};
    strokes += active * (*weights)[0].units[i];
    margin += active * (*weights)[1].units[i];
    variance += active * (*weights)[2].units[i];
  }
  *result = {strokes, margin, variance};
}

CARDGOLF_INLINE inline void evaluate_each(const Layer* shared, std::span<const Layer> others,
                                          const OutputWeights* weights, Outputs* results) {
  for (const Layer& other : others) evaluate_one(shared, &other, weights, results++);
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

Layer combine(Network network, const Layer& base, RowNumbers added, RowNumbers removed) noexcept {
  Layer sum;
  run_loop<combine_rows>(network.data(), base.units.data(), added, removed, sum.units.data());
  return sum;
}

Outputs evaluate(const Layer& shared, const Layer& other, const OutputWeights& weights) noexcept {
  Outputs result{};
  run_loop<evaluate_one>(&shared, &other, &weights, &result);
  return result;
}

void evaluate(const Layer& shared, std::span<const Layer> others, const OutputWeights& weights,
              std::span<Outputs> results) noexcept {
  run_loop<evaluate_each>(&shared, others, &weights, results.data());
}

}  // namespace cardgolf::bots
