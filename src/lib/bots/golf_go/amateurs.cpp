#include "bots/golf_go/amateurs.hpp"

#include <array>
#include <cstdint>
#include <optional>

#include "bots/golf_go/finish.hpp"

namespace cardgolf::bots::golf {
namespace {

constexpr int percent_forgetful = 40;
constexpr int percent_bold = 50;
constexpr int percent_whimsical = 15;

/// What shots are worth if every grade came from a full deck and no more Impact cards were played.
class RuleOfThumb {
 public:
  RuleOfThumb(const Rules& rules, const State& state) noexcept
      : rules_(rules), state_(state), lie_(lie_to_play(state)), left_(strokes_left(state)) {
    for (int left = 1; left < left_; ++left) {
      for (const Lie lie : course_lies) strokes_[left][to_int(lie)] = best(lie, left, 0).strokes;
    }
  }

  [[nodiscard]] Move best_shot() const noexcept {
    return Rules::shot(best(lie_, left_, state_.ruled_out()).shot);
  }

  /// A Reshuffler, or a card that rules out a grade, if one seems worth playing.
  [[nodiscard]] std::optional<Move> helpful_card() const noexcept {
    for (const Move move : state_.legal_moves(rules_)) {
      if (Rules::kind_of(move) == golf_go::MoveKind::shot) continue;
      const bool reshuffler = Rules::impact_of(move) == Impact::reshuffler;
      if (reshuffler ? good_grade_just_went() : ruling_out_helps()) return move;
    }
    return std::nullopt;
  }

 private:
  struct Choice {
    Shot shot;
    std::int64_t strokes;
  };

  [[nodiscard]] bool good_grade_just_went() const noexcept {
    const auto drawn = state_.drawn_grades();
    return !drawn.empty() && drawn.back() <= grade_count / 3;
  }

  [[nodiscard]] bool ruling_out_helps() const noexcept {
    constexpr std::int64_t worth_a_card = stroke_cost / 100;
    const int now = state_.ruled_out();
    return best(lie_, left_, now + 1).strokes < best(lie_, left_, now).strokes - worth_a_card;
  }

  [[nodiscard]] Choice best(Lie lie, int left, int ruled_out) const noexcept {
    const GradePool odds = golf_go::detail::allowed_grades(rules_.grade_deck(), ruled_out);
    Choice choice{Shot::aggressive, (most_strokes + 1) * stroke_cost};
    for (const Shot shot : all_shots) {
      std::int64_t sum = 0;
      for (int grade = 1; grade <= grade_count; ++grade) {
        const Lie spot = state_.outcomes(rules_, lie)[to_int(shot)][grade - 1];
        const Ball ball = Ball{lie, left}.landed_on(spot);
        const std::int64_t rest = ball.is_finished() ? 0 : strokes_[ball.left][to_int(spot)];
        sum += odds.count(grade) * (((left - ball.left) * stroke_cost) + rest);
      }
      const std::int64_t strokes = sum / odds.size();
      if (strokes < choice.strokes - rounding) choice = {shot, strokes};
    }
    return choice;
  }

  const Rules& rules_;
  const State& state_;
  Lie lie_;
  int left_;
  std::array<std::array<std::int64_t, golf_go::ordered_lie_count>, most_strokes> strokes_{};
};

}  // namespace

Move sensible_move(const Rules& rules, const State& state) noexcept {
  const RuleOfThumb guide(rules, state);
  return guide.helpful_card().value_or(guide.best_shot());
}

Move casual_move(const Rules& rules, const State& state, Random& random) noexcept {
  const RuleOfThumb guide(rules, state);
  const std::optional<Move> card = guide.helpful_card();
  if (card && random.below(100) >= percent_forgetful) return *card;
  const int mood = random.below(100);
  if (mood < percent_bold) return Rules::shot(Shot::aggressive);
  if (mood < percent_bold + percent_whimsical) return Rules::shot(random.pick(all_shots));
  return guide.best_shot();
}

}  // namespace cardgolf::bots::golf
