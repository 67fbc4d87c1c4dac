// Typed views, JSON views, observations and hashes agree, and a view is enough to start from.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "trial.hpp"

namespace cardgolf::api {
namespace {

/// JSON has null for both markers.
Ids first(const int32_t* values, int count) {
  Ids all(values, values + count);
  std::ranges::replace(all, int32_t{CARDGOLF_HIDDEN}, none);
  return all;
}

template <class Row>
Ids rows(const Row* table, int count, int width) {
  Ids all;
  for (int row = 0; row < count; ++row) {
    std::ranges::copy(first(table[row], width), std::back_inserter(all));
  }
  return all;
}

/// Each index, as often as its count says.
Ids spread(const int32_t* counts, int size, int offset = 0) {
  Ids all;
  for (int n = 0; n < size; ++n) all.insert(all.end(), counts[n], n + offset);
  return all;
}

struct Key {
  const char* name;
  Ids values;
  int32_t names = -1;
};

void expect_keys(const json::Node& node, const std::vector<Key>& keys) {
  for (const Key& key : keys) {
    ASSERT_EQ(numbers(node.at(key.name), key.names), key.values) << key.name;
  }
}

void expect_common(const json::Node& node, const cardgolf_view& typed, Trial& trial) {
  const int players = trial.rules().info().players;
  expect_keys(node, {{"seat", {typed.seat}},
                     {"to_move", {typed.to_move}},
                     {"phase", {typed.phase}, CARDGOLF_NAMES_PHASE},
                     {"hole", {typed.hole}},
                     {"totals", first(typed.totals, players)},
                     {"places", first(typed.places, players)},
                     {"winners", first(typed.winners, typed.winner_count)}});
  ASSERT_EQ(numbers(node.at("scores")), rows(typed.scores, typed.holes_scored, players));
  const auto retired = node.find("retired");
  ASSERT_EQ(retired ? numbers(*retired) : Ids(), first(typed.retired, typed.retired_count));
  Ids listed;
  for (const json::Node& move : node.at("legal").items(typed.legal_count)) {
    listed.push_back(*trial.rules().parse_move(move.text()));
  }
  ASSERT_EQ(listed, first(typed.legal, typed.legal_count));
  const Game& game = trial.game();
  // Any other seat that may tee off has moves of its own, which online_test.cpp checks.
  if (typed.seat != typed.to_move && std::ranges::count(game.movers(), typed.seat) > 0) return;
  ASSERT_EQ(listed,
            typed.seat == typed.to_move || typed.seat == referee ? game.legal_moves() : Ids());
  ASSERT_EQ(game.winners(), first(typed.winners, typed.winner_count));
  ASSERT_EQ(*game.total(0), typed.totals[0]);
  int32_t score = none;
  cardgolf_game_hole_score(game.handle(), game.rules().info().holes - 1, players - 1, &score);
  ASSERT_EQ(score, typed.scores[game.rules().info().holes - 1][players - 1]);
}

/// The keys that a JSON view has only where they have something to say.
void expect_occasional(const json::Node& node, const cardgolf_grid_view& typed,
                       const RulesInfo& sizes) {
  ASSERT_EQ(node.find("short_of_target").has_value(), typed.short_of_target != 0);
  const Ids known = rows(typed.known, sizes.players, sizes.slot_count);
  if (node.find("seen")) {
    expect_keys(node,
                {{"known", known},
                 {"seen", rows(typed.seen, sizes.players, sizes.slot_count), CARDGOLF_NAMES_SEEN}});
  } else {
    ASSERT_EQ(known, Ids(known.size(), none));
  }
  const auto from_stock = node.find("from_stock");
  for (int seat = 0; seat < sizes.players; ++seat) {
    int32_t slots = 0;
    for (const int slot : from_stock ? numbers(from_stock->item(seat)) : Ids()) slots |= 1 << slot;
    ASSERT_EQ(typed.from_stock[seat], slots);
  }
}

void expect_table(const json::Node& node, const cardgolf_grid_view& typed, const RulesInfo& sizes) {
  const int players = sizes.players;
  expect_occasional(node, typed, sizes);
  expect_keys(node, {{"grids", rows(typed.grids, players, sizes.slot_count)},
                     {"showing", first(typed.showing, players)},
                     {"playing", spread(typed.playing, players)},
                     {"top", {typed.top}},
                     {"drawn", first(&typed.drawn, 1)},
                     {"dealer", {typed.dealer}},
                     {"out", {typed.out}},
                     {"turns", {typed.turns}},
                     {"active", {typed.active}},
                     {"slot", {typed.slot}},
                     {"cut", first(typed.cut, players)},
                     {"stock_size", {typed.stock_size}},
                     {"unseen", first(typed.unseen, length(sizes.rank_numbers))},
                     {"stock", typed.restocked != 0 ? first(typed.stock, length(sizes.rank_numbers))
                                                    : Ids{none}},
                     {"discards", first(typed.discards, length(sizes.rank_numbers))},
                     {"playoff_scores", rows(typed.playoff_scores, typed.playoff_holes, players)}});
  ASSERT_EQ(node.at("last_hole").is_null(), typed.last_hole == none);
  if (typed.last_hole == none) return;
  expect_keys(node.at("last_hole"), {{"hole", {typed.last_hole}},
                                     {"grids", rows(typed.last_grids, players, sizes.slot_count)},
                                     {"out", {typed.last_out}},
                                     {"cut_short", {typed.last_cut_short}}});
}

void expect_balls(const json::Node& node, int players, const int32_t* lies, const int32_t* strokes,
                  const Ids& landings) {
  expect_keys(node, {{"lies", first(lies, players), CARDGOLF_NAMES_LIE},
                     {"strokes", first(strokes, players)}});
  Ids read;
  for (const json::Node& counts : node.at("landings").items(players)) {
    for (int spot = 0; spot <= CARDGOLF_LIE_HOLED; ++spot) {
      const auto count = counts.find(cardgolf_name(CARDGOLF_NAMES_LIE, spot));
      read.push_back(count ? numbers(*count)[0] : 0);
    }
  }
  ASSERT_EQ(read, landings);
}

void expect_table(const json::Node& node, const cardgolf_golf_go_view& typed,
                  const RulesInfo& sizes) {
  const int players = sizes.players;
  const auto hand = [&](int seat) {
    return seat < 0 || typed.hands[seat][0] == CARDGOLF_HIDDEN ? Ids{none}
                                                               : spread(typed.hands[seat], 6);
  };
  Ids hands;
  for (int seat = 0; seat < players; ++seat)
    std::ranges::copy(hand(seat), std::back_inserter(hands));
  Ids ruled_out(typed.ruled_out);
  std::iota(ruled_out.begin(), ruled_out.end(), 7 - typed.ruled_out);
  expect_keys(
      node,
      {{"par", {typed.par}},
       {"pars", first(typed.pars, numbers(node.at("hole"))[0] + 1)},
       {"outcomes", first(typed.outcomes, 4), CARDGOLF_NAMES_DIFFICULTY},
       {"active", {typed.active}},
       {"order", first(typed.order, typed.order_count)},
       {"table", typed.order_count > 0 ? rows(typed.table, 3, 6) : Ids{none}, CARDGOLF_NAMES_LIE},
       {"grade_odds", first(typed.grade_odds, 6)},
       {"grades_left", first(typed.grades_left, 6)},
       {"drawn_grades", first(typed.drawn_grades, typed.drawn_grade_count)},
       {"ruled_out", ruled_out},
       {"reshufflers", {typed.reshufflers}},
       {"shot", {typed.shot}, CARDGOLF_NAMES_SHOT},
       {"draws_left", {typed.draws_left}},
       {"hand", hand(numbers(node.at("seat"))[0]), CARDGOLF_NAMES_IMPACT},
       {"hands", hands, CARDGOLF_NAMES_IMPACT},
       {"hand_sizes", first(typed.hand_sizes, players)},
       {"discards", first(typed.discards, typed.discard_count), CARDGOLF_NAMES_IMPACT},
       {"impact_deck_size", {typed.impact_deck_size}},
       {"impact_unseen", first(typed.impact_unseen, 6)},
       {"course_left", spread(typed.course_left, 3, 3)}});
  expect_balls(node, players, typed.lies, typed.strokes, rows(typed.landings, players, 9));
  ASSERT_EQ(node.at("last_hole").is_null(), typed.last_hole == none);
  if (typed.last_hole == none) return;
  expect_keys(node.at("last_hole"), {{"hole", {typed.last_hole}}});
  expect_balls(node.at("last_hole"), players, typed.last_lies, typed.last_strokes,
               rows(typed.last_landings, players, 9));
}

TEST(Views, TypedAndJsonAgree) {
  for_each_position([](Trial& trial) {
    if (HasFailure()) return;
    const int32_t viewer = trial.any_viewer();
    const json::Value parsed = json::parse(*trial.game().view_json(viewer));
    const json::Node node(parsed);
    expect_common(node, c_view(trial.game(), viewer), trial);
    if (is_golf_go(trial.game())) {
      expect_table(node, c_golf_go_view(trial.game(), viewer), trial.rules().info());
    } else {
      expect_table(node, c_grid_view(trial.game(), viewer), trial.rules().info());
    }
  });
}

TEST(Views, ChanceWeightsAreTheRefereesCounts) {
  for_each_position([](Trial& trial) {
    const int32_t phase = c_view(trial.game()).phase;
    if (phase != CARDGOLF_PHASE_GRADE_CARD && phase != CARDGOLF_PHASE_DRAWN_CARD) return;
    Ids copies;
    if (phase == CARDGOLF_PHASE_GRADE_CARD) {
      copies = first(c_golf_go_view(trial.game()).grade_odds, 6);
    } else {
      const cardgolf_grid_view table = c_grid_view(trial.game());
      copies = first(table.restocked != 0 ? table.stock : table.unseen,
                     length(trial.rules().info().rank_numbers));
    }
    int32_t move = trial.rules().info().move_count - length(copies);
    for (const int32_t count : copies) {
      ASSERT_EQ(*trial.game().chance_weight(move++), count);
    }
  });
}

/// The layout of an observation, made from the typed views of its seat.
class Layout {
 public:
  Layout(const Game& game, int seat) : sizes_(game.rules().info()), common_(c_view(game, seat)) {
    add({common_.phase, common_.hole,
         reached_target(game) ? 0 : sizes_.holes - common_.holes_scored});
    if (is_golf_go(game)) {
      add_table(c_golf_go_view(game, seat), c_golf_go_view(*Game::make(game.rules(), 0, manual)));
    } else {
      add_table(c_grid_view(game, seat), contains(*game.view_json(seat), R"("known")"));
    }
  }

