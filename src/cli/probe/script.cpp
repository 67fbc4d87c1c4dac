#include "cli/probe/script.hpp"

#include <utility>

#include "json/node.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli::probe {

Rules::Rules(Owned<cardgolf_rules> rules)
    : rules_(std::move(rules)), info_(describe(get())), json_(text_of(cardgolf_rules_json, get())) {
  const json::Value options = json::parse(json_);
  const auto tee_off = json::Node(options).find("tee_off");
  any_order_ = tee_off && tee_off->text() == "any_order";
  short_json_ = merged(json::Node(options), {{"cards", ""}});
  if (text_of(cardgolf_rules_json, read_rules(short_json_).get()) != json_) short_json_ = json_;
}

cardgolf_move Rules::parts(std::int32_t move) const {
  cardgolf_move parts{};
  check(cardgolf_rules_describe_move(get(), move, &parts));
  return parts;
}

std::int32_t Rules::parse(std::string_view move) const {
  return cardgolf_rules_parse_move(get(), move.data(), static_cast<std::int32_t>(move.size()));
}

std::string Rules::record(std::span<const Step> steps, const std::map<std::size_t, Members>& claims,
                          const Members& result) const {
  json::Writer out;
  std::size_t place = 0;
  const auto write_step = [&](Step step) {
    const auto claimed = claims.find(place++);
    if (claimed == claims.end() && step.seat == CARDGOLF_NONE) {
      out.word(move_text(get(), step.move));
      return;
    }
    out.object([&] {
      out.key("move").word(move_text(get(), step.move));
      if (step.seat != CARDGOLF_NONE) out.key("seat").number(step.seat);
      if (claimed == claims.end()) return;
      for (const auto& [key, value] : claimed->second) out.key(key).raw(value);
    });
  };
  out.object([&] {
    out.key("format").number(1);
    out.key("rules").raw(short_json_);
    out.key("moves").array(steps, write_step);
    for (const auto& [key, value] : result) out.key(key).raw(value);
  });
  return out.finish();
}

std::int32_t Table::refusal(Step step) const {
  return step.seat == CARDGOLF_NONE
             ? cardgolf_game_check(game(), step.move)
             : cardgolf_game_check_as(game(), step.seat, step.move, nullptr, 0);
}

void Table::play(Step step) {
  check(step.seat == CARDGOLF_NONE ? cardgolf_game_apply(game_.get(), step.move)
                                   : cardgolf_game_apply_as(game_.get(), step.seat, step.move));
}

std::vector<std::int32_t> Table::legal_moves() const {
  return list_of<std::int32_t>(cardgolf_game_legal_moves, game());
}

cardgolf_view Table::view() const {
  return filled<cardgolf_view>(cardgolf_game_view, game(), CARDGOLF_REFEREE);
}

cardgolf_grid_view Table::grid_view() const {
  return filled<cardgolf_grid_view>(cardgolf_game_grid_view, game(), CARDGOLF_REFEREE);
}

cardgolf_golf_go_view Table::golf_go_view() const {
  return filled<cardgolf_golf_go_view>(cardgolf_game_golf_go_view, game(), CARDGOLF_REFEREE);
}

Script mended(const Rules& rules, std::span<const Step> steps) {
  Table table(rules);
  Script script;
  const auto play = [&](Step step) {
    table.play(step);
    script.push_back(step);
  };
  const auto turn_any_card = [&] {
    // Not always the same one, or a cut would be tied for ever.
    const std::vector<std::int32_t> cards = table.legal_moves();
    play({cards[script.size() % cards.size()]});
  };
  const auto turn_all_cards = [&] {
    while (table.to_move() == CARDGOLF_CHANCE) turn_any_card();
  };
  for (Step step : steps) {
    if (!rules.is_chance(step)) turn_all_cards();
    if (step.seat == table.to_move() || rules.is_chance(step)) step.seat = CARDGOLF_NONE;
    const std::int32_t refusal = table.refusal(step);
    if (refusal == CARDGOLF_OK) play(step);
    if (refusal == CARDGOLF_CARD_UNAVAILABLE) turn_any_card();
  }
  turn_all_cards();
  return script;
}

}  // namespace cardgolf::cli::probe
