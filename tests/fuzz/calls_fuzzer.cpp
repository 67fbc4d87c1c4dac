// The input is a sequence of C calls on three games, a batch and a scorecard, with any arguments.
#include <algorithm>

#include "checks.hpp"

namespace {

using namespace cardgolf::api;

const std::array<Rules, 9>& all_rules() {
  static const std::array all{
      *Rules::make(R"({"game": "play_nine", "players": 3, "holes": 2, "turn_limit": 30})"),
      *Rules::make(R"({"game": "six_card_golf", "players": 4, "holes": 1, "ties": "playoff"})"),
      *Rules::make(R"({"game": "golf_go", "players": 4, "holes": 4, "impact_draw": "one"})"),
      *Rules::make(R"({"game": "golf_go", "players": 1, "holes": 2})"),
      *Rules::make(R"({"game": "play_nine", "players": 4, "holes": 2, "tee_off": "any_order",
                "opening_discard": false, "flip_as_turn": true, "turn_limit": 9})"),
      *Rules::make(R"({"game": "six_card_golf", "players": 6, "holes": 2, "decks": 1, "jokers": 2,
                "tee_off": "first_turn", "ties": "playoff"})"),
      *Rules::make(R"({"game": "four_card_golf", "players": 8, "holes": 2, "out_penalty": 10})"),
      *Rules::make(R"({"game": "eight_card_golf", "players": 3, "holes": 1, "peek": true})"),
      *Rules::make(
          R"({"game": "nine_card_golf", "players": 4, "holes": 1, "decks": 1, "knock": true,
                "lay_face_down": true, "matches": "lines", "tee_off": "any_order"})")};
  return all;
}

class Caller {
 public:
  explicit Caller(std::string_view input)
      : input_(input),
        rules_(all_rules()[byte() % all_rules().size()]),
        games_{new_game(), new_game(), new_game()},
        batch_(new_batch()),
        card_(*Scorecard::make(rules_)) {}

  void run() {
    while (!input_.empty()) {
      Game& game = any_game();
      const uint64_t before = *game.hash(referee);
      const int32_t moves_before = cardgolf_game_moves(game.handle(), nullptr, 0);
      const int32_t result = byte() % 4 == 0 ? read(game) : change(game);
      fuzz::require(result != CARDGOLF_SYSTEM_FAILURE, "every failure has its own status");
      fuzz::require(
          !is_error(result) || (*game.hash(referee) == before &&
                                cardgolf_game_moves(game.handle(), nullptr, 0) == moves_before),
          "a call that fails changes nothing");
    }
    fuzz::require(*Scorecard::load(*card_.save())->standing() == *card_.standing(),
                  "a scorecard loads");
    const Game& game = games_[0];
    fuzz::check_views(game);
    if (!has(game.flags(), no_history)) fuzz::check_save(game);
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
    return (value % 14) - 5;
  }
  Game& any_game() { return games_[byte() % games_.size()]; }

  Game new_game() {
    const uint64_t seed = byte();
    return *Game::make(rules_, seed, GameFlags(byte() % 4));
  }
  Batch new_batch() {
    const auto flags = BatchFlags(batch_flags[byte() % batch_flags.size()]);
    return *Batch::make(rules_, std::array<uint64_t, batch_size>{1, 2}, flags, byte());
  }
  std::string_view any_text() {
    const std::size_t count = byte() % 16;
    const std::string_view words = input_.substr(0, count);
    input_.remove_prefix(words.size());
    return words;
  }

  /// One of the quick bots.
  Bot any_bot() {
    Bot made = *Bot::make(rules_, Level{byte() % 3}, 1);
    if (byte() % 8 == 0) cardgolf_bot_set_skill(made.handle(), byte() - 128);
    return made;
  }

