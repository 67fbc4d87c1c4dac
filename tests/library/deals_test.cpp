// A record's deals stay with its game: they hold a caller to their cards, or deal them.
#include <gtest/gtest.h>

#include <algorithm>

#include "../house_rules.hpp"
#include "trial.hpp"

namespace cardgolf::api {
namespace {

constexpr const char* two_holes = R"({"game": "play_nine", "holes": 2, "first_dealer": 1})";
constexpr std::string_view seeded = R"("seed": "5",)";

std::string stacked(std::string_view options, std::string_view deals, std::string_view more = "",
                    std::string_view moves = "") {
  return format(R"({{"format": 1, "rules": {}, "deals": [{}], {} "moves": [{}]}})", options, deals,
                more, moves);
}

/// A real shuffle, in which `none` stands for a card that is left unnamed.
struct Shuffle {
  Shuffle(const Rules& rules, Random& random) : sizes(rules.info()) {
    const GridView fresh = *Game::make(rules, 0, manual)->grid_view(referee);
    for (int rank = 0; rank < length(sizes.rank_numbers); ++rank) {
      for (int copy = 0; copy < fresh.unseen[rank]; ++copy) {
        cards.insert(cards.begin() + random.below(length(cards) + 1), sizes.rank_numbers[rank]);
      }
    }
    has_discard = !contains(rules.to_json(), "opening_discard");
  }

  [[nodiscard]] int under(int seat, int slot) const {
    return cards[(seat * sizes.slot_count) + slot];
  }
  /// Counted from the opening discard, if there is one.
  [[nodiscard]] int drawn(int count) const {
    const int place = (sizes.players * sizes.slot_count) + count;
    return place < length(cards) ? cards[place] : none;
  }

  [[nodiscard]] std::string json() const {
    auto next = cards.begin();
    const auto take = [&](std::ptrdiff_t count) {
      std::vector<std::string> items(count);
      for (std::string& item : items) item = *next++ == none ? "null" : std::to_string(next[-1]);
      return join(items, ",");
    };
    std::vector<std::string> grids(sizes.players);
    for (std::string& grid : grids) grid = "[" + take(sizes.slot_count) + "]";
    const std::string discard = has_discard ? R"("discard":)" + take(1) + "," : "";
    return format(R"({{"grids":[{}],{}"stock":[{}]}})", join(grids, ","), discard,
                  take(cards.end() - next));
  }