  [[nodiscard]] std::vector<int16_t> values() const { return {values_.begin(), values_.end()}; }
  [[nodiscard]] int version() const { return version_; }

 private:
  void add(const Ids& more) { values_.insert(values_.end(), more.begin(), more.end()); }
  [[nodiscard]] bool reached_target(const Game& game) const {
    const json::Value options = json::parse(game.rules().to_json());
    const auto target = json::Node(options).find("target");
    if (!target || common_.holes_scored == 0) return false;
    for (int seat = 0; seat < sizes_.players; ++seat) {
      const bool played = common_.scores[common_.holes_scored - 1][seat] != none;
      if (played && common_.totals[seat] >= target->integer(0, 999)) return true;
    }
    return false;
  }
  static int32_t plus_one(int32_t value) { return value == none ? 0 : value + 1; }
  [[nodiscard]] int32_t relative(int32_t seat) const {
    return seat == none ? -1 : (seat - common_.seat + sizes_.players) % sizes_.players;
  }
  [[nodiscard]] int32_t code(int32_t card) const {
    if (card <= CARDGOLF_HIDDEN) return 0;
    return 1 + static_cast<int>(std::ranges::find(sizes_.rank_numbers, card) -
                                sizes_.rank_numbers.begin());
  }

  void add_table(const cardgolf_grid_view& table, bool has_secrets) {
    const int width = std::max(8, sizes_.slot_count);
    if (has_secrets || width > 8) version_ = 2;
    add({relative(table.active), relative(table.dealer), relative(table.out), code(table.top),
         code(table.drawn), table.stock_size, table.restocked, table.turns, table.playoff_holes});
    for (const int32_t* pool :
         {table.unseen, table.restocked != 0 ? table.stock : table.unseen, table.discards}) {
      add(first(pool, 14));
      add({0, 0});
    }
    for (int steps = 0; steps < sizes_.players; ++steps) {
      const int seat = (common_.seat + steps) % sizes_.players;
      for (const int32_t card : std::span(table.grids[seat], width)) add({code(card)});
      add({common_.totals[seat], table.playing[seat]});
      if (!has_secrets) continue;
      for (const int32_t card : std::span(table.known[seat], width)) add({code(card)});
      for (const int32_t who : std::span(table.seen[seat], width)) add({std::max(who, 0)});
    }
  }

