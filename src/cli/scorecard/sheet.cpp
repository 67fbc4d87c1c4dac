#include "cli/scorecard/sheet.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "base/format.hpp"
#include "base/words.hpp"
#include "cli/library.hpp"
#include "cli/rules/games.hpp"
#include "json/node.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli {
namespace {

std::optional<int> unless_none(int value) {
  return value == CARDGOLF_NONE ? std::nullopt : std::optional(value);
}

Sheet::Row row_of(const std::int32_t* scores, int players) {
  Sheet::Row row;
  for (int seat = 0; seat < players; ++seat) row.scores.push_back(unless_none(scores[seat]));
  return row;
}

json::Value without_card_set(const json::Value& options) {
  json::Writer out;
  out.object([&] {
    for (const json::Member& option : json::Node(options).object()) {
      if (option.key != "cards") out.member(option);
    }
  });
  return json::parse(out.finish());
}

/// The struct view has 0 for a hole that a seat has not played, and only JSON tells that apart.
void clear_scores_of_retired(Sheet& sheet, const cardgolf_game* played) {
  const json::Value view =
      json::parse(text_of(cardgolf_game_view_json, played, CARDGOLF_SPECTATOR));
  const json::Node rows = json::Node(view).at("scores");
  for (std::size_t hole = 0; hole < rows.array().size(); ++hole) {
    for (const int seat : sheet.retired) {
      if (rows.item(hole).item(seat).is_null()) sheet.holes[hole].scores[seat].reset();
    }
  }
}

/// "Ann, Bo and Cy".
std::string list_of_names(const Sheet& sheet, const std::vector<int>& seats,
                          std::string (*show)(std::string_view)) {
  std::vector<std::string> names;
  names.reserve(seats.size());
  for (const int seat : seats) names.push_back(show(sheet.name(seat)));
  std::string last = names.back();
  names.pop_back();
  return names.empty() ? last : format("{} and {}", join(names), last);
}

std::string result(const Sheet& sheet, std::string (*show)(std::string_view)) {
  const std::string names = list_of_names(sheet, sheet.winners, show);
  const bool left_alone = sheet.players() > 1 && std::ssize(sheet.retired) == sheet.players() - 1;
  if (left_alone || sheet.totals.empty()) return format("{} wins.", names);
  const std::string total = sheet.written(sheet.totals[sheet.winners.front()]);
  if (sheet.playoff_owed) return format("{} are tied with {}, and play off.", names, total);
  if (sheet.winners.size() > 1) return format("{} share the win with {}.", names, total);
  if (!sheet.playoffs.empty()) return format("{} wins the playoff.", names);
  return format("{} {} with {}.", names, sheet.players() == 1 ? "finishes" : "wins", total);
}

void write_number(json::Writer& out, std::optional<int> number) {
  out.raw(number ? std::to_string(*number) : "null");
}

void write_rows(json::Writer& out, const std::vector<Sheet::Row>& rows) {
  out.array(rows, [&](const Sheet::Row& row) {
    out.array(row.scores, [&](std::optional<int> score) { write_number(out, score); });
  });
}

void write_joiners(json::Writer& out, const std::vector<Sheet::Joiner>& joiners) {
  out.array(joiners, [&](const Sheet::Joiner& joiner) {
    out.object([&] {
      out.key("seat").number(joiner.seat);
      out.key("hole").number(joiner.hole);
      out.key("start").number(joiner.start);
    });
  });
}

/// A dash shows who had retired from a hole, or had not yet joined.
void mark_absent_players(const Sheet& sheet, int index, SheetLine& line) {
  const Sheet::Row& hole = sheet.holes[index];
  for (const int seat : sheet.retired) {
    if (!hole.scores[seat] && !hole.is_blank()) line.cells[seat] = "-";
  }
  for (const Sheet::Joiner& joiner : sheet.joined) {
    if (index < joiner.hole && !hole.scores[joiner.seat]) line.cells[joiner.seat] = "-";
  }
}

}  // namespace

bool Sheet::Row::is_blank() const {
  return std::ranges::none_of(scores, [](auto score) { return score.has_value(); });
}

Sheet::Sheet(const cardgolf_rules* rules) {
  const cardgolf_rules_info info = describe(rules);
  game = info.game;
  rules_players = info.players;
  names.resize(info.players);
  holes.assign(info.holes, {std::nullopt, std::vector<std::optional<int>>(info.players)});
  const json::Value changed = changed_options(rules);
  const json::Node options(changed);
  changes = without_card_set(changed);
  has_own_card_set = options.find("cards").has_value();
  if (const auto given = options.find("target"))
    target = static_cast<int>(given->whole().value_or(0));
  if (const auto given = options.find("handicaps")) {
    for (const json::Node& each : given->items(info.players)) {
      handicaps.push_back(static_cast<int>(each.whole().value_or(0)));
    }
  }
}