  RulesInfo sizes;
  Ids cards;
  bool has_discard;
};

/// A whole deck with a 4 under seat 0's b1.
std::string whole_deck() {
  Random random(1);
  Shuffle deck(*Rules::make(two_holes), random);
  std::iter_swap(deck.cards.begin() + 1, std::ranges::find(deck.cards, 4));
  return deck.json();
}

TEST(Deals, HoldTheCallerToTheirCardsInEveryCopy) {
  Game loaded = *Game::load(stacked(two_holes, whole_deck()), manual);
  play(loaded, {"flip b1", "card 4"});
  *loaded.undo();
  Game into = *Game::make(*Rules::make(two_holes), 1, manual | no_history);
  *into.copy_from(loaded);
  for (Game& game :
       std::array{*loaded.clone(), *into.clone(), *Game::load(*loaded.save(), manual)}) {
    const int32_t four = move_id(game, "card 4");
    const int32_t twelve = move_id(game, "card 12");
    EXPECT_EQ(game.legal_moves(), Ids{four});
    EXPECT_GT(*game.chance_weight(four), 0);
    EXPECT_EQ(*game.chance_weight(twelve), 0);
    const Error error = game.refusal(twelve).value_or(Error());
    EXPECT_EQ(error.code, Code::wrong_card);
    EXPECT_EQ(error.message, R"(The deals give "card 4" here, not "card 12".)");
    EXPECT_EQ(game.apply(twelve).code(), Code::wrong_card);
    EXPECT_EQ(game.apply(four).code(), Code::ok);
  }
  EXPECT_EQ(member(*loaded.save(), "deals"), "[" + whole_deck() + "]");
}

TEST(Deals, AllowAnyCardPastTheirEndAndInASampleOrANewGame) {
  Game game = *Game::load(stacked(two_holes, whole_deck()), manual);
  play(game, {"flip b1"});
  EXPECT_EQ(length(sample(game, referee, 1, manual).legal_moves()), 14);
  *game.playout(Until::hole_end, 1);
  EXPECT_EQ(length(game.legal_moves()), 14);
  *game.playout(Until::game_end, 1);
  EXPECT_EQ(*Game::load(*game.save(), manual)->save(), *game.save());
  *game.reset(1);
  EXPECT_FALSE(contains(*game.save(), "deals"));
}

TEST(Deals, NeedASeedToDealOrToLeaveCardsOut) {
  const std::string some = R"({"grids": [[null, 4]], "stock": [7]})";
  EXPECT_EQ(Game::load(stacked(two_holes, whole_deck())).code(), Code::seed_needed);
  EXPECT_EQ(Game::load(stacked(two_holes, some), manual).code(), Code::bad_input);
  Game game = *Game::load(stacked(two_holes, some, seeded));
  play(game, {"flip a1", "flip b1", "flip a1", "flip b1", "draw"});
  EXPECT_EQ(game.grid_view(referee)->grids[0][1], 4);
  EXPECT_EQ(game.grid_view(referee)->drawn, 7);
  EXPECT_EQ(member(*game.save(), "deals"), R"([{"grids":[[null,4]],"stock":[7]}])");
}

TEST(Deals, TheManualsTutorialDealsWhatItSays) {
  Game game = *Game::load(read_file("examples/embedding/tutorial.json"));
  play(game, {"flip a1", "flip a2", "flip a1", "flip b1", "draw"});
  const GridView table = *game.grid_view(referee);
  EXPECT_EQ((Ids{*table.grids[0][0], *table.grids[0][4], *table.top, *table.drawn}),
            (Ids{4, 4, 12, -5}));
}

TEST(Deals, APeekReadsTheDealtCardAndALaidCardReplacesIt) {
  const char* options = R"({"game": "four_card_golf", "holes": 1, "first_dealer": 1})";
  const char* deal = R"({"grids": [[1, 2, 3, 4], [5, 6, 7, 8]], "discard": 9, "stock": [10, 11]})";
  Game game = *Game::load(stacked(options, deal, seeded));
  play(game, {"peek a2", "peek b2", "peek a2", "peek b2", "draw", "swap a1", "take a2"});
  EXPECT_EQ(member(*game.view_json(referee), "known"), "[[10,null,3,4],[null,null,1,8]]");
  EXPECT_EQ(game.grid_view(0)->top, 7);
  play(game, {"draw", "swap a1", "knock", "take b1"});
  EXPECT_EQ(member(*game.view_json(0), "grids"), "[[11,10,3,4],[5,6,1,8]]");
  EXPECT_EQ(game.grid_view(0)->top, 2);
}

TEST(Deals, ThatNameNothingLeaveTheSeedsGameAsItIs) {
  EXPECT_EQ(future(*Game::load(stacked(two_holes, "{}", seeded))),
            future(*Game::make(*Rules::make(two_holes), 5)));
}

TEST(Deals, KeepANamedCardOutOfOtherPlaces) {
  const std::string aces = R"({"grids": [[], [-5, -5, -5]], "stock": [null, -5], "partial": true})";
  Game game = *Game::load(stacked(two_holes, aces), manual);
  const int32_t ace = move_id(game, "card -5");
  EXPECT_EQ(length(game.legal_moves()), 13);
  EXPECT_EQ(game.apply(ace).code(), Code::wrong_card);
  EXPECT_EQ(Game::load(stacked(two_holes, aces, "", R"("card -5")"), manual).code(),
            Code::wrong_card);
}

TEST(Deals, ThatNoDeckCanMakeAreRefusedAtTheLoadThoughNotYetReached) {
  for (const std::string& deal : std::initializer_list<std::string>{
           R"({"stock": [-5, -5, -5, -5, -5]})", R"({"discard": 13})", R"({"grids": [[], [], []]})",
           R"({"grids": [[1, 1, 1, 1, 2, 2, 2, 2, 3]]})", R"({"restocks": [[13]]})",
           R"({"stock": [)" + repeated("null,", 91) + "1]}",
           replaced(whole_deck(), R"("stock":[)", R"("stock":[1,)")}) {
    EXPECT_EQ(Game::load(stacked(two_holes, "{}," + deal, seeded)).code(), Code::wrong_deck)
        << deal;
  }
}

TEST(Deals, HaveNoDiscardIfTheRulesHaveNone) {
  const std::string options = replaced(two_holes, "}", R"(, "opening_discard": false})");
  const Result<Game> result =
      Game::load(stacked(options, whole_deck(), "", R"("flip a1")"), manual);
  EXPECT_EQ(result.code(), Code::wrong_deck);
  EXPECT_TRUE(contains(result.message(), "no opening discard"));
}

TEST(Deals, ARestockDealsIfItFitsAndIsOtherwiseLeftOutOfTheSave) {
  const char* options = R"({"game": "six_card_golf", "players": 6, "decks": 1, "first_dealer": 0,
                            "tee_off_cards": 0})";
  // Every ace is under a slot, so none can be in a restock.
  const auto restocked = [&](int first) {
    const std::string deal =
        format(R"({{"grids": [[1, 1, 1, 1]], "discard": 9, "restocks": [[{}]]}})", first);
    Game game = *Game::load(stacked(options, deal + R"(, {"discard": 3})", seeded));
    for (int turn = 0; turn < 15; ++turn) play(game, {"draw", "skip"});
    play(game, {"draw"});
    EXPECT_EQ(future(*Game::load(*game.save())), future(game));
    return game;
  };
  EXPECT_EQ(restocked(9).grid_view(referee)->drawn, 9);
  Game game = restocked(1);
  EXPECT_EQ(member(*game.save(), "deals"),
            R"([{"grids":[[1,1,1,1]],"discard":9,"restocks":[]},{"discard":3}])");
  EXPECT_EQ(Game::load(replaced(*game.save(), R"("restocks":[])", R"("restocks":[[1]])")).code(),
            Code::wrong_deck);
  *game.undo();
  EXPECT_TRUE(contains(*game.save(), R"("restocks":[[1]])"));
}

