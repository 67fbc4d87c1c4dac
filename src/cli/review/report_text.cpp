#include <cmath>

#include "base/format.hpp"
#include "cli/review/report.hpp"
#include "cli/rules/games.hpp"

namespace cardgolf::cli::review {
namespace {

/// With its sign, unless it rounds to zero.
std::string signed_figure(double value) {
  return std::abs(value) < 0.05 ? "0.0" : format("{:+.1f}", value);
}

std::string change_in_chance(double change) { return signed_figure(100 * change) + "%"; }

std::string error_text(const Review& review, const Step& step) {
  const ErrorInWords error = error_in_words(review, step);
  return format("\n  {}, move {}: {}\n{}", hole_name(review, step.hole), step.entry, error.cost,
                in_columns({{"    played", error.played, error.played_why},
                            {"    better", error.better, error.better_why}},
                           ""));
}

std::string player_text(const Review& review, int seat) {
  const Account& account = review.accounts[seat];
  std::vector<Cells> figures = figures_of(review, account);
  for (Cells& row : figures) row.front().insert(0, "  ");
  std::string text = format("\n{}\n{}", shown(review.sheet.name(seat)), in_columns(figures, "<>"));
  for (const int place : account.worst) text += error_text(review, review.steps[place]);
  return text;
}

}  // namespace

std::string title_of(const Review& review) {
  return format("{}, reviewed by the {}", game_title(review.sheet.game),
                cardgolf_name(CARDGOLF_NAMES_LEVEL, review.level));
}

std::string outcome_of(const Review& review, std::string (*show)(std::string_view)) {
  Sheet sheet = review.sheet;
  sheet.dealer.reset();  // Who deals next is no part of a review.
  Lines sentences{standing(sheet, show)};
  if (!review.is_over()) sentences.emplace_back("The game is not over.");
  if (sheet.embedded_set) sentences.emplace_back(embedded_set_notice);
  std::erase(sentences, "");
  return join(sentences, " ");
}

std::vector<Cells> figures_of(const Review& review, const Account& account) {
  std::vector<Cells> rows{
      {"Decisions with an error", format("{} of {}", account.error_count, account.decision_count)},
      {"Strokes lost by errors", format("{:.1f}", account.strokes_lost)},
      {"Strokes saved by luck", signed_figure(account.strokes_luck)}};
  if (review.is_solo()) return rows;
  rows.push_back({"Chance at the start", percent(account.start)});
  rows.push_back({"Own errors", change_in_chance(-account.errors)});
  rows.push_back({"Rivals' errors", change_in_chance(account.gifts)});
  rows.push_back({"Luck", change_in_chance(account.luck)});
  if (!review.sheet.retired.empty()) {
    rows.push_back({"Retirements", change_in_chance(account.retirements)});
  }
  rows.push_back({review.is_over() ? "Chance at the end" : "Chance now", percent(account.end)});
  return rows;
}

std::string hole_name(const Review& review, int hole) {
  return review.is_playoff(hole) ? format("Playoff {}", hole + 1 - review.holes_scored)
                                 : format("Hole {}", hole + 1);
}

ErrorInWords error_in_words(const Review& review, const Step& step) {
  const Decision& decision = step.decision.value();
  std::string cost = format("cost {:.2f} strokes", decision.played.loss);
  if (!review.is_solo()) {
    cost += format(", and left a chance of {} in place of {}", percent(decision.played.win),
                   percent(decision.best.win));
  }
  return {.cost = cost,
          .played = move_text(review.rules.get(), decision.played.move),
          .played_why = in_words(decision.played.reasons),
          .better = move_text(review.rules.get(), decision.best.move),
          .better_why = in_words(decision.best.reasons)};
}

std::string review_text(const Review& review) {
  std::string text = format("{}\n{}\n", title_of(review),
                            outcome_of(review, [](std::string_view name) { return shown(name); }));
  for (int seat = 0; seat < review.sheet.players(); ++seat) text += player_text(review, seat);
  return text + "\nTo see the table at move N: cardgolf advise RECORD --before N\n";
}

}  // namespace cardgolf::cli::review
