#include "trial.hpp"

#include <algorithm>

#include "../house_rules.hpp"

namespace api {
namespace {

using cardgolf::join;
using cardgolf::Random;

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
int32_t stalling_move(const cardgolf_rules* rules, const cardgolf_grid_view& table) {
  const std::span grid = table.grids[table.active];
  const auto up = std::ranges::find_if(grid, [](int card) { return card != CARDGOLF_HIDDEN; });
  if (table.drawn == CARDGOLF_NONE) return cardgolf_rules_parse_move(rules, "draw", -1);
  return cardgolf_rules_find_move(rules, CARDGOLF_MOVE_SWAP,
                                  static_cast<int32_t>(up - grid.begin()), CARDGOLF_NONE);
}

}  // namespace

Trial::Trial(int number)
    : style_(static_cast<Style>(number % 4)),
      flags_(number % 8 < 4 ? 0 : manual),
      moves_(number),
      spare_(number, 1) {
  rules_ = api::rules(number < printed_trial_count ? printed_rules(number) : house_rules(number));
  uint64_t seed = spare_.next();
  for (; style_ == Style::playoff; ++seed) {
    for (begin(seed); step();) continue;
    if (grid_view(game_).playoff_holes > 0) break;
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
          "7": 0, "8": 0, "9": 0, "10": 0, "J": 0, "Q": 1}})"};
  const int n = number - printed_trial_count;
  style_ = Style::house;
  flags_ = n % 4 == 3 ? manual : 0;
  keyed_ = n % 4 < 2;
  retiring_ = n % 5 != 4;
  if (n < length(fixed)) return fixed[n];
  return cardgolf::test::random_house_rules(spare_, cardgolf_name(CARDGOLF_NAMES_GAME, n % 3), 2);
}

void Trial::begin(uint64_t seed) {
  game_ = keyed_ ? start_keyed(rules_, key_from(seed), flags_) : start(rules_, seed, flags_);
  moves_ = Random(seed);
}

int32_t Trial::choose() {
  const Ids choices = legal(game_);
  const int32_t phase = view(game_).phase;
  if (style_ == Style::stalling &&
      (phase == CARDGOLF_PHASE_TURN || phase == CARDGOLF_PHASE_HOLDING)) {
    const cardgolf_grid_view table = grid_view(game_);
    if (table.restocked == 0) return stalling_move(rules_, table);
  }
  // The last moves of Golf-Go are the Impact plays.
  if (phase == CARDGOLF_PHASE_SHOT && moves_.below(2) == 0) return choices.back();
  return choices[moves_.below(length(choices))];
}

Action Trial::choose_at_house() {
  const Ids seats = movers(game_);
  if (seats.empty()) return {choose()};
  if (retiring_ && moves_.below(is_golf_go(game_) ? 20 : 40) == 0) {
    const int32_t seat = moves_.below(2) == 0 ? seats[0] : moves_.below(info(rules_).players);
    if (std::ranges::count(view(game_).retired, seat) == 0) return {none, seat};
  }
  const int32_t seat = seats[moves_.below(length(seats))];
  const cardgolf_view own = view(game_, seat);
  // Drawing is one move among many, and is needed to empty a stock.
  const int32_t draw = cardgolf_rules_parse_move(rules_, "draw", -1);
  if (std::ranges::count(own.legal, draw) > 0 && moves_.below(2) == 0) return {draw, seat};
  return {own.legal[moves_.below(own.legal_count)], seat};
}

bool Trial::step() {
  if (is_over(game_)) return false;
  last_move_ = style_ == Style::house ? choose_at_house() : Action{choose()};
  apply(game_, last_move_);
  return true;
}

}  // namespace api
