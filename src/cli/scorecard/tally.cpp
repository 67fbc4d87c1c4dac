#include "cli/scorecard/tally.hpp"

#include <algorithm>
#include <cstdlib>
#include <variant>

#include "base/format.hpp"

namespace cardgolf::cli {
namespace {

/// As many as fit across a terminal.
constexpr int most_columns = 9;

/// The seats whose `score_of` is the lowest.
template <class ScoreOf>
std::vector<int> lowest_of(std::vector<int> seats, ScoreOf score_of) {
  const int lowest = score_of(std::ranges::min(seats, {}, score_of));
  std::erase_if(seats, [&](int seat) { return score_of(seat) != lowest; });
  return seats;
}

/// The first of `seats` that comes after `seat`, going round the table.
int seat_after(int seat, const std::vector<int>& seats) {
  const auto next = std::ranges::upper_bound(seats, seat);
  return next == seats.end() ? seats.front() : *next;
}

}  // namespace

Tally::Tally(const Scorebook& book, const KeptGame& game)
    : book_(&book), card_(book.blank), dealer_(game.first_dealer) {
  card_.set_players({}, {});
  const std::vector<int>& handicaps = book.blank.handicaps;
  for (const int player : game.players) {
    add_seat(player, player < std::ssize(handicaps) ? handicaps[player] : 0);
  }
  for (const KeptHole& hole : game.holes) {
    begin_hole(hole.par);
    for (const Step& step : hole.steps) take(step);
  }
  for (const KeptHole& hole : game.playoffs) {
    begin_playoff();
    for (const Step& step : hole.steps) take(step);
  }
}

void Tally::begin_hole(std::optional<int> par) {
  dealer_ = next_dealer();
  card_.holes[holes_begun_++].par = par;
  entered_.emplace_back();
  in_hole_ = true;
}

void Tally::begin_playoff() {
  if (in_hole_ || !owes_playoff()) throw Failure("there is no tie to play off");
  dealer_ = next_dealer();
  playing_ = contenders();
  card_.playoffs.push_back({std::nullopt, std::vector<std::optional<int>>(players_.size())});
  in_hole_ = true;
}

void Tally::take(const Step& step) {
  std::visit([this](const auto& each) { this->apply(each); }, step);
  if (in_hole_) end_hole_if_whole();
}

void Tally::add_seat(int player, int handicap) {
  if (std::ranges::count(players_, player) > 0) throw Failure("that player is on the card already");
  playing_.push_back(card_.players());
  players_.push_back(player);
  card_.names.emplace_back();
  card_.handicaps.push_back(handicap);
  card_.totals.push_back(handicap);
  for (Sheet::Row& hole : card_.holes) hole.scores.emplace_back();
}

void Tally::apply(const Entry& entry) {
  if (!in_hole_) throw Failure("the hole has more entries than players");
  const int seat = next_seat();
  const int score = book_->scorer.score(entry, row().par);
  if (card_.playoffs.empty()) {
    card_.holes[holes_begun_ - 1].scores[seat] = score;
    card_.totals[seat] += score;
    entered_.back().push_back(seat);
  } else {
    card_.playoffs.back().scores[seat] = score;
  }
}

void Tally::apply(const Arrival& arrival) {
  if (!card_.playoffs.empty()) throw Failure("nobody can join a playoff");
  if (const int most = seat_range(card_.game).most; std::ssize(playing_) == most) {
    throw Failure(
        format("{} is for at most {} players; remove someone first", game_title(card_.game), most));
  }
  if (std::abs(arrival.start) > largest_start) {
    throw Failure(format("a starting total is a number from -{0} to {0}", largest_start));
  }
  const int seat = seat_of(arrival.player);
  if (seat == most_columns) {
    throw Failure(format("a card has room for {} players, with those who have left", most_columns));
  }
  if (std::erase(card_.retired, seat) > 0) {
    playing_.insert(std::ranges::upper_bound(playing_, seat), seat);
  } else {
    add_seat(arrival.player, 0);
  }
  card_.totals[seat] += arrival.start - card_.starting_totals()[seat];
  card_.joined.push_back({seat, holes_finished(), arrival.start});
}

void Tally::apply(const Departure& departure) {
  const int seat = seat_of(departure.player);
  if (std::erase(playing_, seat) == 0) throw Failure("that player is not playing");
  if (playing_.empty()) throw Failure("the last player cannot be removed; quit ends the evening");
  card_.retired.push_back(seat);
}

void Tally::end_hole_if_whole() {
  if (!std::ranges::all_of(playing_, [&](int seat) { return row().scores[seat].has_value(); })) {
    return;
  }
  in_hole_ = false;
  if (card_.playoffs.empty()) {
    target_reached_ = card_.target > 0 && highest_total() >= card_.target;
  } else {
    playing_ = lowest_of(playing_, [&](int seat) { return row().scores[seat].value_or(0); });
  }
}

const Sheet::Row& Tally::row() const {
  return card_.playoffs.empty() ? card_.holes[holes_begun_ - 1] : card_.playoffs.back();
}

int Tally::seat_of(int player) const {
  return static_cast<int>(std::ranges::find(players_, player) - players_.begin());
}

bool Tally::regular_holes_are_over() const {
  if (!card_.playoffs.empty()) return true;
  return !in_hole_ && (holes_begun_ == std::ssize(card_.holes) || target_reached_);
}

std::vector<int> Tally::contenders() const {
  if (!regular_holes_are_over()) return playing_;
  return lowest_of(playing_, [&](int seat) { return card_.totals[seat]; });
}

bool Tally::owes_playoff() const {
  return regular_holes_are_over() && contenders().size() > 1 && !card_.has_par() &&
         card_.option("ties").text() == "playoff" &&
         (in_hole_ || std::ssize(card_.playoffs) < most_playoff_holes);
}

std::optional<int> Tally::next_dealer() const {
  if (!dealer_ || in_hole_ || holes_begun_ == 0) return dealer_;
  const bool deals_again = !card_.option("rotate_deal").boolean() && !regular_holes_are_over() &&
                           !card_.has_retired(*dealer_);
  return deals_again ? *dealer_ : seat_after(*dealer_, contenders());
}

int Tally::next_seat() const {
  const std::vector<int> seats = contenders();
  return *std::ranges::find_if(seats, [&](int seat) { return !in_hole_ || !row().scores[seat]; });
}

int Tally::highest_total() const {
  const auto total_of = [&](int seat) {
    return card_.totals[seat] - (in_hole_ ? row().scores[seat].value_or(0) : 0);
  };
  return total_of(std::ranges::max(playing_, {}, total_of));
}

Arrival Tally::arrival(int player, std::optional<int> total) const {
  const int seat = seat_of(player);
  if (seat == card_.players()) return {player, total.value_or(highest_total())};
  const int own = card_.totals[seat];
  const bool missed_a_hole =
      holes_finished() > 0 && !card_.holes[holes_finished() - 1].scores[seat];
  const int wanted = total.value_or(missed_a_hole ? std::max(own, highest_total()) : own);
  return {player, card_.starting_totals()[seat] + wanted - own};
}

Sheet Tally::sheet() const {
  Sheet card = card_;
  for (int seat = 0; seat < card.players(); ++seat) {
    // A player with no name keeps their number when they move to another column.
    const int player = players_[seat];
    card.names[seat] = player == seat ? book_->names[player] : book_->name(player);
  }
  if (std::ranges::count(card.handicaps, 0) == card.players()) card.handicaps.clear();
  if (card.holes.front().is_blank()) card.totals.clear();
  const bool left_alone = playing_.size() == 1 && card.players() > 1;
  if (left_alone || regular_holes_are_over()) card.winners = contenders();
  card.playoff_owed = owes_playoff();
  if (card.winners.empty() || card.playoff_owed) card.dealer = next_dealer();
  return card;
}

}  // namespace cardgolf::cli