  int32_t change(Game& game) {
    switch (byte() % 19) {
      case 0:
        return cardgolf_game_apply(game.handle(), byte() - 8);
      case 1:
        return cardgolf_game_undo(game.handle());
      case 2:
        return cardgolf_game_copy(game.handle(), any_game().handle());
      case 3:
        return cardgolf_game_sample(game.handle(), any_game().handle(), number(), byte());
      case 4:
        return cardgolf_game_playout(game.handle(), number(), byte());
      case 5:
        return cardgolf_game_reset(game.handle(), byte());
      case 6:
        return replace(game);
      case 7:
        return label(game);
      case 8:
        return step_batch(game);
      case 9:
        return cardgolf_game_apply_as(game.handle(), number(), byte() - 8);
      case 10:
        return cardgolf_game_retire(game.handle(), number());
      case 11:
        return cardgolf_bot_playout(any_bot().handle(), game.handle(), number());
      case 12:
        return use_batch();
      case 13:
        return cardgolf_game_undo_to(game.handle(), number());
      case 14:
        return static_cast<int32_t>(keep_score().code());
      case 15:
        return start_afresh(game);
      default:
        for (int steps = byte() % 32; steps >= 0 && !game.is_over(); --steps) {
          const Ids choices = game.legal_moves();
          *game.apply(choices[(choices.size() - 1) - (byte() % choices.size())]);
        }
        return CARDGOLF_OK;
    }
  }

  /// A fresh key would make the run unrepeatable, so the game ends up with a seed.
  int32_t start_afresh(Game& game) {
    cardgolf_game* out = nullptr;
    const int32_t result = cardgolf_game_new_fresh(rules_.handle(), number(), &out);
    if (out != nullptr) game = Game(out);
    if (is_error(result)) return result;
    checked(cardgolf_game_reset_fresh(game.handle()));
    return cardgolf_game_reset(game.handle(), byte());
  }

  Result<> keep_score() {
    const int32_t first = number();
    const int32_t second = number();
    const std::string entry = byte() % 2 == 0 ? std::to_string(number()) : std::string(any_text());
    switch (byte() % 14) {
      case 0:
        return card_.fix(first, second, entry);
      case 1:
        return card_.set_par(first, second);
      case 2:
        return card_.set_name(first, entry);
      case 3:
        return card_.set_dealer(first);
      case 4:
        return card_.join(entry).then<std::monostate>([](int) { return std::monostate(); });
      case 5:
        return card_.set_start(first, second);
      case 6:
        return card_.leave(first);
      case 7:
        return card_.again();
      case 8:
        return card_.undo();
      default:
        return card_.enter(entry);
    }
  }

