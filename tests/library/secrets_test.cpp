// Nothing that a viewer is shown depends on what they cannot know, and their events are enough.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "client.hpp"
#include "trial.hpp"

namespace api {
namespace {

/// The game, played again by hand with another card in one draw that `viewer` did not see and that
/// has not been shown since. Null if the attempt finds none.
Game twin(Trial& trial, int32_t viewer) {
  const std::vector<Action> played = actions(trial.game());
  Game other = start(trial.rules(), 0, manual | no_history);
  Ids secret;
  for (int index = 0; index < length(played); ++index) {
    if (is_golf_go(other) && view(other).phase == CARDGOLF_PHASE_IMPACT_CARD &&
        golf_go_view(other).active != viewer) {
      secret.push_back(index);
    }
    apply(other, played[index]);
  }
  if (view(other).phase == CARDGOLF_PHASE_HOLDING && view(other).to_move != viewer) {
    // The card in the hand was the last chance move, though other seats may have retired since.
    int drawn = length(played) - 1;
    while (played[drawn].move == none) --drawn;
    secret.push_back(drawn);
  }
  if (secret.empty()) return Game();

  const int changed = secret[length(secret) - 1 - trial.below(std::min(length(secret), 4))];
  other = start(trial.rules(), 0, manual);
  for (int index = 0; index < length(played); ++index) {
    const Action move = index == changed ? Action{trial.any_of(legal(other))} : played[index];
    if (try_action(other, move) != CARDGOLF_OK) return Game();
  }
  return actions(other) == played ? Game() : std::move(other);
}

std::string all_events(const cardgolf_game* game, int32_t viewer) {
  std::string all = text(cardgolf_game_events_json, game, viewer, 0) +
                    text(cardgolf_game_events_json_with, game, viewer, 0, CARDGOLF_NAMED_FIELDS);
  for (const cardgolf_event& event : events(game, viewer)) {
    all.append(reinterpret_cast<const char*>(&event), sizeof event);
  }
  return all + std::to_string(get<uint64_t>(cardgolf_game_cursor, game, viewer));
}

void expect_alike(const cardgolf_game* game, const cardgolf_game* other, int32_t viewer) {
  ASSERT_EQ(all_views(game, viewer), all_views(other, viewer));
  const Game first = sample(game, viewer, 5);
  const Game second = sample(other, viewer, 5);
  ASSERT_EQ(save(first), save(second));
  ASSERT_EQ(future(first), future(second));
}

TEST(NoLeak, AnUnseenCardChangesNoViewEventOrSample) {
  std::array<int, 3> twins{};
  for_each_position([&](Trial& trial) {
    const int32_t viewer = trial.any_viewer();
    if (viewer == referee || trial.below(3) != 0) return;
    const Game other = twin(trial, viewer);
    if (other == nullptr) return;
    ++twins[info(other).game];
    ASSERT_NE(view_json(trial.game()), view_json(other));
    ASSERT_EQ(all_events(trial.game(), viewer), all_events(other, viewer));
    expect_alike(trial.game(), other, viewer);
  });
  EXPECT_GT(std::ranges::min(twins), 20);
}

TEST(NoLeak, TheDealersCardsChangeNoViewEventOrSample) {
  for_each_position([](Trial& trial) {
    if (trial.flags() == manual || trial.below(4) != 0) return;
    const int32_t viewer = trial.any_viewer();
    expect_alike(trial.game(), sample(trial.game(), referee, 77), viewer);
    const Game by_hand = load(save(trial.game()), manual);
    ASSERT_EQ(all_events(trial.game(), viewer), all_events(by_hand, viewer));
  });
}

Ids opinion(cardgolf_bot* player, const cardgolf_game* game, bool with_advice) {
  Ids all{check(cardgolf_bot_choose(player, game))};
  if (!with_advice) return all;
  for (const cardgolf_advice& advice : list<cardgolf_advice>(cardgolf_bot_advise, player, game)) {
    for (const int32_t field : fields(advice)) all.push_back(field);
  }
  return all;
}

TEST(NoLeak, BotsOfEveryLevelChooseAndAdviseFromTheMoversViewAlone) {
  int other_hands = 0;
  for_each_trial([&](Trial& trial) {
    std::vector<Bot> players;
    players.reserve(4);
    for (int level = 0; level < 4; ++level) players.push_back(bot(trial.rules(), level));
    while (trial.step()) {
      const int32_t mover = cardgolf_game_to_move(trial.game());
      if (mover < 0 || trial.below(20) != 0) continue;
      const Game other = sample(trial.game(), mover, trial.below(1000));
      other_hands += view_json(other) != view_json(trial.game());
      const int adviser = trial.below(4);
      for (int level = 0; level < 4; ++level) {
        ASSERT_EQ(opinion(players[level], trial.game(), level == adviser),
                  opinion(players[level], other, level == adviser));
      }
    }
  });
  EXPECT_GT(other_hands, 10);
}

constexpr int samples = 4000;

/// `index_of(sample)` is distributed as `copies`, each count within five standard deviations.
template <class IndexOf>
void expect_odds(const cardgolf_game* game, int32_t viewer, std::span<const int32_t> copies,
                 IndexOf index_of) {
  const Game into = start(rules_of(game), 0, no_history);
  Ids counts(copies.size());
  for (int seed = 0; seed < samples; ++seed) {
    check(cardgolf_game_sample(into, game, viewer, seed));
    ++counts.at(index_of(into));
  }
  for (std::size_t n = 0; n < copies.size(); ++n) {
    const double odds = copies[n] / std::reduce(copies.begin(), copies.end(), 0.0);
    EXPECT_NEAR(counts[n], samples * odds, 5 * std::sqrt(samples * odds * (1 - odds))) << n;
  }
}

int32_t last_of_kind(const cardgolf_game* game, int32_t kind) {
  const Rules own = rules_of(game);
  int32_t last = CARDGOLF_UNKNOWN_MOVE;
  for (const int32_t move : legal(game)) last = parts(own, move).kind == kind ? move : last;
  return last;
}

void expect_grid_odds(const cardgolf_game* game) {
  const cardgolf_rules_info sizes = info(game);
  const auto rank = [&](int card) {
    return std::ranges::find(sizes.rank_numbers, card) - sizes.rank_numbers;
  };
  const cardgolf_grid_view known = grid_view(game, CARDGOLF_SPECTATOR);
  expect_odds(game, CARDGOLF_SPECTATOR, known.restocked != 0 ? known.stock : known.unseen,
              [&](const Game& guess) { return rank(grid_view(guess).drawn); });

  const int32_t flip = last_of_kind(game, CARDGOLF_MOVE_FLIP);
  const int32_t slot = parts(rules_of(game), flip).slot;
  expect_odds(game, CARDGOLF_SPECTATOR, known.unseen, [&](const Game& guess) {
    apply(guess, flip);
    return rank(grid_view(guess).grids[known.active][slot]);
  });
}

TEST(Samples, DrawnAndFaceDownCardsHaveTheExactOddsBeforeAndAfterARestock) {
  for (const int number : {1, 5}) {
    Trial trial(number);
    for (const int restocked : {0, 1}) {
      while (view(trial.game()).phase != CARDGOLF_PHASE_HOLDING ||
             grid_view(trial.game()).turns < 9 || grid_view(trial.game()).restocked != restocked) {
        ASSERT_TRUE(trial.step());
      }
      expect_grid_odds(trial.game());
    }
  }
}

TEST(Samples, ImpactHandsAndShotGradesHaveTheExactOdds) {
  const Game game = start(rules(R"({"game": "golf_go", "players": 3})"), 4);
  apply(game, CARDGOLF_SHOT_NEUTRAL);
  const cardgolf_golf_go_view known = golf_go_view(game, 0);
  cardgolf::Random random(1);
  expect_odds(game, 0, known.impact_unseen, [&](const Game& guess) {
    const cardgolf_golf_go_view table = golf_go_view(guess);
    int kind = 0;
    for (int n = random.below(2); (n -= table.hands[2][kind]) >= 0;) ++kind;
    return kind;
  });
  expect_odds(game, 0, known.grade_odds, [](const Game& guess) {
    apply(guess, CARDGOLF_SHOT_NEUTRAL);
    return golf_go_view(guess).drawn_grades[1] - 1;
  });
}

TEST(Samples, TheGamesOwnSeedPredictsNoCard) {
  const Rules six_card = rules(R"({"game": "six_card_golf"})");
  int hits = 0;
  for (int seed = 0; seed < samples; ++seed) {
    const Game game = start(six_card, seed, no_history);
    const Game guess = sample(game, referee, seed, no_history);
    const int32_t flip = legal(game)[0];
    apply(game, flip);
    apply(guess, flip);
    hits += hash(game) == hash(guess);
  }
  // Twelve ranks have four of the 51 unseen cards, and one has three.
  const double odds = ((12 * 4 * 4) + (3 * 3)) / (51.0 * 51);
  EXPECT_NEAR(hits, samples * odds, 5 * std::sqrt(samples * odds));
}

void follow(Client& client, const cardgolf_game* game) {
  const int32_t viewer = client.screen().common.seat;
  for (const cardgolf_event& event : events(game, viewer, client.next_event())) {
    client.receive(event);
  }
  ASSERT_EQ(client.next_event(), cardgolf_game_event_count(game));
  if (cardgolf_game_to_move(game) == CARDGOLF_CHANCE) return;
  const Ids rebuilt = fields(client.screen());
  const Ids shown = fields(screen_of(game, viewer));
  ASSERT_TRUE(rebuilt == shown) << "field "
                                << std::ranges::mismatch(rebuilt, shown).in1 - rebuilt.begin()
                                << " of " << view_json(game, viewer);
}

TEST(Events, AloneTheyRebuildAViewersViewAfterEveryMoveAndUndo) {
  for_each_trial([](Trial& trial) {
    std::array clients{Client(trial.rules(), 0), Client(trial.rules(), trial.any_viewer())};
    const auto follow_all = [&] {
      for (Client& client : clients) follow(client, trial.game());
    };
    std::vector<Action> played;
    for (follow_all(); !HasFailure() && trial.step(); follow_all()) {
      played.push_back(trial.last_move());
      if (trial.below(8) != 0) continue;
      const int back = 1 + trial.below(std::min(length(played), 5));
      for (int n = 0; n < back; ++n) check(cardgolf_game_undo(trial.game()));
      follow_all();
      for (const Action move : std::span(played).last(back)) apply(trial.game(), move);
    }
  });
}

TEST(Events, AClientThatJoinsNeedsOnlyAViewAndWhatFollows) {
  for_each_trial([](Trial& trial) {
    for (int wait = trial.below(60);
         wait > 0 || cardgolf_game_to_move(trial.game()) == CARDGOLF_CHANCE; --wait) {
      trial.step();
    }
    const int32_t viewer = trial.any_viewer();
    Client client(trial.rules(), viewer);
    client.join(screen_of(trial.game(), viewer), cardgolf_game_event_count(trial.game()));
    while (!HasFailure() && trial.step()) follow(client, trial.game());
  });
}

TEST(Events, JsonHasTheSameFields) {
  for_each_trial([](Trial& trial) {
    while (trial.step()) continue;
    const int32_t viewer = trial.any_viewer();
    const int32_t since = trial.below(5);
    const json::Value parsed =
        json::parse(text(cardgolf_game_events_json, trial.game(), viewer, since));
    const std::vector<cardgolf_event> typed = events(trial.game(), viewer, since);
    auto event = typed.begin();
    for (const json::Node& node : json::Node(parsed).items(length(typed))) {
      Ids read;
      for (const char* key :
           {"sequence", "kind", "seat", "from", "to", "slot", "card", "value", "detail"}) {
        const auto field = node.find(key);
        read.push_back(field ? numbers(*field, CARDGOLF_NAMES_EVENT)[0] : CARDGOLF_NONE);
        if (field && field->is_null()) read.back() = CARDGOLF_HIDDEN;
      }
      ASSERT_EQ(read, fields(*event++));
    }
  });
}

TEST(Events, ColumnsAndBonusesAddUpToEachScore) {
  for_each_trial([](Trial& trial) {
    while (trial.step()) continue;
    if (is_golf_go(trial.game())) return;
    int sum = 0;
    for (const cardgolf_event& event : events(trial.game())) {
      if (event.kind == CARDGOLF_EVENT_COLUMN || event.kind == CARDGOLF_EVENT_BONUS) {
        sum += event.value;
      } else if (event.kind == CARDGOLF_EVENT_SCORE) {
        ASSERT_EQ(std::exchange(sum, 0), event.value);
      }
    }
  });
}

TEST(Trials, ReachEveryPhaseReshuffleAndKindOfEvent) {
  std::map<int32_t, std::set<int32_t>> seen{{CARDGOLF_NAMES_EVENT, {CARDGOLF_EVENT_UNDO}}};
  for_each_position([&](Trial& trial) {
    seen[CARDGOLF_NAMES_PHASE].insert(view(trial.game()).phase);
    if (!is_over(trial.game())) return;
    for (const cardgolf_event& event : events(trial.game())) {
      seen[CARDGOLF_NAMES_EVENT].insert(event.kind);
      if (event.kind == CARDGOLF_EVENT_RESHUFFLE)
        seen[CARDGOLF_NAMES_RESHUFFLE].insert(event.value);
    }
  });
  ASSERT_EQ(seen.size(), 3);
  for (const auto& [names, values] : seen) {
    for (int32_t value = 0; *cardgolf_name(names, value) != '\0'; ++value) {
      EXPECT_TRUE(values.contains(value)) << cardgolf_name(names, value);
    }
  }
}

}  // namespace
}  // namespace api
