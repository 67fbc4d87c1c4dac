// The input is a sequence of C calls on three games and a batch, with any arguments.
#include <algorithm>

#include "checks.hpp"

namespace {

using namespace api;

const std::array<Rules, 6>& all_rules() {
  static const std::array all{
      rules(R"({"game": "play_nine", "players": 3, "holes": 2, "turn_limit": 30})"),
      rules(R"({"game": "six_card_golf", "players": 4, "holes": 1, "ties": "playoff"})"),
      rules(R"({"game": "golf_go", "players": 4, "holes": 4, "impact_draw": "one"})"),
      rules(R"({"game": "golf_go", "players": 1, "holes": 2})"),
      rules(R"({"game": "play_nine", "players": 4, "holes": 2, "tee_off": "any_order",
                "opening_discard": false, "flip_as_turn": true, "turn_limit": 9})"),
      rules(R"({"game": "six_card_golf", "players": 6, "holes": 2, "decks": 1, "jokers": 2,
                "tee_off": "first_turn", "ties": "playoff"})")};
  return all;
}

class Caller {
 public:
  explicit Caller(std::string_view input)
      : input_(input), rules_(all_rules()[byte() % all_rules().size()]) {
    for (Game& game : games_) game = start(rules_, byte(), byte() % 4);
    const std::array<uint64_t, batch_size> seeds{1, 2};
    batch_ = Batch(get<cardgolf_batch*>(cardgolf_batch_new, rules_, seeds.data(), batch_size,
                                        byte(), 1, batch_flags[byte() % batch_flags.size()]));
  }

  void run() {
    while (!input_.empty()) {
      Game& game = any_game();
      const uint64_t before = hash(game);
      const int32_t moves_before = cardgolf_game_moves(game, nullptr, 0);
      const int32_t result = byte() % 4 == 0 ? read(game) : change(game);
      fuzz::require(result != CARDGOLF_SYSTEM_FAILURE, "every failure has its own status");
      fuzz::require(!is_error(result) || (hash(game) == before &&
                                          cardgolf_game_moves(game, nullptr, 0) == moves_before),
                    "a call that fails changes nothing");
    }
    const Game& game = games_[0];
    fuzz::check_views(game);
    if ((cardgolf_game_flags(game) & no_history) == 0) fuzz::check_save(game);
  }

 private:
  static constexpr int batch_size = 2;
  static constexpr std::array<uint32_t, 4> batch_flags{
      0, CARDGOLF_AUTO_RESET, CARDGOLF_ROTATE_SEATS, CARDGOLF_AUTO_RESET | CARDGOLF_ROTATE_SEATS};

  uint8_t byte() {
    if (input_.empty()) return 0;
    const auto value = static_cast<uint8_t>(input_.front());
    input_.remove_prefix(1);
    return value;
  }
  /// Mostly near the range of seats, holes and flags.
  int32_t number() {
    const int value = byte();
    if (value >= 254) return value == 254 ? INT32_MIN : INT32_MAX;
    return (value % 12) - 5;
  }
  Game& any_game() { return games_[byte() % games_.size()]; }

  /// One of the quick bots.
  Bot any_bot() {
    Bot made = bot(rules_, byte() % 3);
    if (byte() % 8 == 0) cardgolf_bot_set_skill(made, byte() - 128);
    return made;
  }

  int32_t change(Game& game) {
    switch (byte() % 16) {
      case 0:
        return cardgolf_game_apply(game, byte() - 8);
      case 1:
        return cardgolf_game_undo(game);
      case 2:
        return cardgolf_game_copy(game, any_game());
      case 3:
        return cardgolf_game_sample(game, any_game(), number(), byte());
      case 4:
        return cardgolf_game_playout(game, number(), byte());
      case 5:
        return cardgolf_game_reset(game, byte());
      case 6:
        return replace(game);
      case 7:
        return label(game);
      case 8:
        return step_batch(game);
      case 9:
        return cardgolf_game_apply_as(game, number(), byte() - 8);
      case 10:
        return cardgolf_game_retire(game, number());
      case 11:
        return cardgolf_bot_playout(any_bot(), game, number());
      case 12:
        return use_batch();
      default:
        for (int steps = byte() % 32; steps >= 0 && !is_over(game); --steps) {
          const Ids choices = legal(game);
          apply(game, choices[(choices.size() - 1) - (byte() % choices.size())]);
        }
        return CARDGOLF_OK;
    }
  }