/// Returns how many of the game's cards were named by `decks`.
int expect_named_cards(const Game& game, const std::vector<Shuffle>& decks) {
  int named = 0;
  const auto expect = [&](int card, int expected) {
    if (expected == none) return;
    EXPECT_EQ(card, expected) << *game.save();
    ++named;
  };
  for (const auto& [hole, seat, slot, card] : shown_cards(game)) {
    if (hole < length(decks)) expect(card, decks[hole].under(seat, slot));
  }
  int hole = 0;
  int draws = 0;
  for (const Event& next : *game.events(referee)) {
    if (const auto* deal = std::get_if<event::Deal>(&next)) {
      hole = deal->hole;
      draws = 0;
    }
    const auto* moved = std::get_if<event::CardMoved>(&next);
    if (moved && moved->from == Zone::stock && hole < length(decks)) {
      expect(*moved->card, decks[hole].drawn(draws++));
    }
  }
  return named;
}

/// Plays at random, with retirements and undos, and now and then goes on from a save.
Game played_with_restarts(Game game, Random& random) {
  const GameFlags flags = game.flags();
  while (!game.is_over()) {
    const int roll = random.below(200);
    if (roll == 0) {
      (void)game.retire(random.below(game.rules().info().players));
    } else if (roll < 6) {
      const std::string before = *game.save() + future(game);
      *game.apply(any_move(game, random));
      *game.undo();
      EXPECT_EQ(*game.save() + future(game), before);
    } else if (roll < 12) {
      Game loaded = *Game::load(*game.save(), flags);
      EXPECT_EQ(*loaded.save() + future(loaded), *game.save() + future(game));
      game = std::move(loaded);
    } else {
      // The last legal move is often the draw, which empties the stock.
      *game.apply(roll % 2 == 0 ? game.legal_moves().back() : any_move(game, random));
    }
  }
  return *Game::load(*game.save(), flags);
}

TEST(Deals, PutEachNamedCardInItsPlaceUnderAnyHouseRules) {
  int named = 0;
  for (int number = 0; number < 30; ++number) {
    Random random(number);
    const std::string options = test::random_house_rules(random, grid_game(number));
    const Rules table = *Rules::make(options);
    const int unnamed_in_ten = std::array{0, 3, 9}[number % 3];
    std::vector<Shuffle> decks;
    std::vector<std::string> deals;
    for (int hole = 0; hole < std::min(table.info().holes, 2); ++hole) {
      Shuffle& deck = decks.emplace_back(table, random);
      for (int32_t& card : deck.cards) card = random.below(10) < unnamed_in_ten ? none : card;
      deals.push_back(deck.json());
    }
    const GameFlags flags = number % 4 < 2 ? GameFlags::none : manual;
    const std::string_view seed = flags == manual && unnamed_in_ten == 0 ? "" : seeded;
    SCOPED_TRACE(options);
    Game game = *Game::load(stacked(options, join(deals), seed), flags);
    named += expect_named_cards(played_with_restarts(std::move(game), random), decks);
  }
  EXPECT_GT(named, 500);
}

}  // namespace
}  // namespace cardgolf::api
