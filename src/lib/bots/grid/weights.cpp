#include <array>

#include "bots/grid/features.hpp"
#include "bots/grid/network.hpp"

namespace cardgolf::bots {
namespace {

constexpr auto play_nine = std::to_array<Row>({
#include "bots/grid/weights/play_nine.inc"
});
constexpr auto six_card_golf = std::to_array<Row>({
#include "bots/grid/weights/six_card_golf.inc"
});
static_assert(play_nine.size() == rows::count && six_card_golf.size() == rows::count,
              "the features have changed: retrain as docs/grid-bots.md says");

}  // namespace

Network trained_network(const grid::Variant& variant) noexcept {
  return variant.key() == grid::Variant::play_nine().key() ? play_nine : six_card_golf;
}

}  // namespace cardgolf::bots