  int32_t replace(Game& game) {
    const Game& source = any_game();
    cardgolf_game* out = nullptr;
    int32_t result = CARDGOLF_OK;
    if (const int way = byte() % 7; way == 0) {
      result = cardgolf_game_new(all_rules()[byte() % all_rules().size()], byte(), number(), &out);
    } else if (way == 1) {
      result = cardgolf_game_from_view(view_json(source, 0).c_str(), -1, byte(), number(), &out,
                                       nullptr, 0);
    } else if (way == 2 && (cardgolf_game_flags(source) & no_history) == 0) {
      result = cardgolf_game_load(save(source).c_str(), -1, number(), &out, nullptr, 0);
    } else if (way == 3 && (cardgolf_game_flags(source) & no_history) == 0) {
      result =
          cardgolf_game_load_at(save(source).c_str(), -1, byte() - 1, number(), &out, nullptr, 0);
    } else if (way == 4) {
      const GameKey key{byte()};
      result = cardgolf_game_new_keyed(rules_, key.data(), number(), &out);
    } else if (way == 5) {
      result = cardgolf_game_load(stacked_record().c_str(), -1, number(), &out, nullptr, 0);
    } else {
      result = cardgolf_game_clone(source, number(), &out);
    }
    if (out != nullptr) game = Game(out);
    return result;
  }

  /// A list of cards, with some left unnamed.
  std::string cards() {
    std::string list;
    for (int count = byte() % 7; count > 0; --count) {
      const int card = byte() % 16;
      list += (card > 0 && card < 13 ? std::to_string(card) : "null") + (count > 1 ? "," : "");
    }
    return "[" + list + "]";
  }

  std::string stacked_record() {
    std::string deal = R"({"grids": [)" + cards();
    deal += "," + cards();
    deal += R"(], "stock": )" + cards();
    deal += R"(, "restocks": [)" + cards() + "]}";
    return R"({"format": 1, "seed": "1", "moves": [], "rules": )" +
           text(cardgolf_rules_json, rules_) + R"(, "deals": [)" + deal + "," + deal + "]}";
  }

  int32_t label(Game& game) {
    const int32_t seat = number();
    const std::size_t count = byte() % 16;
    const std::string_view words = input_.substr(0, count);
    input_.remove_prefix(words.size());
    if (seat >= 0) return cardgolf_game_set_name(game, seat, words.data(), length(words));
    return cardgolf_game_set_meta(game, words.data(), length(words), nullptr, 0);
  }

  int32_t step_batch(Game& game) {
    std::array<int32_t, batch_size> choices{byte() % 28, byte() % 28};
    const bool by_bot = byte() % 2 == 0;
    if (by_bot) cardgolf_batch_choose(batch_, any_bot(), choices.data(), batch_size);
    std::vector<int16_t> observations(batch_size * info(rules_).observation_size);
    std::vector<uint8_t> masks(batch_size * info(rules_).decision_count);
    cardgolf_batch_buffers buffers{};
    buffers.size = sizeof buffers;
    buffers.count = batch_size;
    buffers.observations = observations.data();
    buffers.masks = masks.data();
    const int32_t result =
        cardgolf_batch_step(batch_, choices.data(), batch_size, &buffers, nullptr);
    fuzz::require(!by_bot || result == CARDGOLF_OK, "a batch accepts the moves of a bot");
    return cardgolf_batch_copy_game(batch_, number(), game);
  }