  int32_t replace(Game& game) {
    const Game& source = any_game();
    cardgolf_game* out = nullptr;
    int32_t result = CARDGOLF_OK;
    if (const int way = byte() % 7; way == 0) {
      result = cardgolf_game_new(all_rules()[byte() % all_rules().size()].handle(), byte(),
                                 number(), &out);
    } else if (way == 1) {
      result = cardgolf_game_from_view(source.view_json(0)->c_str(), -1, byte(), number(), &out,
                                       nullptr, 0);
    } else if (way == 2 && !has(source.flags(), no_history)) {
      result = cardgolf_game_load(source.save()->c_str(), -1, number(), &out, nullptr, 0);
    } else if (way == 3 && !has(source.flags(), no_history)) {
      result =
          cardgolf_game_load_at(source.save()->c_str(), -1, byte() - 1, number(), &out, nullptr, 0);
    } else if (way == 4) {
      const Key key{byte()};
      result = cardgolf_game_new_keyed(rules_.handle(), key.data(), number(), &out);
    } else if (way == 5) {
      result = cardgolf_game_load(stacked_record().c_str(), -1, number(), &out, nullptr, 0);
    } else {
      result = cardgolf_game_clone(source.handle(), number(), &out);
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
    return R"({"format": 1, "seed": "1", "moves": [], "rules": )" + rules_.to_json() +
           R"(, "deals": [)" + deal + "," + deal + "]}";
  }

  int32_t label(Game& game) {
    const int32_t seat = number();
    const std::string_view words = any_text();
    if (seat >= 0) return cardgolf_game_set_name(game.handle(), seat, words.data(), length(words));
    return cardgolf_game_set_meta(game.handle(), words.data(), length(words), nullptr, 0);
  }

  int32_t step_batch(Game& game) {
    std::array<int32_t, batch_size> choices{byte() % 28, byte() % 28};
    const bool by_bot = byte() % 2 == 0;
    if (by_bot)
      cardgolf_batch_choose(batch_.handle(), any_bot().handle(), choices.data(), batch_size);
    std::vector<int16_t> observations(batch_size * rules_.info().observation_size);
    std::vector<uint8_t> masks(batch_size * rules_.info().decision_count);
    cardgolf_batch_buffers buffers{};
    buffers.size = sizeof buffers;
    buffers.count = batch_size;
    buffers.observations = observations.data();
    buffers.masks = masks.data();
    const int32_t result =
        cardgolf_batch_step(batch_.handle(), choices.data(), batch_size, &buffers, nullptr);
    fuzz::require(!by_bot || result == CARDGOLF_OK, "a batch accepts the moves of a bot");
    return cardgolf_batch_copy_game(batch_.handle(), number(), game.handle());
  }

  /// The result of a call that fills `width` items for each game of the batch.
  template <class Item, class Call>
  int32_t fill_rows(Call call, std::size_t width) {
    std::vector<Item> rows(batch_size * width);
    return call(batch_.handle(), rows.data(), batch_size);
  }

  int32_t use_batch() {
    const RulesInfo& sizes = rules_.info();
    const std::array<uint64_t, batch_size> seeds{byte(), byte()};
    const std::array<uint8_t, batch_size> marked{byte(), 0};
    switch (byte() % 8) {
      case 0:
        return cardgolf_batch_reset_where(batch_.handle(), seeds.data(), marked.data(), batch_size);
      case 1:
        return fill_rows<int32_t>(cardgolf_batch_last_seats, 1);
      case 2:
        return fill_rows<int16_t>(cardgolf_batch_observe_all,
                                  std::size_t(sizes.players) * sizes.observation_size);
      case 3:
        return fill_rows<float>(cardgolf_batch_advise, sizes.decision_count);
      case 4:
        return cardgolf_batch_set_opponent(batch_.handle(), number(), nullptr);
      default:
        return cardgolf_batch_set_opponent(batch_.handle(), number(), any_bot().handle());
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
        cardgolf_game_cursor(source.handle(), viewer, &cursor) == CARDGOLF_OK && &source == &game;
    const int32_t since = cardgolf_game_check_cursor(game.handle(), viewer, cursor);
    fuzz::require(!own || since == cardgolf_game_event_count(game.handle()),
                  "a new cursor is at the end");
    return since;
  }

  int32_t read(const Game& game) {
    int32_t score = 0;
    switch (byte() % 21) {
      case 0:
        return fill<cardgolf_event>(cardgolf_game_events, game.handle(), number(), byte());
      case 1:
        return fill<char>(cardgolf_game_events_json, game.handle(), number(),
                          cardgolf_game_event_count(game.handle()) - byte());
      case 2:
        return fill<char>(cardgolf_game_view_text, game.handle(), number());
      case 3:
        return fill<char>(cardgolf_game_explain, game.handle(), byte() - 8);
      case 4:
        return fill<int16_t>(cardgolf_game_observation, game.handle(), number());
      case 5:
        return fill<cardgolf_step>(cardgolf_game_moves, game.handle());
      case 6:
        return fill<char>(cardgolf_game_name, game.handle(), number());
      case 7:
        return fill<char>(cardgolf_game_meta, game.handle());
      case 8:
        return cardgolf_game_hole_score(game.handle(), number(), number(), &score);
      case 9:
        return cardgolf_game_chance_weight(game.handle(), byte() - 8);
      case 10:
        return cardgolf_bot_choose(any_bot().handle(), game.handle());
      case 11:
        return fill<int32_t>(cardgolf_game_movers, game.handle());
      case 12:
        return fill<char>(cardgolf_game_check_as, game.handle(), number(), byte() - 8);
      case 13:
        return cardgolf_game_undo_hides_card(game.handle(), number());
      case 14:
        return fill<char>(cardgolf_game_view_json_with, game.handle(), number(), byte() % 4);
      case 15:
        return follow_cursor(game);
      case 16:
        return fill<char>(cardgolf_game_events_text, game.handle(), number(), byte(), nullptr);
      case 17:
        return fill<cardgolf_advice>(cardgolf_bot_advise, any_bot().handle(), game.handle(),
                                     byte() % 4);
      case 18:
        return fill<char>(cardgolf_reason_text, byte() - 8, nullptr);
      case 19:
        // A review is too slow to make every time.
        if (byte() % 16 != 0) return fill<char>(cardgolf_rules_text, game.rules().handle());
        return fill<char>(cardgolf_game_review, game.handle(), byte() % 4);
      default:
        fuzz::check_views(game);
        return CARDGOLF_OK;
    }
  }

  std::string_view input_;
  Rules rules_;
  std::array<Game, 3> games_;
  Batch batch_;
  Scorecard card_;
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, std::size_t size) {
  Caller(fuzz::as_text(data, size)).run();
  return 0;
}
