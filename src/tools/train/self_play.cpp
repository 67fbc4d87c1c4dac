// Temporal-difference targets from self-play. The search knows the mean over every card that a turn
// can show, so the luck of each turn is known and is taken out of the targets, which leaves them
// almost free of noise.
#include "self_play.hpp"

#include <array>
#include <numeric>
#include <stdexcept>

#include "bots/grid/lookahead.hpp"

namespace cardgolf::train {
namespace {

using grid::Card;
using grid::State;

/// How much of a later turn's error is passed back to the turn before it.
constexpr float trace_decay = 0.6F;
constexpr int reveals_to_average = 256;

using Scores = std::array<float, grid::max_players>;

struct Value {
  float strokes = 0;
  float margin = 0;
  float variance = 0;
};

float in_strokes(int fixed_point) { return static_cast<float>(fixed_point) / bots::one_stroke; }
float square(float number) { return number * number; }

Value value_of(const bots::Forecast& forecast) {
  return {in_strokes(forecast.strokes), in_strokes(forecast.margin), in_strokes(forecast.variance)};
}

struct Turn {
  Seat seat{};
  Value before;   ///< Of the best move, with no card seen.
  Value after;    ///< Of the position that the turn led to.
  Value showing;  ///< The part of that which the network need not give.
  bool explored = false;
  Sample sample;
};

class Hole {
 public:
  Hole(const bots::Model& model, Random& random)
      : rules_(model.rules()), model_(model), random_(random), state_(rules_) {
    if (random.below(8) == 0) careless_ = random.pick(rules_.seats());
    if (state_.phase() == Phase::opening_card) deal();
    while (!is_finished()) turns_.push_back(play_turn());
  }

  std::vector<Sample> samples() {
    std::vector<Scores> endings(state_.is_over() ? 1 : reveals_to_average);
    for (Scores& ending : endings) ending = imagine_reveal();
    std::vector<Sample> result;
    for (const Seat seat : rules_.seats()) add_samples(seat, final_value(endings, seat), result);
    return result;
  }

 private:
  [[nodiscard]] bool is_finished() const {
    return state_.is_over() || state_.phase() == Phase::reveal;
  }

  void apply(Move move) {
    if (state_.apply(rules_, move) != Refusal::none) throw std::logic_error("illegal move");
  }

  Card deal() {
    const bool from_stock = state_.phase() == Phase::drawn_card;
    const Card card = random_.pick(from_stock ? state_.draw_pool() : state_.unseen());
    apply(rules_.card(card));
    return card;
  }

  Move decide(const bots::Lookahead& lookahead, Turn& turn) {
    const MoveSet moves = state_.legal_moves(rules_);
    const Move best = lookahead.best(state_.drawn());
    const bool often = turn.seat == careless_ || state_.phase() == Phase::tee_off;
    const Move move = random_.below(often ? 7 : 60) == 0 ? random_.pick(moves) : best;
    turn.explored |= move != best;
    apply(move);
    return move;
  }

  Turn play_turn() {
    const State start = state_;
    const bots::Lookahead lookahead(model_, start, bots::Goal::hole);
    const Move best = lookahead.best(Card::none);
    Turn turn;
    turn.seat = start.to_move();
    turn.before = value_of(lookahead.outlook(best, Card::none).hole);

    Card fresh = Card::none;
    if (decide(lookahead, turn) == rules_.draw()) {
      fresh = deal();
      if (decide(lookahead, turn) == rules_.skip()) fresh = Card::none;
    }
    if (state_.phase() == Phase::replaced_card) {
      deal();
    } else if (state_.phase() == Phase::flipped_card || state_.phase() == Phase::tee_card) {
      fresh = deal();
    }
    describe(lookahead.endings().scene(), fresh, turn);
    return turn;
  }

  void describe(const bots::Scene& scene, Card fresh, Turn& turn) const {
    const grid::Grid cards = state_.grid(turn.seat);
    turn.after = value_of(scene.forecast(cards, fresh, state_.top()));
    turn.showing =
        value_of(scene.showing(score(rules_.variant(), cards), cards.face_down().size()));
    Sample& sample = turn.sample;
    sample.features = scene.fixed_features();
    for (const int row : scene.own_features(cards, fresh)) sample.features.add(row);
    sample.features.add(scene.top_feature(state_.top()));
    // With more players the network sees less of the table, so its targets are noisier.
    sample.weight = rules_.players() == 2 ? 1.0F : 0.4F;
    sample.output_row = scene.output_row(cards.face_down().size());
  }

  [[nodiscard]] float rival_count() const { return static_cast<float>(rules_.players() - 1); }

  Scores imagine_reveal() {
    grid::CardPool unseen = state_.unseen();
    Scores scores{};
    for (const Seat seat : rules_.seats()) {
      grid::Grid cards = state_.grid(seat);
      for (const grid::Slot slot : cards.face_down()) {
        cards.exchange(slot, random_.pick(unseen));
        unseen.remove(cards[slot]);
      }
      scores[to_int(seat)] = static_cast<float>(score(rules_.variant(), cards));
    }
    return scores;
  }

  [[nodiscard]] Value final_value(const std::vector<Scores>& endings, Seat seat) const {
    const float share = 1 / static_cast<float>(endings.size());
    Value mean;
    for (const Scores& scores : endings) {
      const float strokes = scores[to_int(seat)];
      const float others = std::accumulate(scores.begin(), scores.end(), -strokes);
      const float margin = strokes - (others / rival_count());
      mean.strokes += share * strokes;
      mean.margin += share * margin;
      mean.variance += share * square(margin);
    }
    mean.variance -= square(mean.margin);
    return mean;
  }

  /// Walks back from the end, with `next` as the value at the start of the seat's next turn.
  void add_samples(Seat seat, Value next, std::vector<Sample>& samples) {
    Value luck;   // That of the rivals' turns in between.
    Value error;  // That of the seat's next turn.
    bool explored = false;
    for (std::size_t i = turns_.size(); i-- > 0;) {
      Turn& turn = turns_[i];
      if (turn.seat != seat) {
        const float margin = turn.after.margin - turn.before.margin;
        luck.strokes += turn.after.strokes - turn.before.strokes - margin;
        luck.margin -= margin / rival_count();
        explored |= turn.explored;
        continue;
      }
      const Value& after = turn.after;
      // A rival's blunder is no part of the spread that the seat should expect.
      const float variance =
          explored ? after.variance : next.variance + square(next.margin - after.margin);
      error = {next.strokes - luck.strokes - after.strokes + (trace_decay * error.strokes),
               next.margin - luck.margin - after.margin + (trace_decay * error.margin),
               variance - after.variance + (trace_decay * error.variance)};
      turn.sample.target = {after.strokes + error.strokes - turn.showing.strokes,
                            after.margin + error.margin - turn.showing.margin,
                            (after.variance + error.variance) / bots::variance_scale};
      samples.push_back(turn.sample);
      next = turn.before;
      luck = {};
      explored = false;
    }
  }

  const grid::Rules& rules_;
  const bots::Model& model_;
  Random& random_;
  State state_;
  /// Its many random moves lead to the positions that weak opponents do. The targets count them as
  /// luck, so the network does not learn to rely on mistakes.
  Seat careless_ = Seat::none;
  std::vector<Turn> turns_;
};

}  // namespace

std::vector<Sample> play_hole(const bots::Model& model, Random& random) {
  return Hole(model, random).samples();
}

}  // namespace cardgolf::train
