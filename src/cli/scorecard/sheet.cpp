#include "cli/scorecard/sheet.hpp"

#include <algorithm>
#include <array>

#include "base/format.hpp"
#include "base/words.hpp"
#include "cli/library.hpp"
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

std::string card_set_of(const cardgolf_rules* rules) {
  const json::Value options = json::parse(text_of(cardgolf_rules_json, rules));
  return json::to_text(json::Node(options).at("cards").value());
}

void write_number(json::Writer& out, std::optional<int> number) {
  out.raw(number ? std::to_string(*number) : "null");
}

void write_rows(json::Writer& out, const std::vector<Sheet::Row>& rows) {
  out.array(rows, [&](const Sheet::Row& row) {
    out.array(row.scores, [&](std::optional<int> score) { write_number(out, score); });
  });
}

}  // namespace

Sheet::Sheet(const cardgolf_rules* rules) {
  const cardgolf_rules_info info = describe(rules);
  game = info.game;
  names.resize(info.players);
  holes.assign(info.holes, {std::nullopt, std::vector<std::optional<int>>(info.players)});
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
  if (has_par()) {
    const auto course =
        filled<cardgolf_golf_go_view>(cardgolf_game_golf_go_view, played, CARDGOLF_SPECTATOR);
    for (int hole = 0; hole <= view.hole; ++hole) holes[hole].par = unless_none(course.pars[hole]);
    embedded_set = card_set_of(make<cardgolf_rules>(cardgolf_game_rules, played).get()) ==
                   card_set_of(read_rules(R"({"game": "golf_go"})").get());
    return;
  }
  const auto table =
      filled<cardgolf_grid_view>(cardgolf_game_grid_view, played, CARDGOLF_SPECTATOR);
  for (int hole = 0; hole < table.playoff_holes; ++hole) {
    playoffs.push_back(row_of(table.playoff_scores[hole], players()));
  }
  if (winners.empty()) dealer = unless_none(table.dealer);
}

std::string Sheet::written(std::optional<int> score) const {
  if (!score) return "";
  if (!has_par()) return std::to_string(*score);
  return *score == 0 ? "E" : format("{:+}", *score);
}

std::string Sheet::name(int seat) const {
  const bool visible = display_width(trimmed(inert(names[seat]))) > 0;
  return visible ? names[seat] : format("Player {}", seat + 1);
}

std::string_view game_title(int game) {
  static constexpr std::array titles{"Play Nine", "Six-card Golf", "Golf-Go"};
  return titles.at(game);
}

std::vector<SheetLine> sheet_lines(const Sheet& sheet) {
  std::vector<SheetLine> lines;
  const auto add = [&](const std::string& label, const Sheet::Row& row) {
    lines.push_back({label, row.par ? std::to_string(*row.par) : "", {}});
    for (const auto score : row.scores) lines.back().cells.push_back(sheet.written(score));
  };
  Sheet::Row total{std::nullopt, {sheet.totals.begin(), sheet.totals.end()}};
  total.scores.resize(sheet.players());
  for (const Sheet::Row& hole : sheet.holes) {
    add(std::to_string(lines.size() + 1), hole);
    if (hole.par) total.par = total.par.value_or(0) + *hole.par;
  }
  add("Total", total);
  lines.back().is_total = true;
  int playoff = 0;
  for (const Sheet::Row& hole : sheet.playoffs) add(format("Playoff {}", ++playoff), hole);
  return lines;
}

std::string standing(const Sheet& sheet, std::string (*show)(std::string_view)) {
  if (sheet.winners.empty()) {
    return sheet.dealer ? format("{} deals next.", show(sheet.name(*sheet.dealer))) : "";
  }
  std::vector<std::string> names;
  names.reserve(sheet.winners.size());
  for (const int seat : sheet.winners) names.push_back(show(sheet.name(seat)));
  const std::string last = names.back();
  names.pop_back();
  const std::string total = sheet.written(sheet.totals[sheet.winners.front()]);
  if (!names.empty()) return format("{} and {} share the win with {}.", join(names), last, total);
  if (!sheet.playoffs.empty()) return format("{} wins the playoff.", last);
  return format("{} {} with {}.", last, sheet.players() == 1 ? "finishes" : "wins", total);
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
    out.key("totals").numbers(sheet.totals.empty() ? std::vector<int>(sheet.players())
                                                   : sheet.totals);
    out.key("winners").numbers(sheet.winners);
    write_number(out.key("dealer"), sheet.dealer);
  });
  return out.finish() + "\n";
}

}  // namespace cardgolf::cli
