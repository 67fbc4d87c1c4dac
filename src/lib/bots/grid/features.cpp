#include "bots/grid/features.hpp"

namespace cardgolf::bots {
namespace {

/// The mean strokes of a card of `pool`, in steps of a quarter around that of a full deck.
int mean_step(const grid::Variant& variant, grid::CardPool pool) {
  int strokes = 0;
  for (const grid::Card rank : variant.all_ranks()) {
    strokes += pool.count(rank) * variant.strokes(rank);
  }
  return std::clamp((4 * strokes / pool.size()) - 18, 0, rows::pool_means - 1);
}

}  // namespace

Scene::Scene(const grid::Rules& rules, const grid::State& state) noexcept
    : variant_(&rules.variant()), draws_(possible_draws(state)) {
  add_rules(rules, state);
  add_pools(state);
  add_rivals(state);
}

Holdings Scene::add_grid(grid::Grid cards, grid::Card fresh, int first_row,
                         Features& features) const noexcept {
  Holdings holdings;
  for (int column = 0; column < variant_->columns(); ++column) {
    const grid::Card top = cards[static_cast<grid::Slot>(column)];
    const grid::Card bottom = cards[static_cast<grid::Slot>(column + variant_->columns())];
    holdings.add_column(top, bottom);
    const int low = std::min(to_int(std::min(top, bottom)), grid::max_ranks);
    const int high = std::min(to_int(std::max(top, bottom)), grid::max_ranks);
    features.add(first_row + rows::column + (high * (high + 1) / 2) + low);
  }
  for (const grid::Card rank : holdings.ranks()) {
    const Holdings::Kind kind = holdings.kind(rank);
    const int strokes = variant_->strokes(rank);
    const int height = (strokes > 3) + (strokes > 7);
    const int copies = std::max(draws_.count(rank) - (rank == fresh), 0);
    features.add(first_row + rows::supply + (((kind * rows::heights) + height) * rows::odds) +
                 odds_[copies]);
    if (kind == Holdings::twice || kind == Holdings::over_paired) {
      features.add(first_row + rows::cluster + (holdings.cluster(rank) * grid::max_ranks) +
                   to_int(rank));
    }
  }
  features.add(first_row + rows::face_down + cards.face_down().size());
  return holdings;
}

void Scene::add_rules(const grid::Rules& rules, const grid::State& state) noexcept {
  fixed_.add(rows::players + state.playing().size() - grid::min_players);
  fixed_.add(rows::skip_rule + to_int(rules.skip_rule()));
  if (!rules.last_shot()) fixed_.add(rows::no_last_shot);
  if (state.phase() == Phase::tee_off) fixed_.add(rows::teeing_off);
  const int turns_left = rules.turn_limit() - rounds(state) - 1;
  if (turns_left >= 0 && turns_left < rows::turns_to_limit && state.out() == Seat::none) {
    fixed_.add(rows::turn_limit + turns_left);
  }
}

void Scene::add_pools(const grid::State& state) noexcept {
  const int size = draws_.size();
  for (int copies = 0; copies < std::ssize(odds_); ++copies) {
    odds_[copies] = std::min(((72 * copies) + (size / 2)) / size, rows::odds - 1);
  }
  fixed_.add(rows::unseen_mean + mean_step(*variant_, state.unseen()));
  fixed_.add(rows::draw_mean + mean_step(*variant_, draws_));
  for (const grid::Card rank : variant_->all_ranks()) {
    if (variant_->strokes(rank) < 0) fixed_.add(rows::bargains + odds_[draws_.count(rank)]);
  }
}

/// The next seat is offered the mover's discard, so its grid is given in full.
void Scene::add_rivals(const grid::State& state) noexcept {
  const Seat next = state.playing().next_after(state.to_move());
  next_holdings_ = add_grid(state.grid(next), grid::Card::none, rows::next_grid, fixed_);
  for (const Seat seat : rivals(state)) {
    const int face_down = state.grid(seat).face_down().size();
    rival_stage_ = std::min(rival_stage_, face_down);
    rivals_showing_ += showing(state.grid(seat));
    if (seat == next) continue;
    const int standing =
        std::clamp((score(*variant_, state.grid(seat)) + 9) / 4, 0, rows::standings - 1);
    fixed_.add(rows::later_seat + (face_down * rows::standings) + standing);
  }
  rivals_showing_ /= rivals(state).size();
}

}  // namespace cardgolf::bots