  void add_table(const cardgolf_golf_go_view& table, const cardgolf_golf_go_view& fresh) {
    const auto discard = [&](int depth) {
      return depth > table.discard_count ? 0 : table.discards[table.discard_count - depth] + 1;
    };
    add({relative(table.active), std::max(table.par, 0), table.ruled_out, table.reshufflers,
         table.drawn_grade_count, discard(1), discard(2), table.discard_count,
         table.impact_deck_size, plus_one(table.shot)});
    for (const int32_t card : table.outcomes) add({std::max(card, 0)});
    add(first(table.course_left, 3));
    for (const int32_t* counts : {fresh.grades_left, table.grades_left, table.grade_odds,
                                  table.hands[common_.seat], table.impact_unseen}) {
      add(first(counts, 6));
    }
    for (const int32_t spot : rows(table.table, 3, 6)) add({plus_one(spot)});
    for (int steps = 0; steps < sizes_.players; ++steps) {
      const int seat = (common_.seat + steps) % sizes_.players;
      const auto place = static_cast<int>(std::ranges::find(table.order, seat) - table.order);
      add({plus_one(table.lies[seat]), table.strokes[seat],
           place < table.order_count ? place + 1 : 0, table.hand_sizes[seat],
           common_.totals[seat]});
    }
  }

