#include "client.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "base/words.hpp"
#include "json/writer.hpp"

namespace cardgolf::api {
namespace {

constexpr int32_t hidden = CARDGOLF_HIDDEN;

template <class Array>
void assign(Array& to, const Array& from) {
  std::memcpy(to, from, sizeof(Array));
}

/// Lists the members of a set, and returns how many there are.
int32_t list_set(std::span<int32_t> list, uint64_t set) {
  std::ranges::fill(list, none);
  int32_t count = 0;
  for (int n = 0; n < 64; ++n) {
    if (((set >> n) & 1) != 0) list[count++] = n;
  }
  return count;
}

/// `count` slots from `first` on, `step` apart.
Ids slots_from(int first, int step, int count) {
  Ids slots;
  while (length(slots) < count) slots.push_back(first + (step * length(slots)));
  return slots;
}

/// The card that fills the whole line, or `hidden`.
int32_t matched_card(std::span<const int32_t> grid, const Ids& line) {
  const bool alike =
      std::ranges::all_of(line, [&](int slot) { return grid[slot] == grid[line[0]]; });
  return alike ? grid[line[0]] : hidden;
}

}  // namespace

Screen screen_of(const Game& game, int32_t viewer) {
  if (is_golf_go(game)) return {c_view(game, viewer), {}, c_golf_go_view(game, viewer)};
  return {c_view(game, viewer), c_grid_view(game, viewer), {}};
}

Client::Client(const Rules& rules, int32_t viewer)
    : info_(rules.info()),
      rules_(json::parse(rules.to_json())),
      schema_(json::parse(*Rules::schema(info_.game))),
      fresh_(screen_of(*Game::make(rules, 0, manual), viewer)),
      now_(fresh_) {
  if (info_.game != GameKind::golf_go) read_scoring(rules);
}

std::string Client::option(std::string_view key) const {
  const json::Node usual = json::Node(schema_).at("properties").at(key).at("default");
  return json::to_text(json::Node(rules_).find(key).value_or(usual).value());
}

void Client::read_scoring(const Rules& rules) {
  target_ = std::stoi(option("target"));
  const std::string cards = option("never_cancel");
  for (const std::string_view card : cardgolf::split(cards, "[],\"")) {
    never_cancel_.push_back(*rules.describe_move(*rules.parse_move(format("card {}", card)))->card);
  }
  bonus_must_touch_ = contains(option("bonus_columns"), "adjacent");
  one_bonus_ = contains(option("bonus_stacking"), "largest");
  const int width = info_.column_count;
  const int height = info_.slot_count / width;
  for (int first = 0; first < width; ++first) columns_.push_back(slots_from(first, width, height));
  const std::string matches = option("matches");
  const bool all_lines = contains(matches, "lines");
  pairs_cancel_ = contains(matches, "pairs");
  if (all_lines || contains(matches, "columns")) lines_ = columns_;
  for (int row = 0; row < height && (all_lines || contains(matches, "rows")); ++row) {
    lines_.push_back(slots_from(row * width, 1, width));
  }
  if (!all_lines) return;
  lines_.push_back(slots_from(0, width + 1, width));
  lines_.push_back(slots_from(width - 1, width - 1, width));
}

bool Client::reached_target() const {
  const cardgolf_view& game = now_.common;
  for (int seat = 0; seat < info_.players && game.holes_scored > 0 && target_ > 0; ++seat) {
    const bool scored = game.scores[game.holes_scored - 1][seat] != none;
    if (scored && game.totals[seat] >= target_) return true;
  }
  return false;
}

void Client::join(const Screen& screen, int32_t event_count) {
  now_ = screen;
  playoff_ = screen.common.holes_scored == info_.holes || reached_target();
  before_event_.resize(event_count);
}

void Client::receive(const cardgolf_event& event) {
  if (event.sequence != next_event()) throw std::runtime_error("an event is out of sequence");
  before_event_.push_back({now_, playoff_, replaced_});
  own_turn_ = own_turn_ && event.kind == CARDGOLF_EVENT_TURN;
  if (event.kind == CARDGOLF_EVENT_UNDO) {
    now_ = before_event_.at(event.value).screen;
    playoff_ = before_event_.at(event.value).playoff;
    replaced_ = before_event_.at(event.value).replaced;
    return;
  }
  follow_game(event);
  if (info_.game == GameKind::golf_go) {
    follow_golf_go(event);
  } else {
    follow_grids(event);
  }
}

void Client::follow_game(const cardgolf_event& event) {
  cardgolf_view& game = now_.common;
  if (event.kind == CARDGOLF_EVENT_TURN) {
    game.to_move = event.seat;
    game.phase = event.value;
    if (!own_turn_) game.legal_count = list_set(game.legal, event.detail);
    own_turn_ = own_turn_ || event.seat == game.seat;
  } else if (event.kind == CARDGOLF_EVENT_DEAL) {
    game.hole = event.value;
  } else if (event.kind == CARDGOLF_EVENT_PLAYOFF) {
    playoff_ = true;
  } else if (event.kind == CARDGOLF_EVENT_RETIRE) {
    game.retired[game.retired_count++] = event.seat;
  } else if (event.kind == CARDGOLF_EVENT_SCORE && !playoff_) {
    game.scores[game.hole][event.seat] = event.value;
    game.totals[event.seat] += event.value;
    game.holes_scored = game.hole + 1;
  } else if (event.kind == CARDGOLF_EVENT_GAME_END) {
    game.to_move = CARDGOLF_OVER;
    game.phase = CARDGOLF_PHASE_OVER;
    game.legal_count = list_set(game.legal, 0);
    game.winner_count = list_set(game.winners, event.detail);
  }
  rank_seats();
}

bool Client::has_retired(int seat) const {
  return std::ranges::count(now_.common.retired, seat) > 0;
}

void Client::rank_seats() {
  cardgolf_view& game = now_.common;
  const auto standing = [&](int seat) {
    const auto left_after = std::end(game.retired) - std::ranges::find(game.retired, seat);
    return std::tuple(left_after, game.totals[seat], std::ranges::count(game.winners, seat) == 0);
  };
  for (int seat = 0; seat < info_.players; ++seat) {
    game.places[seat] = 1;
    for (int other = 0; other < info_.players; ++other) {
      game.places[seat] += standing(other) < standing(seat);
    }
  }
}

int Client::rank(int32_t card) const {
  return static_cast<int>(std::ranges::find(info_.rank_numbers, card) - info_.rank_numbers.begin());
}

int32_t Client::bonus(std::span<const int32_t> grid) const {
  Ids cards;
  for (const Ids& column : columns_) cards.push_back(matched_card(grid, column));
  if (!bonus_must_touch_) std::ranges::sort(cards);
  int32_t total = 0;
  for (auto run = cards.begin(); run != cards.end();) {
    const auto end = std::find_if(run, cards.end(), [&](int32_t card) { return card != *run; });
    const int32_t earned = *run == hidden ? 0 : info_.bonuses[end - run];
    total = one_bonus_ ? std::min(total, earned) : total + earned;
    run = end;
  }
  return total;
}

int32_t Client::showing(std::span<const int32_t> grid) const {
  std::array<bool, CARDGOLF_MAX_SLOTS> matched{};
  for (const Ids& line : lines_) {
    for (const int slot : line) matched[slot] = matched[slot] || matched_card(grid, line) != hidden;
  }
  int32_t total = bonus(grid);
  for (int slot = 0; slot < info_.slot_count; ++slot) {
    const int32_t card = grid[slot];
    if (card == hidden) continue;
    const bool odd_one = std::ranges::count(grid.first(slot), card) % 2 == 0 &&
                         std::ranges::count(grid.subspan(slot), card) == 1;
    const bool cancels = pairs_cancel_ ? !odd_one : matched[slot];
    if (!cancels || std::ranges::count(never_cancel_, card) > 0) {
      total += info_.rank_strokes[rank(card)];
    }
  }
  return total;
}

void Client::deal_grids(const cardgolf_event& event) {
  cardgolf_grid_view& table = now_.grid;
  assign(table.grids, fresh_.grid.grids);
  assign(table.known, fresh_.grid.known);
  assign(table.seen, fresh_.grid.seen);
  assign(table.from_stock, fresh_.grid.from_stock);
  assign(table.unseen, fresh_.grid.unseen);
  assign(table.stock, fresh_.grid.stock);
  assign(table.discards, fresh_.grid.discards);
  table.dealer = event.seat;
  table.out = table.top = none;
  table.turns = table.restocked = 0;
  table.stock_size = std::reduce(table.unseen, table.unseen + length(info_.rank_numbers));
  for (int seat = 0; seat < info_.players; ++seat) {
    table.playing[seat] = static_cast<int32_t>((event.detail >> seat) & 1);
    table.stock_size -= table.playing[seat] * info_.slot_count;
  }
}

/// Makes the slot ready for a card that everyone sees. Returns where its old card is counted.
Client::Pool Client::empty_slot(int seat, int slot) {
  cardgolf_grid_view& table = now_.grid;
  const bool from_stock = ((table.from_stock[seat] >> slot) & 1) != 0;
  table.from_stock[seat] &= ~(1 << slot);
  table.seen[seat][slot] = CARDGOLF_SEEN_EVERYONE;
  const bool knew = std::exchange(table.known[seat][slot], none) != none;
  if (knew || table.grids[seat][slot] != hidden) return Pool::nowhere;
  return from_stock ? Pool::stock : Pool::unseen;
}

void Client::count_out(Pool pool, int32_t card) {
  if (pool == Pool::nowhere || card == hidden) return;
  --(pool == Pool::stock ? now_.grid.stock : now_.grid.unseen)[rank(card)];
}

/// A peek, or a card that is laid face down.
void Client::lay_card(const cardgolf_event& event) {
  cardgolf_grid_view& table = now_.grid;
  replaced_ = empty_slot(event.seat, event.slot);
  if (event.card != hidden) table.known[event.seat][event.slot] = event.card;
  if (event.from == CARDGOLF_ZONE_DISCARDS) return;
  table.seen[event.seat][event.slot] = CARDGOLF_SEEN_OWNER;
  if (event.kind == CARDGOLF_EVENT_PEEK) {
    count_out(Pool::unseen, event.card);
    return;
  }
  table.drawn = none;
  table.from_stock[event.seat] |= table.restocked << event.slot;
  if (table.top != none) ++table.discards[rank(table.top)];
}

/// What the viewer still counts in the old stock is in other seats' grids.
void Client::restock(int32_t size) {
  cardgolf_grid_view& table = now_.grid;
  for (int n = 0; n < length(info_.rank_numbers); ++n) {
    table.unseen[n] += std::exchange(table.stock[n], std::exchange(table.discards[n], 0));
  }
  assign(table.from_stock, fresh_.grid.from_stock);
  table.stock_size = size;
  table.restocked = 1;
}

void Client::move_card(const cardgolf_event& event) {
  cardgolf_grid_view& table = now_.grid;
  const Pool draw_pool = table.restocked != 0 ? Pool::stock : Pool::unseen;
  if (event.from == CARDGOLF_ZONE_STOCK) {
    --table.stock_size;
    count_out(draw_pool, event.card);
  } else if (event.from == CARDGOLF_ZONE_HAND) {
    if (std::exchange(table.drawn, none) == hidden) count_out(draw_pool, event.card);
    if (table.top != none) ++table.discards[rank(table.top)];
  } else if (event.from == CARDGOLF_ZONE_GRID) {
    count_out(replaced_, event.card);
    ++table.turns;
  }
  if (event.to == CARDGOLF_ZONE_GRID) {
    replaced_ = empty_slot(event.seat, event.slot);
    table.grids[event.seat][event.slot] = event.card;
  } else {
    (event.to == CARDGOLF_ZONE_HAND ? table.drawn : table.top) = event.card;
  }
}

void Client::end_grid_hole(int hole) {
  cardgolf_grid_view& table = now_.grid;
  table.playoff_holes += playoff_;
  table.last_hole = hole;
  table.last_out = table.out;
  table.last_cut_short = table.out == none;
  table.short_of_target =
      target_ > 0 && now_.common.holes_scored == info_.holes && !reached_target();
  assign(table.last_grids, table.grids);
}

void Client::follow_grids(const cardgolf_event& event) {
  cardgolf_grid_view& table = now_.grid;
  switch (event.kind) {
    case CARDGOLF_EVENT_TURN:
    case CARDGOLF_EVENT_GAME_END:
      table.active = event.seat;
      break;
    case CARDGOLF_EVENT_DEAL:
      deal_grids(event);
      break;
    case CARDGOLF_EVENT_CARD_MOVED:
      move_card(event);
      break;
    case CARDGOLF_EVENT_FLIP:
      table.turns += now_.common.phase != CARDGOLF_PHASE_TEE_OFF;
      [[fallthrough]];
    case CARDGOLF_EVENT_REVEAL:
      count_out(empty_slot(event.seat, event.slot), event.card);
      table.grids[event.seat][event.slot] = event.card;
      break;
    case CARDGOLF_EVENT_PEEK:
    case CARDGOLF_EVENT_LAY:
      lay_card(event);
      break;
    case CARDGOLF_EVENT_SKIP:
    case CARDGOLF_EVENT_KNOCK:
      ++table.turns;
      break;
    case CARDGOLF_EVENT_RESTOCK:
      restock(event.value);
      break;
    case CARDGOLF_EVENT_OUT:
      table.out = event.seat;
      break;
    case CARDGOLF_EVENT_SCORE:
      if (!playoff_) break;
      table.playoff_scores[table.playoff_holes][event.seat] = event.value;
      break;
    case CARDGOLF_EVENT_HOLE_END:
      end_grid_hole(event.value);
      break;
    case CARDGOLF_EVENT_RETIRE:
      table.playing[event.seat] = 0;
      break;
    default:
      break;
  }
  if (event.kind != CARDGOLF_EVENT_TURN && event.kind != CARDGOLF_EVENT_GAME_END) return;
  for (int seat = 0; seat < info_.players; ++seat) table.showing[seat] = showing(table.grids[seat]);
}

void Client::play_impact(const cardgolf_event& event) {
  cardgolf_golf_go_view& table = now_.golf_go;
  const int32_t spent = event.detail == 1 ? int32_t{CARDGOLF_IMPACT_OPPORTUNIST} : event.card;
  int32_t& held = table.hands[event.seat][spent];
  --(held == hidden ? table.impact_unseen[spent] : held);
  --table.hand_sizes[event.seat];
  table.discards[table.discard_count++] = spent;
  table.ruled_out = event.value;
  table.reshufflers += event.card == CARDGOLF_IMPACT_RESHUFFLER;
}

void Client::land(const cardgolf_event& event) {
  cardgolf_golf_go_view& table = now_.golf_go;
  table.lies[event.seat] = event.to;
  table.strokes[event.seat] = event.value;
  ++table.landings[event.seat][event.to];
  --table.grades_left[event.card - 1];
  table.drawn_grades[table.drawn_grade_count++] = event.card;
  table.ruled_out = table.reshufflers = 0;
  const std::span order(table.order, table.order_count);
  const auto nearness = [&](int seat) {
    if (table.lies[seat] > CARDGOLF_LIE_HOLED) return std::ptrdiff_t{-1};
    return std::ranges::find(info_.lie_order, Lie{table.lies[seat]}) - info_.lie_order.begin();
  };
  const auto behind =
      std::ranges::upper_bound(order.subspan(1), nearness(event.seat), {}, nearness);
  std::rotate(order.begin(), order.begin() + 1, behind);
}

void Client::leave_order(int seat) {
  cardgolf_golf_go_view& table = now_.golf_go;
  const auto gone = std::ranges::remove(table.order, seat);
  table.order_count -= length(gone);
  std::ranges::fill(gone, none);
}

void Client::reshuffle(int32_t cause) {
  cardgolf_golf_go_view& table = now_.golf_go;
  if (cause == CARDGOLF_RESHUFFLE_COURSE_DECK) {
    assign(table.course_left, fresh_.golf_go.course_left);
  } else if (cause == CARDGOLF_RESHUFFLE_IMPACT_DECK) {
    for (; table.discard_count > 0; ++table.impact_deck_size) {
      ++table.impact_unseen[std::exchange(table.discards[--table.discard_count], none)];
    }
  } else {
    assign(table.grades_left, fresh_.golf_go.grades_left);
    assign(table.drawn_grades, fresh_.golf_go.drawn_grades);
    table.drawn_grade_count = 0;
  }
}

/// What follows from the lie and the card set.
void Client::prepare_shot() {
  cardgolf_golf_go_view& table = now_.golf_go;
  table.draws_left = 0;
  const int allowed = 6 - table.ruled_out;
  const bool any_left = std::reduce(table.grades_left, table.grades_left + allowed) > 0;
  assign(table.grade_odds, (any_left ? table : fresh_.golf_go).grades_left);
  std::fill_n(table.grade_odds + allowed, table.ruled_out, 0);
  assign(table.table, fresh_.golf_go.table);
  if (table.active == none) return;

  const json::Node cards = json::Node(rules_).at("cards").at("outcomes");
  for (int category = 0; category < 4; ++category) {
    const auto rows = cards.at(cardgolf_name(CARDGOLF_NAMES_CATEGORY, category))
                          .at(cardgolf_name(CARDGOLF_NAMES_DIFFICULTY, table.outcomes[category]))
                          .find(cardgolf_name(CARDGOLF_NAMES_LIE, table.lies[table.active]));
    for (int shot = 0; rows && shot < 3; ++shot) {
      const std::string& row = rows->at(cardgolf_name(CARDGOLF_NAMES_SHOT, shot)).text();
      std::ranges::transform(cardgolf::split(row, ""), table.table[shot],
                             [](auto name) { return value_of(CARDGOLF_NAMES_LIE, name); });
    }
  }
}

void Client::follow_golf_go(const cardgolf_event& event) {
  cardgolf_golf_go_view& table = now_.golf_go;
  switch (event.kind) {
    case CARDGOLF_EVENT_GAME_END:
      while (table.order_count > 0) leave_order(table.order[0]);
      table.ruled_out = table.reshufflers = 0;
      [[fallthrough]];
    case CARDGOLF_EVENT_TURN:
      table.active = event.seat;
      prepare_shot();
      break;
    case CARDGOLF_EVENT_OUTCOMES:
      table.outcomes[event.slot] = event.card;
      break;
    case CARDGOLF_EVENT_CARD_MOVED:
      ++table.hand_sizes[event.seat];
      --table.impact_deck_size;
      if (event.card == hidden) break;
      ++table.hands[event.seat][event.card];
      --table.impact_unseen[event.card];
      break;
    case CARDGOLF_EVENT_COURSE:
      table.par = table.pars[now_.common.hole] = event.card;
      --table.course_left[event.card - 3];
      assign(table.strokes, fresh_.golf_go.strokes);
      assign(table.landings, fresh_.golf_go.landings);
      for (int seat = 0; seat < info_.players; ++seat) {
        if (has_retired(seat)) continue;
        table.lies[seat] = CARDGOLF_LIE_TEE3 + event.card - 3;
        table.order[table.order_count++] = seat;
      }
      break;
    case CARDGOLF_EVENT_IMPACT:
      play_impact(event);
      break;
    case CARDGOLF_EVENT_LANDING:
      land(event);
      break;
    case CARDGOLF_EVENT_FINISHED:
      leave_order(event.seat);
      break;
    case CARDGOLF_EVENT_RETIRE:
      leave_order(event.seat);
      table.lies[event.seat] = none;
      table.strokes[event.seat] = 0;
      std::ranges::fill(table.landings[event.seat], 0);
      if (event.seat == table.active) table.ruled_out = table.reshufflers = 0;
      break;
    case CARDGOLF_EVENT_RESHUFFLE:
      reshuffle(event.value);
      break;
    case CARDGOLF_EVENT_HOLE_END:
      table.last_hole = event.value;
      assign(table.last_lies, table.lies);
      assign(table.last_strokes, table.strokes);
      assign(table.last_landings, table.landings);
      break;
    default:
      break;
  }
}

}  // namespace cardgolf::api