Sheet::Sheet(const cardgolf_game* played)
    : Sheet(make<cardgolf_rules>(cardgolf_game_rules, played).get()) {
  const auto view = filled<cardgolf_view>(cardgolf_game_view, played, CARDGOLF_SPECTATOR);
  for (int seat = 0; seat < players(); ++seat) {
    names[seat] = text_of(cardgolf_game_name, played, seat);
  }
  for (int hole = 0; hole < view.holes_scored; ++hole) {
    holes[hole] = row_of(view.scores[hole], players());
  }
  if (view.holes_scored > 0) totals.assign(view.totals, view.totals + players());
  winners.assign(view.winners, view.winners + view.winner_count);
  retired.assign(view.retired, view.retired + view.retired_count);
  if (!retired.empty()) clear_scores_of_retired(*this, played);
  if (has_par()) {
    const auto course =
        filled<cardgolf_golf_go_view>(cardgolf_game_golf_go_view, played, CARDGOLF_SPECTATOR);
    for (int hole = 0; hole <= view.hole; ++hole) holes[hole].par = unless_none(course.pars[hole]);
    embedded_set = !has_own_card_set;
    return;
  }
  const auto table =
      filled<cardgolf_grid_view>(cardgolf_game_grid_view, played, CARDGOLF_SPECTATOR);
  for (int hole = 0; hole < table.playoff_holes; ++hole) {
    playoffs.push_back(row_of(table.playoff_scores[hole], players()));
  }
  if (winners.empty()) dealer = unless_none(table.dealer);
}

void Sheet::set_players(std::vector<std::string> player_names, std::vector<int> player_handicaps) {
  names = std::move(player_names);
  handicaps = std::move(player_handicaps);
  for (Row& hole : holes) hole.scores.resize(names.size());
}

Owned<cardgolf_rules> Sheet::rules() const {
  return rules_with_changes(game, rules_players, static_cast<int>(holes.size()),
                            json::Node(changes));
}

json::Node Sheet::option(std::string_view key) const { return option_in_force(game, changes, key); }

std::string Sheet::written(std::optional<int> score) const {
  if (!score) return "";
  if (!has_par()) return std::to_string(*score);
  return *score == 0 ? "E" : format("{:+}", *score);
}

std::string name_or_number(const std::string& name, int index) {
  return display_width(trimmed(inert(name))) > 0 ? name : format("Player {}", index + 1);
}

std::string Sheet::name(int seat) const { return name_or_number(names[seat], seat); }

std::vector<int> Sheet::starting_totals() const {
  std::vector<int> starts = handicaps.empty() ? std::vector<int>(players()) : handicaps;
  for (const Joiner& joiner : joined) starts[joiner.seat] = joiner.start;
  return starts;
}

bool Sheet::has_retired(int seat) const { return std::ranges::count(retired, seat) > 0; }

bool Sheet::reached_target(int hole) const {
  for (int seat = 0; seat < players() && target > 0 && hole >= 0; ++seat) {
    if (holes[hole].scores[seat] && totals[seat] >= target) return true;
  }
  return false;
}

bool have_same_rules(const Sheet& left, const Sheet& right) {
  return left.game == right.game && json::to_text(left.changes) == json::to_text(right.changes);
}

std::vector<SheetLine> sheet_lines(const Sheet& sheet) {
  std::vector<SheetLine> lines;
  const auto add = [&](const std::string& label, const Sheet::Row& row) {
    lines.push_back({label, row.par ? std::to_string(*row.par) : "", {}});
    for (const auto score : row.scores) lines.back().cells.push_back(sheet.written(score));
  };
  Sheet::Row total{std::nullopt, {sheet.totals.begin(), sheet.totals.end()}};
  total.scores.resize(sheet.players());
  if (!sheet.handicaps.empty() || !sheet.joined.empty()) {
    const std::vector<int> starts = sheet.starting_totals();
    add(sheet.joined.empty() ? "Handicap" : "Start",
        {std::nullopt, {starts.begin(), starts.end()}});
  }
  const bool ended = !sheet.winners.empty() || !sheet.playoffs.empty();
  int number = 0;
  for (const Sheet::Row& hole : sheet.holes) {
    if (ended && hole.is_blank()) break;  // At the target, or once the others have retired.
    add(std::to_string(++number), hole);
    if (hole.par) total.par = total.par.value_or(0) + *hole.par;
    mark_absent_players(sheet, number - 1, lines.back());
  }
  add("Total", total);
  lines.back().is_total = true;
  int playoff = 0;
  for (const Sheet::Row& hole : sheet.playoffs) add(format("Playoff {}", ++playoff), hole);
  return lines;
}

std::string standing(const Sheet& sheet, std::string (*show)(std::string_view)) {
  Lines sentences;
  if (!sheet.retired.empty())
    sentences.push_back(list_of_names(sheet, sheet.retired, show) + " retired.");
  if (!sheet.winners.empty()) sentences.push_back(result(sheet, show));
  if (sheet.dealer) sentences.push_back(format("{} deals next.", show(sheet.name(*sheet.dealer))));
  return join(sentences, " ");
}

std::string sheet_json(const Sheet& sheet) {
  json::Writer out;
  out.object([&] {
    out.key("game").word(cardgolf_name(CARDGOLF_NAMES_GAME, sheet.game));
    out.key("names").array(sheet.names, [&](const std::string& name) { out.text(name); });
    if (sheet.has_par()) {
      out.key("pars").array(sheet.holes,
                            [&](const Sheet::Row& row) { write_number(out, row.par); });
    }
    write_rows(out.key("scores"), sheet.holes);
    write_rows(out.key("playoff_scores"), sheet.playoffs);
    out.key("totals").numbers(sheet.totals.empty() ? sheet.starting_totals() : sheet.totals);
    out.key("winners").numbers(sheet.winners);
    write_number(out.key("dealer"), sheet.dealer);
    if (!sheet.handicaps.empty()) out.key("handicaps").numbers(sheet.handicaps);
    if (!sheet.retired.empty()) out.key("retired").numbers(sheet.retired);
    if (!sheet.joined.empty()) write_joiners(out.key("joined"), sheet.joined);
  });
  return out.finish() + "\n";
}

}  // namespace cardgolf::cli
