// Nothing that a viewer is shown depends on what they cannot know, and their events are enough.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "client.hpp"
#include "trial.hpp"

namespace cardgolf::api {
namespace {

/// Where each secret card is, by hole, seat and slot, and the step that dealt it.
using Secrets = std::map<std::array<int, 3>, int>;

/// Brings `secrets` up to date with an event of the step at `index`.
void follow(Secrets& secrets, const cardgolf_event& event, int hole, int index, bool golf_go) {
  constexpr int hand = none;
  const auto at = [&](int slot) { return std::array{hole, event.seat, slot}; };
  const bool moved = event.kind == CARDGOLF_EVENT_CARD_MOVED;
  const bool laid = event.kind == CARDGOLF_EVENT_LAY;
  if (event.kind == CARDGOLF_EVENT_FLIP || event.kind == CARDGOLF_EVENT_REVEAL || laid ||
      (moved && event.to == CARDGOLF_ZONE_GRID)) {
    secrets.erase(at(event.slot));
  }
  if (event.kind == CARDGOLF_EVENT_PEEK) secrets[at(event.slot)] = index;
  if (moved && event.to == CARDGOLF_ZONE_HAND) secrets[at(golf_go ? index : hand)] = index;
  if (golf_go || event.from != CARDGOLF_ZONE_HAND) return;
  if (laid) secrets[at(event.slot)] = secrets.at(at(hand));
  secrets.erase(at(hand));
}

/// The places in `played` of the cards that only seats other than `viewer` have seen, in order.
Ids secret_cards(const Rules& rules, const std::vector<Step>& played, int32_t viewer) {
  Secrets secrets;
  Game game = *Game::make(rules, 0, manual);
  int hole = 0;
  for (int index = 0; index < length(played); ++index) {
    const int32_t since = *game.event_count();
    *replay(game, played[index]);
    for (const cardgolf_event& event : c_events(game, referee, since)) {
      if (event.kind == CARDGOLF_EVENT_DEAL) hole = event.value;
      if (event.seat != viewer) follow(secrets, event, hole, index, is_golf_go(game));
    }
  }
  Ids places;
  for (const auto& [where, index] : secrets) places.push_back(index);
  std::ranges::sort(places);
  return places;
}

/// The game, played again by hand with one such card changed, or with two of them exchanged.
/// Nothing if the attempt finds none. An Impact card that was played since cannot be changed.
std::optional<Game> twin(Trial& trial, int32_t viewer) {
  std::vector<Step> steps = *trial.game().moves();
  const Ids secret = secret_cards(trial.rules(), steps, viewer);
  if (secret.empty()) return std::nullopt;
  const int choices = is_golf_go(trial.game()) ? std::min(length(secret), 4) : length(secret);
  const auto any_secret = [&] { return secret[length(secret) - 1 - trial.below(choices)]; };
  const int changed = any_secret();
  const bool exchanges = !is_golf_go(trial.game()) && length(secret) > 1 && trial.below(2) == 0;
  if (exchanges) std::swap(steps[changed], steps[any_secret()]);
  Game other = *Game::make(trial.rules(), 0, manual);
  for (int index = 0; index < length(steps); ++index) {
    if (index == changed && !exchanges) steps[index].move = trial.any_of(other.legal_moves());
    if (!replay(other, steps[index])) return std::nullopt;
  }
  if (steps == *trial.game().moves()) return std::nullopt;
  return other;
}

std::string all_events(const Game& game, int32_t viewer) {
  std::string all = *game.events_json(viewer) + join(*game.events_text(viewer));
  for (const cardgolf_event& event : c_events(game, viewer)) {
    all.append(reinterpret_cast<const char*>(&event), sizeof event);
  }
  return all + std::to_string(*game.cursor(viewer));
}

void expect_alike(const Game& game, const Game& other, int32_t viewer) {
  ASSERT_EQ(all_views(game, viewer), all_views(other, viewer));
  const Game first = sample(game, viewer, 5);
  const Game second = sample(other, viewer, 5);
  ASSERT_EQ(*first.save(), *second.save());
  ASSERT_EQ(future(first), future(second));
}

/// What `seat` is told of each move that they might try, and of going back.
std::string all_answers(const Game& game, int32_t seat) {
  std::string all;
  for (Move move = 0; move < game.rules().info().move_count; ++move) {
    const auto [code, why] = game.refusal_as(seat, move).value_or(Error());
    all += format("{} {}\n", name(code), why);
  }
  if (!game.clone()->undo_to(seat)) return all;
  return all + std::to_string(*game.undo_hides_card(seat));
}

std::pair<Move, std::vector<Advice>> opinion(Bot& player, const Game& game, bool with_advice) {
  return {*player.choose(game),
          with_advice ? *player.advise(game, Level::expert) : std::vector<Advice>()};
}

/// The rare places in which a twin was found, besides its game.
std::vector<std::string> situations(const Game& game) {
  std::vector<std::string> found{std::string(name(game.rules().info().game))};
  if (is_golf_go(game) || !contains(*game.view_json(referee), R"("owner")")) return found;
  const auto count = [events = c_events(game, referee)](int32_t kind) {
    return std::ranges::count(events, kind, &cardgolf_event::kind);
  };
  if (count(CARDGOLF_EVENT_RESTOCK) > 0) found.emplace_back("a restock");
  if (count(CARDGOLF_EVENT_RESTOCK) > 1) found.emplace_back("two restocks");
  if (count(CARDGOLF_EVENT_RETIRE) > 0) found.emplace_back("a retirement");
  return found;
}

TEST(NoLeak, AnUnseenCardChangesNothingThatAViewerGets) {
  std::map<std::string, int> twins;
  for_each_position([&](Trial& trial) {
    const Game& game = trial.game();
    const int32_t viewer = trial.below(3) == 0 ? game.to_move() : trial.any_viewer();
    if (HasFailure() || (viewer < 0 && viewer != spectator) || trial.below(4) != 0) return;
    const std::optional<Game> other = twin(trial, viewer);
    if (!other) return;
    for (const std::string& situation : situations(game)) ++twins[situation];
    ASSERT_NE(*game.events(referee), *other->events(referee));
    ASSERT_EQ(all_events(game, viewer), all_events(*other, viewer));
    expect_alike(game, *other, viewer);
    if (viewer == spectator) return;
    ASSERT_EQ(all_answers(game, viewer), all_answers(*other, viewer));
    if (viewer != game.to_move() || trial.below(3) != 0) return;
    ++twins["advice"];
    Bot player = *Bot::make(trial.rules(), Level{trial.below(4)}, 1);
    ASSERT_EQ(opinion(player, game, true), opinion(player, *other, true));
  });
  EXPECT_EQ(twins.size(), grid_games.size() + 5);
  for (const auto& [situation, count] : twins) EXPECT_GE(count, 5) << situation;
}

TEST(NoLeak, TheDealersCardsChangeNoViewEventOrSample) {
  for_each_position([](Trial& trial) {
    if (trial.flags() == manual || trial.below(4) != 0) return;
    const int32_t viewer = trial.any_viewer();
    expect_alike(trial.game(), sample(trial.game(), referee, 77), viewer);
    const Game by_hand = *Game::load(*trial.game().save(), manual);
    ASSERT_EQ(all_events(trial.game(), viewer), all_events(by_hand, viewer));
  });
}

TEST(NoLeak, BotsOfEveryLevelChooseAndAdviseFromTheMoversViewAlone) {
  int other_hands = 0;
  for_each_trial([&](Trial& trial) {
    std::vector<Bot> players;
    players.reserve(4);
    for (int level = 0; level < 4; ++level) {
      players.push_back(*Bot::make(trial.rules(), Level{level}, 1));
    }
    while (trial.step()) {
      const int32_t mover = trial.game().to_move();
      if (mover < 0 || trial.below(20) != 0) continue;
      const Game other = sample(trial.game(), mover, trial.below(1000));
      other_hands += *other.view_json(referee) != *trial.game().view_json(referee);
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
void expect_odds(const Game& game, int32_t viewer, std::span<const int32_t> copies,
                 IndexOf index_of) {
  Game into = *Game::make(game.rules(), 0, no_history);
  Ids counts(copies.size());
  for (int seed = 0; seed < samples; ++seed) {
    *into.sample_from(game, viewer, seed);
    ++counts.at(index_of(into));
  }
  for (std::size_t n = 0; n < copies.size(); ++n) {
    const double odds = copies[n] / std::reduce(copies.begin(), copies.end(), 0.0);
    EXPECT_NEAR(counts[n], samples * odds, 5 * std::sqrt(samples * odds * (1 - odds))) << n;
  }
}

void expect_grid_odds(const Game& game) {
  const Ids& cards = game.rules().info().rank_numbers;
  const auto rank = [&](std::optional<int> card) {
    return std::ranges::find(cards, card.value()) - cards.begin();
  };
  const GridView known = *game.grid_view(spectator);
  expect_odds(game, spectator, known.restocked ? known.stock : known.unseen,
              [&](const Game& guess) { return rank(guess.grid_view(referee)->drawn); });

  const auto& grid = known.grids[*known.active];
  const auto slot = static_cast<int>(std::ranges::find(grid, std::optional<int>()) - grid.begin());
  const Move flip = *game.rules().find_move({.kind = MoveKind::flip, .slot = slot});
  expect_odds(game, spectator, known.unseen, [&](Game& guess) {
    *guess.apply(flip);
    return rank(guess.grid_view(referee)->grids[*known.active][slot]);
  });
}

TEST(Samples, DrawnAndFaceDownCardsHaveTheExactOddsBeforeAndAfterARestock) {
  for (const int number : {1, 5}) {
    Trial trial(number);
    for (const bool restocked : {false, true}) {
      while (trial.game().view(referee)->phase != Phase::holding ||
             trial.game().grid_view(referee)->turns < 9 ||
             trial.game().grid_view(referee)->restocked != restocked) {
        ASSERT_TRUE(trial.step());
      }
      expect_grid_odds(trial.game());
    }
  }
}

TEST(Samples, ARivalsSecretCardsHaveTheExactOddsOfThePoolThatEachCameFrom) {
  const Game game = *Game::from_view(R"({"rules": {"game": "four_card_golf"}, "top": 5,
      "grids": [[null, null, null, null], [null, null, null, null]],
      "known": [[1, 2, 3, 4], [null, null, null, null]], "from_stock": [[], [3]],
      "seen": [[null, null, null, null], ["nobody", "nobody", "owner", "owner"]],
      "unseen": [6, 6, 7], "stock": [8, 9, 9, 9, 10]})",
                                     1);
  const GridView known = *game.grid_view(0);
  const auto rank_at = [](int slot) {
    return [slot](const Game& guess) { return *guess.grid_view(referee)->known[1][slot] - 1; };
  };
  expect_odds(game, 0, known.unseen, rank_at(2));
  expect_odds(game, 0, known.stock, rank_at(3));
}

TEST(Samples, ImpactHandsAndShotGradesHaveTheExactOdds) {
  Game game = *Game::make(*Rules::make(R"({"game": "golf_go", "players": 3})"), 4);
  play(game, {"neutral"});
  const GolfGoView known = *game.golf_go_view(0);
  Random random(1);
  expect_odds(game, 0, known.impact_unseen, [&](const Game& guess) {
    const GolfGoView table = *guess.golf_go_view(referee);
    int kind = 0;
    for (int n = random.below(2); (n -= table.hands[2]->at(kind)) >= 0;) ++kind;
    return kind;
  });
  expect_odds(game, 0, known.grade_odds, [](Game& guess) {
    play(guess, {"neutral"});
    return guess.golf_go_view(referee)->drawn_grades[1] - 1;
  });
}

TEST(Samples, TheGamesOwnSeedPredictsNoCard) {
  const Rules six_card = *Rules::make(R"({"game": "six_card_golf"})");
  int hits = 0;
  for (int seed = 0; seed < samples; ++seed) {
    Game game = *Game::make(six_card, seed, no_history);
    Game guess = sample(game, referee, seed, no_history);
    const int32_t flip = game.legal_moves()[0];
    *game.apply(flip);
    *guess.apply(flip);
    hits += *game.hash(referee) == *guess.hash(referee);
  }
  // Twelve ranks have four of the 51 unseen cards, and one has three.
  const double odds = ((12 * 4 * 4) + (3 * 3)) / (51.0 * 51);
  EXPECT_NEAR(hits, samples * odds, 5 * std::sqrt(samples * odds));
}

void follow(Client& client, const Game& game) {
  const int32_t viewer = client.screen().common.seat;
  for (const cardgolf_event& event : c_events(game, viewer, client.next_event())) {
    client.receive(event);
  }
  ASSERT_EQ(client.next_event(), *game.event_count());
  if (game.to_move() == chance) return;
  const Ids rebuilt = fields(client.screen());
  const Ids shown = fields(screen_of(game, viewer));
  ASSERT_TRUE(rebuilt == shown) << "field "
                                << std::ranges::mismatch(rebuilt, shown).in1 - rebuilt.begin()
                                << " of " << *game.view_json(viewer);
}

TEST(Events, AloneTheyRebuildAViewersViewAfterEveryMoveAndUndo) {
  for_each_trial([](Trial& trial) {
    std::array clients{Client(trial.rules(), 0), Client(trial.rules(), trial.any_viewer())};
    const auto follow_all = [&] {
      for (Client& client : clients) follow(client, trial.game());
    };
    std::vector<Step> played;
    for (follow_all(); !HasFailure() && trial.step(); follow_all()) {
      played.push_back(trial.last_move());
      if (trial.below(8) != 0) continue;
      const int back = 1 + trial.below(std::min(length(played), 5));
      for (int n = 0; n < back; ++n) *trial.game().undo();
      follow_all();
      for (const Step& step : std::span(played).last(back)) *replay(trial.game(), step);
    }
  });
}

TEST(Events, AClientThatJoinsNeedsOnlyAViewAndWhatFollows) {
  for_each_trial([](Trial& trial) {
    for (int wait = trial.below(60); wait > 0 || trial.game().to_move() == chance; --wait) {
      trial.step();
    }
    const int32_t viewer = trial.any_viewer();
    Client client(trial.rules(), viewer);
    client.join(screen_of(trial.game(), viewer), *trial.game().event_count());
    while (!HasFailure() && trial.step()) follow(client, trial.game());
  });
}

TEST(Events, ColumnsBonusesAndPenaltiesAddUpToEachScore) {
  for_each_trial([](Trial& trial) {
    while (trial.step()) continue;
    if (is_golf_go(trial.game())) return;
    int sum = 0;
    for (const Event& next : *trial.game().events(referee)) {
      if (const auto* column = std::get_if<event::Column>(&next)) sum += column->score;
      if (const auto* bonus = std::get_if<event::Bonus>(&next)) sum += bonus->score;
      if (const auto* penalty = std::get_if<event::Penalty>(&next)) sum += penalty->score;
      if (const auto* scored = std::get_if<event::Score>(&next)) {
        ASSERT_EQ(std::exchange(sum, 0), scored->score);
      }
    }
  });
}

TEST(Trials, ReachEveryPhaseReshuffleAndKindOfEvent) {
  std::map<int32_t, std::set<int32_t>> seen{{CARDGOLF_NAMES_EVENT, {CARDGOLF_EVENT_UNDO}}};
  for_each_position([&](Trial& trial) {
    seen[CARDGOLF_NAMES_PHASE].insert(c_view(trial.game()).phase);
    if (!trial.game().is_over()) return;
    for (const cardgolf_event& event : c_events(trial.game(), referee)) {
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
}  // namespace cardgolf::api
