// What cardgolf.hpp adds to the C calls: results, ownership, and typed views and events.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "heap.hpp"
#include "trial.hpp"

namespace cardgolf::api {
namespace {

static_assert(std::is_copy_constructible_v<Rules> && !std::is_copy_constructible_v<Game>);
static_assert(!std::is_constructible_v<bool, Result<bool>>, "it would be taken for the value");
static_assert(std::is_same_v<decltype(*Result<Ids>(Ids())), Ids>, "a loop over it must not dangle");

Game nine_holes() {
  return *Game::make(*Rules::make(R"({"game": "play_nine", "first_dealer": 1})"), 7);
}

TEST(Wrapper, CallsEveryFunctionOrOneThatDoesItsJob) {
  const std::string wrapper =
      read_file("include/cardgolf.hpp") + read_file("include/cardgolf_types.hpp");
  std::set<std::string> left_out;
  for (const std::string& function : declared_functions()) {
    const auto is_used = [&](const char* next) { return contains(wrapper, function + next); };
    if (std::ranges::none_of(std::array{",", ")", ">", "(handle", "(int", "(CARDGOLF", "();"},
                             is_used)) {
      left_out.insert(function);
    }
  }
  EXPECT_EQ(left_out, std::set<std::string>{"cardgolf_game_view_json"});
  EXPECT_EQ(version(), CARDGOLF_VERSION);
}

TEST(Wrapper, AFailureHasACodeAndAMessageAndNoValue) {
  const Result<Rules> refused = Rules::make(R"({"game": "play_nine", "players": 1})");
  EXPECT_FALSE(refused);
  EXPECT_EQ(refused.code(), Code::bad_input);
  EXPECT_PRED2(contains, refused.message(), "players");
  EXPECT_THROW(*refused, std::runtime_error);
  EXPECT_EQ(Rules::make({}).code(), Code::bad_input);
  EXPECT_EQ(nine_holes().view(2).message(), "invalid_argument");
}

TEST(Wrapper, AMoveAsTextIsRefusedAsItsIdWouldBe) {
  Game game = nine_holes();
  EXPECT_EQ(game.apply_as(1, "putt").code(), Code::not_your_turn);
  EXPECT_EQ(game.apply_as(0, "putt").code(), Code::unknown_move);
  EXPECT_EQ(game.apply_as(0, "card 4").code(), game.apply_as(0, move_id(game, "card 4")).code());
  EXPECT_TRUE(game.apply_as(0, " Flip A1"));
  EXPECT_EQ(game.apply_as(0, "flip a1").message(), "Player 1's card at a1 is already face up.");
}

TEST(Wrapper, FreesEachHandleOnce) {
  const auto use = [] {
    Game game = nine_holes();
    const Rules rules = game.rules();
    game = *Game::make(rules);
    Bot bot = *Bot::make(rules, Level::easy);
    *bot.playout(game, Until::hole_end);
    *Batch::make(rules, std::vector<uint64_t>{1});
    *Scorecard::make(rules);
    *Phrases::make("{}");
    *Verifier::make();
  };
  use();  // The library may make its tables at the first call.
  const std::int64_t before = heap::live_blocks();
  use();
  EXPECT_EQ(heap::live_blocks(), before);
}

/// Typed fields as the numbers of a JSON view.
template <class Value>
Ids flat(const Value& value) {
  if constexpr (requires { value.has_value(); }) {
    return value ? flat(*value) : Ids{none};
  } else if constexpr (requires { value.size(); }) {
    Ids all;
    for (const auto& item : value) std::ranges::copy(flat(item), std::back_inserter(all));
    return all;
  } else {
    return {static_cast<int32_t>(value)};
  }
}

TEST(Wrapper, TypedViewsHaveNoPaddingAndNoMarkers) {
  for_each_position([](Trial& trial) {
    if (HasFailure() || trial.below(8) != 0) return;
    const int viewer = trial.any_viewer();
    const json::Value parsed = json::parse(*trial.game().view_json(viewer));
    const auto expect = [&](const char* key, const auto& typed, int32_t names = -1) {
      EXPECT_EQ(flat(typed), numbers(json::Node(parsed).at(key), names)) << key;
    };
    const View view = *trial.game().view(viewer);
    expect("scores", view.scores);
    expect("winners", view.winners);
    expect("phase", view.phase, CARDGOLF_NAMES_PHASE);
    if (const Result<GridView> grid = trial.game().grid_view(viewer)) {
      expect("grids", grid->grids);
      expect("drawn", grid->drawn);
      expect("unseen", grid->unseen);
      expect("playoff_scores", grid->playoff_scores);
    } else {
      const GolfGoView table = *trial.game().golf_go_view(viewer);
      expect("lies", table.lies, CARDGOLF_NAMES_LIE);
      expect("table", table.table, CARDGOLF_NAMES_LIE);
      expect("discards", table.discards, CARDGOLF_NAMES_IMPACT);
    }
  });
}

TEST(Wrapper, EachEventHasTheTypeOfItsKindAndOneSentence) {
  for_each_trial([](Trial& trial) {
    while (trial.step()) continue;
    const std::vector<Event> typed = *trial.game().events(0);
    const std::vector<cardgolf_event> raw = c_events(trial.game(), 0);
    ASSERT_TRUE(std::ranges::equal(typed, raw, [](const Event& one, const cardgolf_event& other) {
      return static_cast<int>(one.index()) == other.kind;
    }));
    ASSERT_EQ(trial.game().events_text(0)->size(), typed.size());
  });
  EXPECT_EQ(detail::typed(cardgolf_event{3, 999, 0, 0, 0, 0, 0, 0, 0}),
            Event(event::Unknown{3, 999}));
}

TEST(Wrapper, AnEventHasNamedFieldsAndNoCardThatIsHidden) {
  Game game = nine_holes();
  play(game, {"flip a1", "flip b1", "flip a1", "flip b1"});
  const int since = *game.event_count();
  play(game, {"draw"});
  const event::CardMoved drawn{.sequence = since, .seat = 0, .from = Zone::stock, .to = Zone::hand};
  EXPECT_EQ(game.events(1, since)->front(), Event(drawn));
  const std::vector<Event> own = *game.events(0, since);
  EXPECT_EQ(std::get<event::CardMoved>(own[0]).card, game.grid_view(0)->drawn.value());
  EXPECT_EQ(own[1], Event(event::Turn{since + 1, 0, Phase::holding, game.legal_moves()}));
}

TEST(Wrapper, SentencesTakeAHostsPhrases) {
  Game game = nine_holes();
  *game.set_name(0, "Ann");
  const int since = *game.event_count();
  play(game, {"flip a1"});
  const Phrases own =
      *Phrases::make(R"({"event.flip": "{player}: {slot}", "reason.makes_pair": "Paar"})");
  EXPECT_EQ(game.events_text(1, since, own)->front(), "Ann: a1");
  EXPECT_EQ(*reason_text(Reason::makes_pair, own), "Paar");
  EXPECT_EQ(json::escape(*reason_text(Reason::makes_pair)),
            member(Phrases().to_json(), "reason.makes_pair"));
}

TEST(Wrapper, KeepsScore) {
  Scorecard card = *Scorecard::make(*Rules::make(R"({"game": "play_nine", "holes": 2})"));
  *card.set_name(0, "Ann");
  *card.set_name(1, "Bo");
  *card.enter("4+7+12");
  *card.enter("5");
  *card.fix(0, 1, "6");
  EXPECT_EQ(card.set_name(1, "Ann").code(), Code::bad_input);
  EXPECT_EQ(*card.join("Cy"), 2);
  *card.set_start(2, 10);
  EXPECT_EQ(member(*Scorecard::load(*card.save())->standing(), "totals"), "[23,6,10]");
  *card.undo();
  EXPECT_EQ(member(*card.standing(), "totals"), "[23,6,23]");
}

}  // namespace
}  // namespace cardgolf::api
