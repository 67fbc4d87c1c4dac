#include "trial.hpp"

#include <algorithm>

#include "../house_rules.hpp"

namespace cardgolf::api {
namespace {

const char* one_of(Random& random, std::initializer_list<const char*> words) {
  return words.begin()[random.below(length(words))];
}

/// `count` results of `make()`, apart by commas.
template <class Make>
std::string several(int count, Make make) {
  std::vector<std::string> items;
  while (length(items) < count) items.push_back(make(length(items)));
  return join(items);
}

std::string lie_name(int lie) { return format(R"("{}")", cardgolf_name(CARDGOLF_NAMES_LIE, lie)); }

std::string random_card(Random& random, const Ids& lies) {
  const auto row = [&](int shot) {
    return format(R"("{}": [{}])", cardgolf_name(CARDGOLF_NAMES_SHOT, shot),
                  several(6, [&](int) { return lie_name(random.below(9)); }));
  };
  return several(length(lies),
                 [&](int n) { return format("{}: {{{}}}", lie_name(lies[n]), several(3, row)); });
}

/// Its decks are small and short of good grades, so that they run out.
std::string random_card_set(Random& random) {
  std::array<Ids, 4> lies;
  Ids order;
  for (int lie = 0; lie <= CARDGOLF_LIE_TEE5; ++lie) {
    if (lie != CARDGOLF_LIE_HOLED) lies[random.below(4)].push_back(lie);
    if (lie < CARDGOLF_LIE_HOLED) order.insert(order.begin() + random.below(lie + 1), lie);
  }
  std::string set =
      format(R"({{"order": [{}])", several(8, [&](int n) { return lie_name(order[n]); }));
  set += format(R"(, "shot_grades": [1, 1, 1, 1, 1, {}])", 5 + random.below(16));
  set += format(R"(, "course": [{}])", several(1 + random.below(3), [&](int) {
                  return std::to_string(3 + random.below(3));
                }));
  set += format(R"(, "impact_cards": {{{}}})", several(6, [&](int kind) {
                  return format(R"("{}": {})", cardgolf_name(CARDGOLF_NAMES_IMPACT, kind),
                                random.below(4));
                }));
  const bool has_hard = random.below(2) == 0;
  const auto category = [&](int n) {
    std::string cards = format(R"("normal": {{{}}})", random_card(random, lies[n]));
    if (has_hard) cards += format(R"(, "hard": {{{}}})", random_card(random, lies[n]));
    return format(R"("{}": {{{}}})", cardgolf_name(CARDGOLF_NAMES_CATEGORY, n), cards);
  };
  return set + format(R"(, "outcomes": {{{}}}}})", several(4, category));
}

std::string golf_go_options(Random& random, bool own_cards) {
  std::string options = format(R"("game": "golf_go", "players": {})", 1 + random.below(4));
  options += format(R"(, "holes": {})", 2 + random.below(6));
  options +=
      format(R"(, "impact_draw": "{}")", one_of(random, {"refill", "refill", "one", "none"}));
  if (own_cards) return options + R"(, "cards": )" + random_card_set(random);
  return options + format(R"(, "difficulty": "{}")", one_of(random, {"mixed", "normal", "hard"}));
}

std::string grid_options(Random& random, int holes, int turn_limit) {
  const int players = 2 + random.below(5);
  std::string options =
      format(R"("game": "{}", "players": {}, "holes": {}, "turn_limit": {})",
             one_of(random, {"play_nine", "six_card_golf"}), players, holes, turn_limit);
  if (random.below(3) == 0) options += format(R"(, "first_dealer": {})", random.below(players));
  options += format(R"(, "last_shot": {})", one_of(random, {"true", "false"}));
  return options + format(R"(, "skip": "{}")", one_of(random, {"one_down", "always", "never"}));
}

/// Draws, and swaps with a card that is face up.
Move stalling_move(const Rules& rules, const GridView& table) {
  if (!table.holding) return *rules.parse_move("draw");
  const auto& grid = table.grids[*table.active];
  const auto up = std::ranges::find_if(grid, [](auto card) { return card.has_value(); });
  return *rules.find_move({.kind = MoveKind::swap, .slot = static_cast<int>(up - grid.begin())});
}

}  // namespace

Trial::Trial(int number)
    : style_(static_cast<Style>(number % 4)),
      flags_(number % 8 < 4 ? GameFlags::none : manual),
      moves_(number),
      spare_(number, 1),
      rules_(
          *Rules::make(number < printed_trial_count ? printed_rules(number) : house_rules(number))),
      game_(*Game::make(rules_, 0)) {
  uint64_t seed = spare_.next();
  for (; style_ == Style::playoff; ++seed) {
    for (begin(seed); step();) continue;
    if (!game_.grid_view(referee)->playoff_scores.empty()) break;
  }
  begin(seed);
}

std::string Trial::printed_rules(int number) {
  std::string options;
  if (style_ == Style::golf_go ||
      (style_ == Style::stalling && number >= printed_trial_count / 2)) {
    style_ = Style::golf_go;
    options = golf_go_options(spare_, number % 3 != 0);
  } else if (style_ == Style::playoff) {
    options = grid_options(spare_, 1, 2) + R"(, "ties": "playoff")";
  } else {
    options = grid_options(spare_, style_ == Style::plain ? 1 + (number % 3) : 1, 0);
  }
  return "{" + options + "}";
}

/// The first few are fixed, for what random rules seldom reach.
std::string Trial::house_rules(int number) {
  static constexpr std::array fixed{
      R"({"game": "six_card_golf", "players": 6, "holes": 3, "decks": 1, "restock": false,
          "tee_off_cards": 0, "flip_after_discard": false})",
      R"({"game": "play_nine", "players": 5, "holes": 4, "tee_off": "any_order", "turn_limit": 1,
          "opening_discard": false})",
      R"({"game": "golf_go", "players": 4, "holes": 5})",
      R"({"game": "six_card_golf", "players": 5, "holes": 1, "turn_limit": 1, "ties": "playoff",
          "tee_off": "any_order", "strokes": {"A": 0, "2": 0, "3": 0, "4": 0, "5": 0, "6": 0,
          "7": 0, "8": 0, "9": 0, "10": 0, "J": 0, "Q": 1}})",
      R"({"game": "four_card_golf", "players": 3, "holes": 2, "out_penalty": 10, "target": 999})",
      R"({"game": "eight_card_golf", "players": 8, "holes": 1, "turn_limit": 3,
          "matches": "pairs"})",
      R"({"game": "nine_card_golf", "players": 3, "holes": 2, "matches": "lines", "peek": true,
          "tee_off_slots": "one_per_row", "knock": true, "out_penalty": 50})",
      R"({"game": "four_card_golf", "holes": 1, "tee_off": "first_turn", "matches": "pairs"})"};
  /// Their stocks are short, and are remade while secret cards lie face down.
  static constexpr std::array restocking{
      R"({"game": "four_card_golf", "players": 8, "holes": 1})",
      R"({"game": "six_card_golf", "players": 7, "holes": 1, "decks": 1, "lay_face_down": true})",
      R"({"game": "nine_card_golf", "players": 4, "holes": 1, "decks": 1, "peek": true,
          "lay_face_down": true, "knock": true, "tee_off": "any_order"})",
      R"({"game": "eight_card_golf", "players": 5, "holes": 1, "decks": 1, "peek": true,
          "lay_face_down": true})"};
  const int n = number - printed_trial_count;
  style_ = Style::house;
  flags_ = n % 4 == 3 ? manual : GameFlags::none;
  keyed_ = n % 4 < 2;
  retiring_ = n % 5 != 4;
  if (n < length(fixed)) return fixed[n];
  if (n >= length(fixed) + length(restocking)) {
    return test::random_house_rules(spare_, any_game(n), 2);
  }
  draws_to_wait_for_ = 45;
  return restocking[n - length(fixed)];
}

