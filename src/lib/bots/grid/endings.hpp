// Every way that a turn can end, valued by the network and weighed by its exact odds.
#pragma once

#include <array>

#include "bots/grid/features.hpp"
#include "cardgolf/grid/state.hpp"

namespace cardgolf::bots {

/// Where a method takes `drawn`, it is the card that the mover holds, or Card::none. After
/// search_draws() they also answer for every card that can be drawn. `move` is never a draw.
class Endings {
 public:
  /// A seat must be to move. The arguments must outlive the endings.
  Endings(const Model& model, const grid::State& state) noexcept;

  /// At the start of a turn: values the moves on one of usable_slots() with each of draws().
  void search_draws(grid::Slot slot) noexcept;
  [[nodiscard]] grid::RankSet draws() const noexcept { return draws_; }

  /// The mean over the face-down card that `move` turns up or replaces, if it does.
  [[nodiscard]] const Forecast& forecast(Move move, grid::Card drawn) const noexcept;
  /// For each rank that this face-down card may have.
  [[nodiscard]] PerRank<Forecast> by_card(Move move, grid::Card drawn) const noexcept;
  /// What that card may be.
  [[nodiscard]] grid::CardPool face_down_cards(grid::Card drawn) const noexcept;

  /// The slots that are the first of their twins. Moves on the others are worth no more.
  [[nodiscard]] grid::SlotSet distinct_slots() const noexcept { return distinct_; }
  /// Those of them that some move can use.
  [[nodiscard]] grid::SlotSet usable_slots() const noexcept { return usable_; }
  [[nodiscard]] const Scene& scene() const noexcept { return scene_; }

 private:
  template <class Value>
  using PerFace = std::array<Value, rows::faces>;

  /// The forecasts for the moves on one slot.
  struct SlotForecasts {
    Forecast take;
    PerRank<Forecast> swap;  ///< By the card drawn.
    PerFace<Forecast> flip;  ///< By the card drawn, and last for a flip without a draw.
  };

  class Filling;

  void search_face_up(grid::Slot slot) noexcept;
  void search_face_down(grid::Slot slot) noexcept;
  void search_skips() noexcept;
  [[nodiscard]] Forecast mean(const PerRank<Forecast>& forecasts, grid::Card drawn) const noexcept;

  const Model& model_;
  const grid::State& state_;
  Scene scene_;
  grid::Grid cards_;
  int showing_;
  grid::RankSet draws_;
  grid::SlotSet distinct_;
  grid::SlotSet usable_;
  std::array<grid::Slot, grid::max_slots> twins_{};
  std::array<OutputWeights, 2> output_weights_;  ///< By the number of cards that are turned up.
  PerFace<Layer> tops_;                          ///< The fixed features with each top discard.
  std::array<Scene::Vacancy, grid::max_slots> vacancies_;
  std::array<SlotForecasts, grid::max_slots> slots_;
  PerFace<Forecast> skip_;
};

}  // namespace cardgolf::bots