  /// The result of a call that fills `width` items for each game of the batch.
  template <class Item, class Call>
  int32_t fill_rows(Call call, std::size_t width) {
    std::vector<Item> rows(batch_size * width);
    return call(batch_, rows.data(), batch_size);
  }

  int32_t use_batch() {
    const cardgolf_rules_info sizes = info(rules_);
    const std::array<uint64_t, batch_size> seeds{byte(), byte()};
    const std::array<uint8_t, batch_size> marked{byte(), 0};
    switch (byte() % 8) {
      case 0:
        return cardgolf_batch_reset_where(batch_, seeds.data(), marked.data(), batch_size);
      case 1:
        return fill_rows<int32_t>(cardgolf_batch_last_seats, 1);
      case 2:
        return fill_rows<int16_t>(cardgolf_batch_observe_all,
                                  std::size_t(sizes.players) * sizes.observation_size);
      case 3:
        return fill_rows<float>(cardgolf_batch_advise, sizes.decision_count);
      case 4:
        return cardgolf_batch_set_opponent(batch_, number(), nullptr);
      default:
        return cardgolf_batch_set_opponent(batch_, number(), any_bot());
    }
  }

  /// A buffer of exactly its capacity, so that the sanitizer sees a write past it.
  template <class Item, class Call, class... Arguments>
  int32_t fill(Call call, const Arguments&... arguments) {
    std::vector<Item> buffer(byte());
    return call(arguments..., buffer.data(), length(buffer));
  }

  /// Takes a cursor from any game to this one.
  int32_t follow_cursor(const Game& game) {
    const Game& source = any_game();
    const int32_t viewer = number();
    uint64_t cursor = byte();
    const bool own =
        cardgolf_game_cursor(source, viewer, &cursor) == CARDGOLF_OK && &source == &game;
    const int32_t since = cardgolf_game_check_cursor(game, viewer, cursor);
    fuzz::require(!own || since == cardgolf_game_event_count(game), "a new cursor is at the end");
    return since;
  }

  int32_t read(const Game& game) {
    int32_t score = 0;
    cardgolf_analysis analysis{};
    analysis.size = sizeof analysis;
    switch (byte() % 19) {
      case 0:
        return fill<cardgolf_event>(cardgolf_game_events, game, number(), byte());
      case 1:
        return fill<char>(cardgolf_game_events_json, game, number(),
                          cardgolf_game_event_count(game) - byte());
      case 2:
        return fill<char>(cardgolf_game_view_text, game, number());
      case 3:
        return fill<char>(cardgolf_game_explain, game, byte() - 8);
      case 4:
        return fill<int16_t>(cardgolf_game_observation, game, number());
      case 5:
        return fill<int32_t>(cardgolf_game_moves, game);
      case 6:
        return fill<char>(cardgolf_game_name, game, number());
      case 7:
        return fill<char>(cardgolf_game_meta, game);
      case 8:
        return cardgolf_game_hole_score(game, number(), number(), &score);
      case 9:
        return cardgolf_game_chance_weight(game, byte() - 8);
      case 10:
        return cardgolf_bot_choose(any_bot(), game);
      case 11:
        return fill<int32_t>(cardgolf_game_movers, game);
      case 12:
        return fill<char>(cardgolf_game_check_as, game, number(), byte() - 8);
      case 13:
        return cardgolf_game_undo_hides_card(game, number());
      case 14:
        return fill<char>(cardgolf_game_view_json_with, game, number(), byte() % 4);
      case 15:
        return follow_cursor(game);
      case 16:
        return fill<char>(cardgolf_game_events_json_with, game, number(), byte(), byte() % 4);
      case 17:
        return cardgolf_bot_analyze(any_bot(), game, byte() % 4, &analysis);
      default:
        fuzz::check_views(game);
        return CARDGOLF_OK;
    }
  }

  std::string_view input_;
  const cardgolf_rules* rules_;
  std::array<Game, 3> games_;
  Batch batch_;
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, std::size_t size) {
  Caller(fuzz::as_text(data, size)).run();
  return 0;
}