  RulesInfo sizes_;
  cardgolf_view common_;
  Ids values_;
  int version_ = 1;
};

TEST(Observations, FollowTheirLayout) {
  for_each_position([](Trial& trial) {
    if (HasFailure()) return;
    const int seat = trial.below(trial.rules().info().players);
    const Layout layout(trial.game(), seat);
    const std::vector<int16_t> expected = layout.values();
    ASSERT_EQ(trial.rules().info().observation_version, layout.version());
    ASSERT_EQ(trial.rules().info().observation_size, length(expected));
    ASSERT_EQ(*trial.game().observation(seat), expected);
  });
}

TEST(Hashes, TellApartWhatObservationsTellApart) {
  for_each_trial([](Trial& trial) {
    std::map<uint64_t, std::vector<int16_t>> seen;
    Game next = *trial.game().clone(trial.flags() | no_history);
    while (trial.step()) {
      for (const int32_t move : trial.game().legal_moves()) {
        *next.copy_from(trial.game());
        *next.apply(move);
        const auto observed = *next.observation(0);
        ASSERT_EQ(seen.emplace(*next.hash(0), observed).first->second, observed);
      }
    }
  });
}

TEST(Hashes, AreEqualHoweverAPositionWasReached) {
  Game one = *Game::make(*Rules::make(R"({"game": "play_nine"})"), 1);
  Game other = *one.clone();
  const Ids flips = one.legal_moves();
  for (const int n : {0, 1}) {
    *one.apply(flips[n]);
    *other.apply(flips[1 - n]);
    EXPECT_EQ(*one.hash(referee) == *other.hash(referee), n == 1);
  }
}

TEST(FromView, GivesTheSampleOfThatViewerInEveryPhase) {
  for_each_position([](Trial& trial) {
    if (HasFailure()) return;
    const int32_t viewer = trial.any_viewer();
    const std::string shown = *trial.game().view_json(viewer);
    const auto flags = GameFlags(trial.below(2));
    const Game rebuilt = *Game::from_view(shown, 6, flags);
    const Game guess = sample(trial.game(), viewer, 6, flags);
    ASSERT_EQ(all_views(rebuilt, referee), all_views(guess, referee)) << shown;
    ASSERT_EQ(future(rebuilt), future(guess));
    if (flags == manual) {
      ASSERT_EQ(*rebuilt.view_json(viewer), shown);
    }
  });
}

}  // namespace
}  // namespace cardgolf::api
