// What the value network is told about the table when a turn has ended. Any change here needs new
// weights: see docs/grid-bots.md.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "bots/grid/common.hpp"
#include "bots/grid/network.hpp"
#include "cardgolf/grid/scoring.hpp"

namespace cardgolf::bots {

/// Where each group of rows starts in a network.
namespace rows {

inline constexpr int faces = grid::max_ranks + 1;  // The ranks, and face down.
inline constexpr int holdings = 6;
inline constexpr int clusters = 9;
inline constexpr int heights = 3;
inline constexpr int odds = 8;
inline constexpr int standings = 8;
inline constexpr int face_down_counts = grid::max_slots + 1;
inline constexpr int turns_to_limit = 5;
inline constexpr int pool_means = 10;
inline constexpr int own_stages = 5;
inline constexpr int rival_stages = 4;

// Within a grid's rows.
inline constexpr int column = 0;
inline constexpr int cluster = column + (faces * (faces + 1) / 2);
inline constexpr int supply = cluster + (clusters * grid::max_ranks);
inline constexpr int face_down = supply + ((holdings - 1) * heights * odds);
inline constexpr int per_grid = face_down + face_down_counts;

inline constexpr int own_grid = 0;
inline constexpr int next_grid = own_grid + per_grid;
inline constexpr int top = next_grid + per_grid;
inline constexpr int later_seat = top + (holdings * grid::max_ranks);
inline constexpr int players = later_seat + (face_down_counts * standings);
inline constexpr int skip_rule = players + grid::max_players - 1;
inline constexpr int no_last_shot = skip_rule + 3;
inline constexpr int teeing_off = no_last_shot + 1;
inline constexpr int turn_limit = teeing_off + 1;
inline constexpr int unseen_mean = turn_limit + turns_to_limit;
inline constexpr int draw_mean = unseen_mean + pool_means;
inline constexpr int bargains = draw_mean + pool_means;
inline constexpr int output = bargains + odds;
inline constexpr int count = output + (own_stages * rival_stages * output_count);

}  // namespace rows

/// How a grid holds each rank.
class Holdings {
 public:
  enum Kind : std::uint8_t { beside_face_down, beside_face_up, twice, paired, over_paired, none };

  constexpr void add_column(grid::Card top, grid::Card bottom) noexcept {
    if (top == bottom && is_known(top)) {
      pairs_.add(top);
      ranks_.insert(top);
    } else {
      add_single(top, bottom);
      add_single(bottom, top);
    }
  }

  [[nodiscard]] constexpr auto ranks() const noexcept { return ranks_; }

  [[nodiscard]] constexpr Kind kind(grid::Card rank) const noexcept {
    const int singles = singles_.count(rank);
    if (pairs_.contains(rank)) return pairs_.count(rank) + singles > 1 ? over_paired : paired;
    if (singles != 1) return singles == 0 ? none : twice;
    return open_.contains(rank) ? beside_face_down : beside_face_up;
  }

  /// How near a rank that is held `twice` or `over_paired` is to a bonus, below rows::clusters.
  [[nodiscard]] constexpr int cluster(grid::Card rank) const noexcept {
    const int pairs = pairs_.count(rank);
    const int singles = singles_.count(rank);
    if (pairs == 0) return 0;
    if (pairs == 1) return singles > 1 ? 3 : 1 + open_.count(rank);
    return (2 * pairs) + (singles > 0);
  }

 private:
  constexpr void add_single(grid::Card card, grid::Card beside) noexcept {
    if (!is_known(card)) return;
    ranks_.insert(card);
    singles_.add(card);
    open_.add(card, !is_known(beside));
  }

  Set<grid::Card, std::uint16_t> ranks_;
  grid::CardPool pairs_;
  grid::CardPool singles_;
  grid::CardPool open_;  ///< The singles that lie beside a face-down card.
};

/// The table as the mover finds it. The features of a way to end their turn come in three parts,
/// so that a search can reuse their sums: what the turn cannot change, the mover's grid, and the
/// top discard.
class Scene {
 public:
  /// A seat must be to move.
  Scene(const grid::Rules& rules, const grid::State& state) noexcept;

  [[nodiscard]] const Features& fixed_features() const noexcept { return fixed_; }

  /// `fresh` is the card in `cards` that was unseen before this turn, or Card::none.
  [[nodiscard]] Features own_features(grid::Grid cards, grid::Card fresh) const noexcept {
    Features features;
    add_grid(cards, fresh, rows::own_grid, features);
    return features;
  }

  [[nodiscard]] int top_feature(grid::Card top) const noexcept {
    return rows::top + (next_holdings_.kind(top) * grid::max_ranks) + to_int(top);
  }

  /// The first of the output rows for a mover with that many cards face down.
  [[nodiscard]] int output_row(int face_down) const noexcept {
    const int own_stage = std::min(face_down, rows::own_stages - 1);
    return rows::output + (((own_stage * rows::rival_stages) + rival_stage_) * output_count);
  }

  /// The network gives only what is still to come; these are added to it, in its fixed point.
  [[nodiscard]] int showing(grid::Grid cards) const noexcept {
    return one_stroke * score(*variant_, cards);
  }
  [[nodiscard]] int rivals_showing() const noexcept { return rivals_showing_; }

 private:
  Holdings add_grid(grid::Grid cards, grid::Card fresh, int first_row,
                    Features& features) const noexcept;
  void add_rules(const grid::Rules& rules, const grid::State& state) noexcept;
  void add_pools(const grid::State& state) noexcept;
  void add_rivals(const grid::State& state) noexcept;

  const grid::Variant* variant_;
  grid::CardPool draws_;
  std::array<int, 9> odds_{};  ///< From copies left to the chance of drawing one, in coarse steps.
  Holdings next_holdings_;
  int rival_stage_ = rows::rival_stages - 1;
  int rivals_showing_ = 0;
  Features fixed_;
};

}  // namespace cardgolf::bots
