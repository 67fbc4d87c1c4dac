#include "cli/arena/standings.hpp"

#include <numeric>
#include <ranges>

#include "base/format.hpp"
#include "cli/cards/card_set.hpp"
#include "cli/columns.hpp"
#include "cli/files.hpp"
#include "cli/library.hpp"
#include "cli/rules/games.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli::arena {
namespace {

void write_estimate(json::Writer& out, std::string_view key, std::optional<double> value,
                    std::optional<Interval> interval) {
  out.key(key).raw(value ? format("{}", *value) : "null");
  out.key(format("{}_interval", key))
      .raw(interval ? format("[{},{}]", interval->low, interval->high) : "null");
}

void write_standing(json::Writer& out, const std::string& name, const Standing& bot) {
  out.key("name").text(name);
  write_estimate(out, "win_rate", bot.wins.value(), bot.wins.share_interval());
  write_estimate(out, "strokes_per_hole", bot.strokes.value(), bot.strokes.interval());
  write_estimate(out, "margin_per_hole", bot.margin.value(), bot.margin.interval());
  out.key("win_sixtieths").number(bot.wins.amount());
  out.key("strokes").number(bot.strokes.amount());
  out.key("holes").number(bot.strokes.units());
  out.key("forfeits").number(bot.forfeits);
  out.key("first_forfeit").raw(bot.forfeits > 0 ? json::escape(bot.first_forfeit) : "null");
}

std::string win_rate_text(const Ratio& wins) {
  const std::string rate = format("{:.1f}%", 100 * wins.value().value_or(0));
  const std::optional<Interval> range = wins.share_interval();
  return range ? format("{} ({:.1f} to {:.1f})", rate, 100 * range->low, 100 * range->high) : rate;
}

std::string per_hole_text(const Ratio& strokes, bool with_sign) {
  const std::optional<double> mean = strokes.value();
  if (!mean) return "-";
  const std::string figure = with_sign ? format("{:+.2f}", *mean) : format("{:.2f}", *mean);
  const std::optional<Interval> range = strokes.interval();
  return range ? format("{} +/- {:.2f}", figure, range->high - *mean) : figure;
}

}  // namespace

void Standings::add(const Result& result) {
  const int players = contest_.players();
  const int all_strokes = std::accumulate(result.strokes.begin(), result.strokes.end(), 0);
  for (int index = 0; index < players; ++index) {
    Standing& bot = bots_[index];
    bot.wins.add(result.win_parts[index], parts_of_a_win);
    bot.strokes.add(result.strokes[index], result.holes);
    bot.margin.add((players * result.strokes[index]) - all_strokes, (players - 1) * result.holes);
  }
  if (result.forfeit && bots_[result.forfeit->bot].forfeits++ == 0) {
    bots_[result.forfeit->bot].first_forfeit = result.forfeit->reason;
  }
  if (contest_.rotation_of(++games_) == 0) end_deal();
}

void Standings::end_deal() {
  for (Standing& bot : bots_) {
    for (Ratio* ratio : {&bot.wins, &bot.strokes, &bot.margin}) ratio->end_deal();
  }
}

std::string Standings::as_json() const {
  json::Writer out;
  out.object([&] {
    out.key("bots").array(std::views::iota(0, contest_.players()), [&](int index) {
      out.object([&] { write_standing(out, contest_.names[index], bots_[index]); });
    });
    out.key("games").raw(std::to_string(games_));
    out.key("seed").word(std::to_string(contest_.first_seed));
    out.key("next_seed").word(std::to_string(contest_.seed_of(games_ - 1) + 1));
    out.key("rules").raw(text_of(cardgolf_rules_json, contest_.rules));
  });
  return out.finish() + '\n';
}

std::string Standings::as_text() const {
  const cardgolf_rules_info info = describe(contest_.rules);
  const bool golf_go = info.game == CARDGOLF_GAME_GOLF_GO;
  std::vector<Cells> rows{{"win rate", golf_go ? "against par a hole" : "strokes a hole",
                           "against the others", "forfeits", "bot"}};
  for (int index = 0; index < contest_.players(); ++index) {
    const Standing& bot = bots_[index];
    rows.push_back({win_rate_text(bot.wins), per_hole_text(bot.strokes, golf_go),
                    per_hole_text(bot.margin, true), std::to_string(bot.forfeits),
                    shown_path(contest_.names[index])});
  }
  return format("{}: {} game{}, seeds {} to {}, seats rotated; 95% confidence intervals\n{}{}\n{}",
                cardgolf_name(CARDGOLF_NAMES_GAME, info.game), games_, games_ == 1 ? "" : "s",
                contest_.first_seed, contest_.seed_of(games_ - 1), changes_text(contest_.rules),
                golf_go ? cards::title(cards::set_of(contest_.rules)) : "",
                in_columns(rows, ">>>>"));
}

}  // namespace cardgolf::cli::arena