void Trial::begin(uint64_t seed) {
  game_ = keyed_ ? *Game::keyed(rules_, key_from(seed), flags_) : *Game::make(rules_, seed, flags_);
  moves_ = Random(seed);
}

int32_t Trial::choose() {
  const Ids choices = game_.legal_moves();
  const Phase phase = game_.view(referee)->phase;
  if (style_ == Style::stalling && (phase == Phase::turn || phase == Phase::holding)) {
    const GridView table = *game_.grid_view(referee);
    if (!table.restocked) return stalling_move(rules_, table);
  }
  // The last moves of Golf-Go are the Impact plays.
  if (phase == Phase::shot && moves_.below(2) == 0) return choices.back();
  return choices[moves_.below(length(choices))];
}

/// Draws and then swaps, or now and then takes the discard.
Move Trial::dawdle(const Ids& legal) {
  const Move draw = *rules_.parse_move("draw");
  if (std::ranges::count(legal, draw) == 0 || moves_.below(8) == 0) {
    return legal[moves_.below(rules_.info().slot_count)];
  }
  --draws_to_wait_for_;
  return draw;
}

Step Trial::choose_at_house() {
  const Ids seats = game_.movers();
  if (seats.empty()) return {chance, choose()};
  if (retiring_ && moves_.below(is_golf_go(game_) ? 20 : 40 + draws_to_wait_for_) == 0) {
    const int32_t seat = moves_.below(2) == 0 ? seats[0] : moves_.below(rules_.info().players);
    if (std::ranges::count(game_.view(referee)->retired, seat) == 0) return {seat, std::nullopt};
  }
  const int32_t seat = seats[moves_.below(length(seats))];
  const View own = *game_.view(seat);
  if (draws_to_wait_for_ > 0 && own.phase != Phase::tee_off) return {seat, dawdle(own.legal)};
  // Drawing is one move among many, and is needed to empty a stock.
  const Result<Move> draw = rules_.parse_move("draw");
  if (draw && std::ranges::count(own.legal, *draw) > 0 && moves_.below(2) == 0) {
    return {seat, *draw};
  }
  return {seat, own.legal[moves_.below(length(own.legal))]};
}

bool Trial::step() {
  if (game_.is_over()) return false;
  last_move_ = style_ == Style::house ? choose_at_house() : Step{game_.to_move(), choose()};
  *replay(game_, last_move_);
  return true;
}

}  // namespace cardgolf::api
