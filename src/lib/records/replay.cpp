#include "records/replay.hpp"

#include "base/format.hpp"
#include "base/limits.hpp"
#include "positions/position.hpp"
#include "records/claims.hpp"
#include "text/explain.hpp"
#include "text/move_parts.hpp"
#include "text/move_text.hpp"

namespace cardgolf {
namespace {

using detail::Access;
using json::Node;

template <GameState State>
Origin<State> read_origin(const Record& record, const typename State::Rules& rules) {
  if (!record.start) return {.seed = record.seed};
  const Position<State> position = read_position(rules, *record.start);
  if (position.hides_cards() && !record.seed && !record.moves.array().empty()) {
    record.start->fail("hides cards, so moves from it need a seed; or give the referee's view");
  }
  return {.seed = record.seed, .position = position.sample(record.seed.value_or(0))};
}

bool is_fault(Status status) { return status <= to_status(Refusal::unknown_move); }

}  // namespace

template <GameState State>
Replay<State>::Replay(const Record& record)
    : record_(record),
      rules_(std::get<Rules>(record.rules->rules)),
      origin_(read_origin<State>(record, rules_)),
      game_(origin_.snapshot(rules_)) {
  if (record.deals) deals_.emplace(*record.deals);
}

template <GameState State>
std::optional<Fault> Replay<State>::run() {
  const json::Array& entries = record_.moves.array();
  moves_.reserve(entries.size());
  try {
    for (; holes_checked_ < holes_finished(Access::table(game_.state)); ++holes_checked_) {
      claims::check_hole(record_, game_.state, holes_checked_);
    }
    for (; next_ < entries.size(); ++next_) step(record_.moves.item(next_));
    deal_omitted(false);
    claims::check_result(record_, game_.state);
  } catch (const Error& error) {
    if (!is_fault(error.status())) throw;
    return Fault{error.status(), blamed_, error.what()};
  }
  return std::nullopt;
}

template <GameState State>
void Replay<State>::step(const Node& node) {
  if (node.is<std::string>()) {
    step(node.text(), nullptr);
    return;
  }
  if (!node.is<json::Object>()) node.expected("a move as text, or an object with one");
  node.allow_only({"move", "seat", "legal", "after"});
  step(node.at("move").text(), &node);
}

template <GameState State>
void Replay<State>::step(std::string_view words, const Node* claims) {
  const State& state = game_.state;
  const std::optional<Move> move = reader_.read(rules_, words);
  if (!move || !rules_.is_chance(*move)) deal_omitted(move.has_value());
  while (move && record_.seed && text::awaits_other_deck(rules_, state, *move)) play(*next_dealt());
  blamed_ = next_;
  if (!move) {
    throw Error(to_status(Refusal::unknown_move),
                format("{} is not a move of this game.", json::quote(words)));
  }

  // A move that is out of turn altogether is refused before its claims are looked at.
  const Refusal refusal = state.check(rules_, *move);
  if (claims != nullptr && (refusal == Refusal::none || refusal <= Refusal::card_unavailable)) {
    check_claims(*claims);
  }
  const std::optional<Move> dealt =
      is_chance(state.phase()) && rules_.is_chance(*move) ? next_dealt() : std::nullopt;
  if (refusal != Refusal::none) {
    throw Error(to_status(refusal), text::explain(rules_, state, *move));
  }
  if (dealt && dealt != move) {
    throw Error(Status::wrong_card,
                format(R"(The record has "{}", but its {} "{}".)", text::move_text(rules_, *move),
                       deals_ ? "deals give" : "seed gives", text::move_text(rules_, *dealt)));
  }
  play(*move);
}

template <GameState State>
void Replay<State>::check_claims(const Node& claims) {
  if (const auto seat = claims.given("seat")) claims::check_seat(*seat, game_.state);
  if (const auto legal = claims.given("legal")) {
    claims::check_legal(*legal, rules_, game_.state);
    legal_claims_.push_back(moves_.size());
  }
  if (auto after = claims.given("after")) {
    if (!after->template is<json::Object>()) after->expected("an object");
    pending_.push_back({next_, std::move(*after)});
  }
}

template <GameState State>
void Replay<State>::deal_omitted(bool decision_follows) {
  while (is_chance(game_.state.phase())) {
    const std::optional<Move> move = next_dealt();
    if (move) {
      play(*move);
    } else if (decision_follows && deals_ && game_.state.phase() != Phase::cut) {
      const bool opening = game_.state.phase() == Phase::opening_card;
      throw Error(Status::wrong_deck, format("The deals have no {} hole {}.",
                                             opening ? "deck for" : "stock left to draw from on",
                                             game_.state.hole() + 1));
    } else {
      return;
    }
  }
}

template <GameState State>
std::optional<Move> Replay<State>::next_dealt() {
  if constexpr (std::is_same_v<State, grid::State>) {
    if (deals_) return deals_->next(rules_, game_.state);
  }
  return record_.seed ? std::optional(game_.dealer.next(rules_, game_.state)) : std::nullopt;
}

template <GameState State>
void Replay<State>::play(Move move) {
  State& state = game_.state;
  if (moves_.size() == limits::record_moves) {
    throw Error(
        Status::too_large,
        format("the limit is {} moves in a record, chance moves included", limits::record_moves));
  }
  moves_.push_back(move);
  Access::flow(rules_, state).play(move);
  if (holes_finished(Access::table(state)) > holes_checked_) {
    claims::check_hole(record_, state, holes_checked_++);
  }
  if (pending_.empty() || is_chance(state.phase())) return;
  const std::size_t current = blamed_;
  for (const Pending& after : pending_) {
    blamed_ = after.index;
    claims::check_after(after.claim, *record_.rules, state);
  }
  pending_.clear();
  blamed_ = current;
}

template class Replay<grid::State>;
template class Replay<golf_go::State>;

}  // namespace cardgolf
