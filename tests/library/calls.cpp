#include "calls.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <type_traits>
#include <utility>

namespace api {
namespace {

using Arguments = std::vector<Argument>;

constexpr int out_capacity = 8192;
constexpr std::array<int32_t, 8> finished_grid{4, 4, 2, 10, 4, 4, -5, 9};
constexpr std::array<uint64_t, 2> seeds{5, 6};
constexpr std::array<uint8_t, CARDGOLF_KEY_BYTES> any_key{7};
constexpr std::string_view stacked_record = R"({"format": 1, "rules": {"game": "play_nine"},
  "seed": "1", "deals": [{"grids": [[4]], "restocks": [[1]]}], "moves": [{"retire": 1}]})";

/// What no call changes, made once for each kind of game.
struct Stock {
  explicit Stock(const char* options) : rules(api::rules(options)), over(start(rules, 1)) {
    const Game game = sample(over, 0, 1);
    check(cardgolf_game_playout(over, CARDGOLF_UNTIL_GAME_END, 1));
    check(cardgolf_game_playout(game, CARDGOLF_UNTIL_HOLE_END, 1));
    check(cardgolf_game_set_name(game, 0, "A name too long for a small string", -1));
    check(cardgolf_game_set_meta(game, R"({"table": [1.5, "by the window"]})", -1, nullptr, 0));
    json = text(cardgolf_rules_json, rules);
    view = view_json(game, 0);
    record = save(game);
  }

  Rules rules;
  Game over;
  std::string json;
  std::string view;
  std::string record;
};

const Stock& stock(bool golf_go) {
  static const std::array both{Stock(R"({"game": "play_nine", "holes": 2})"),
                               Stock(R"({"game": "golf_go", "holes": 2})")};
  return both[golf_go];
}

Word address(const void* pointer) { return std::bit_cast<Word>(pointer); }

template <class Type>
Type from_word(Word word) {
  if constexpr (std::is_pointer_v<Type>) {
    return std::bit_cast<Type>(word);
  } else {
    return static_cast<Type>(word);
  }
}

template <class Result, class... Types>
Call make_call(const char* name, Result (*function)(Types...),
               std::initializer_list<Arguments> groups, void (*release)(void*) = nullptr) {
  const auto run = [function](const std::vector<Word>& words) -> int32_t {
    const auto values = [&]<std::size_t... N>(std::index_sequence<N...>) {
      return std::tuple<Types...>{from_word<Types>(words[N])...};
    }(std::index_sequence_for<Types...>());
    if constexpr (std::is_same_v<Result, int32_t>) {
      return std::apply(function, values);
    } else {
      std::apply(function, values);
      return CARDGOLF_OK;
    }
  };
  Call call{name, {}, run, release};
  for (const Arguments& group : groups)
    std::ranges::copy(group, std::back_inserter(call.arguments));
  if (call.arguments.size() != sizeof...(Types)) throw std::logic_error(name);
  return call;
}

#define CALL(name, ...) make_call(#name, name, {__VA_ARGS__})
#define MAKE(kind, name, ...)                                                                   \
  make_call(#name, name, {__VA_ARGS__}, [](void* slot) {                                        \
    cardgolf_##kind##_free(                                                                     \
        std::bit_cast<cardgolf_##kind*>(*static_cast<std::array<char, sizeof(void*)>*>(slot))); \
  })

Arguments needed(const void* pointer) { return {{address(pointer), {0}}}; }
Arguments any(Word value) { return {{value}}; }
/// A number that must be from `least` to `most`.
Arguments within(Word value, Word least, Word most) {
  Arguments number{{value, {least - 1, INT32_MIN}}};
  if (most < INT32_MAX) number[0].bad = {least - 1, INT32_MIN, most + 1, value + 256, INT32_MAX};
  if (value + 256 <= most) std::erase(number[0].bad, value + 256);
  return number;
}
Arguments flags(Word first_unknown) { return {{0, {first_unknown, 256, INT32_MIN}}}; }
Arguments seat() { return {{0, {-1, CARDGOLF_SPECTATOR, referee, 2, 256, INT32_MIN, INT32_MAX}}}; }
Arguments viewer() {
  return {{0, {CARDGOLF_CHANCE, CARDGOLF_OVER, -5, CARDGOLF_NONE, 2, 256, INT32_MIN, INT32_MAX}}};
}
Arguments move(Word id) {
  return {{id, {-1, 40, id + 64, id + 256, INT32_MIN, INT32_MAX}, CARDGOLF_UNKNOWN_MOVE}};
}
Arguments input(std::string_view text) {
  return {{address(text.data()), {0}}, {length(text), {-2, INT32_MIN}}};
}
template <class Item>
Arguments list_at(const void* out) {
  return {{address(out), {0}},
          {out_capacity / sizeof(Item), {-1, INT32_MIN}, CARDGOLF_INVALID_ARGUMENT, sizeof(Item)}};
}
Arguments sized(const void* out, const void* too_small) {
  return {{address(out), {0, address(too_small)}}};
}
Arguments message(std::span<char> buffer) {
  return {{address(buffer.data())}, {length(buffer), {-1, INT32_MIN}}};
}

}  // namespace

std::vector<Word> Call::good_arguments() const {
  std::vector<Word> words(arguments.size());
  std::ranges::transform(arguments, words.begin(), &Argument::good);
  return words;
}

const cardgolf_rules* World::own_rules() const { return stock(golf_go_).rules; }

World::World(bool golf_go)
    : golf_go_(golf_go),
      game_(start(own_rules(), 2)),
      bare_(start(own_rules(), 3, no_history)),
      bot_(bot(own_rules(), CARDGOLF_LEVEL_EXPERT)),
      cheap_bot_(bot(own_rules(), CARDGOLF_LEVEL_MEDIUM)),
      batch_(batch(own_rules(), 2)),
      verifier_(get<cardgolf_verifier*>(cardgolf_verifier_new, CARDGOLF_TRACK_COVERAGE)),
      rows_(info(own_rules()), 2),
      moves_(2, legal(bare_)[0]) {
  check(cardgolf_game_playout(game_, CARDGOLF_UNTIL_HOLE_END, 2));
  check(cardgolf_game_set_name(game_, 0, "North", -1));
  game_ = clone(game_);  // A copy has no spare capacity, so its next move allocates.
  check(cardgolf_verifier_feed(
      verifier_, R"({"format": 1, "rules": {"game": "play_nine"}, "moves": ["card 1"]} {)", -1));
  buffers_.fill(rows_.buffers());
  --buffers_[1].size;
  ++buffers_[2].count;
  clear_output();
}

void World::clear_output() {
  out_.assign(out_capacity / sizeof(int32_t), 0x5a5a5a5a);
  out_[0] = out_capacity;
}

void World::release(const Call& call) {
  if (call.release == nullptr) return;
  call.release(out_.data());
  clear_output();
}

std::string World::finish() {
  std::string all(output());
  all += std::to_string(too_small_) + save(game_) + text(cardgolf_game_events_json, game_, 0, 0);
  const auto add = [&](const Game& game) {
    all += std::to_string(hash(game));
    check(cardgolf_game_playout(game, CARDGOLF_UNTIL_HOLE_END, 1));
    all += std::to_string(hash(game));
  };
  add(game_);
  add(bare_);
  check(cardgolf_batch_copy_game(batch_, 0, bare_));
  add(bare_);
  all.append(rows_.masks.begin(), rows_.masks.end());
  check(cardgolf_verifier_finish(verifier_));
  for (std::string line; !(line = text(cardgolf_verifier_next, verifier_)).empty();) all += line;
  return all + text(cardgolf_verifier_coverage, verifier_);
}

std::vector<Call> World::rules_calls() {
  const Arguments rules = needed(own_rules());
  const Arguments grid_rules = needed(stock(false).rules);
  const Arguments out = needed(out_.data());
  const Arguments out_struct = sized(out_.data(), &too_small_);
  const Arguments count = within(8, 0, INT32_MAX);
  const Arguments part{{0, {-1, 99, 256, INT32_MIN, INT32_MAX}, CARDGOLF_UNKNOWN_MOVE}};
  return {
      CALL(cardgolf_version),
      CALL(cardgolf_status_name, any(INT32_MIN)),
      CALL(cardgolf_reason_name, any(INT32_MIN)),
      CALL(cardgolf_name, any(INT32_MAX), any(INT32_MIN)),
      MAKE(rules, cardgolf_rules_new, input(stock(golf_go_).json), out, message(message_)),
      CALL(cardgolf_rules_free, any(0)),
      CALL(cardgolf_rules_describe, rules, out_struct),
      CALL(cardgolf_rules_schema, within(CARDGOLF_GAME_SIX_CARD_GOLF, 0, 2),
           list_at<char>(out_.data())),
      CALL(cardgolf_rules_json, rules, list_at<char>(out_.data())),
      CALL(cardgolf_rules_parse_move, grid_rules,
           input("card           \xE2\x88\x92"
                 "5")),
      CALL(cardgolf_rules_move_text, rules, move(3), list_at<char>(out_.data())),
      CALL(cardgolf_rules_describe_move, rules, move(3), out),
      CALL(cardgolf_rules_find_move, grid_rules, part, part,
           {{CARDGOLF_NONE, {0, 128, INT32_MIN}, CARDGOLF_UNKNOWN_MOVE}}),
      CALL(cardgolf_rules_score_grid, grid_rules, needed(finished_grid.data()), count, out),
      CALL(cardgolf_rules_explain_grid, grid_rules, needed(finished_grid.data()), count, out_struct,
           message(message_)),
      CALL(cardgolf_rules_parse_grid, grid_rules, input("4 4 2 10 / 4 4 -5 9"),
           list_at<int32_t>(out_.data()), message(message_)),
  };
}

std::vector<Call> World::game_calls() {
  const Stock& made = stock(golf_go_);
  const Arguments game = needed(game_);
  const Arguments out = needed(out_.data());
  const Arguments ids = list_at<int32_t>(out_.data());
  const Arguments words = list_at<char>(out_.data());
  const Arguments next = move(legal(game_)[0]);
  const Arguments mover{{cardgolf_game_to_move(game_), seat()[0].bad}};
  return {
      MAKE(game, cardgolf_game_new, needed(made.rules), any(1), flags(4), out),
      MAKE(game, cardgolf_game_from_view, input(made.view), any(1), flags(4), out,
           message(message_)),
      MAKE(game, cardgolf_game_load, input(made.record), flags(4), out, message(message_)),
      MAKE(game, cardgolf_game_new_keyed, needed(made.rules), needed(any_key.data()), flags(4),
           out),
      MAKE(game, cardgolf_game_load_at, input(golf_go_ ? made.record : stacked_record),
           {{1, {-1, INT32_MIN, 1000, INT32_MAX}}}, flags(4), out, message(message_)),
      MAKE(game, cardgolf_game_clone, game, flags(4), out),
      CALL(cardgolf_game_copy, game, needed(made.over)),
      CALL(cardgolf_game_sample, game, needed(bare_), viewer(), any(1)),
      CALL(cardgolf_game_reset, game, any(1)),
      CALL(cardgolf_game_free, any(0)),
      MAKE(rules, cardgolf_game_rules, game, out),
      CALL(cardgolf_game_flags, game),
      CALL(cardgolf_game_to_move, game),
      CALL(cardgolf_game_legal_moves, game, ids),
      CALL(cardgolf_game_chance_weight, game, next),
      CALL(cardgolf_game_check, game, next),
      CALL(cardgolf_game_explain, game, any(INT32_MIN), words),
      CALL(cardgolf_game_apply, game, next),
      CALL(cardgolf_game_movers, game, ids),
      CALL(cardgolf_game_check_as, game, mover, next, message(message_)),
      CALL(cardgolf_game_apply_as, game, mover, next),
      CALL(cardgolf_game_retire, game, seat()),
      CALL(cardgolf_game_playout, game, within(1, 0, 1), any(1)),
      CALL(cardgolf_game_hole_score, game, within(0, 0, 1), seat(), out),
      CALL(cardgolf_game_total, game, seat(), out),
      CALL(cardgolf_game_winners, needed(made.over), ids),
      CALL(cardgolf_game_undo, game),
      CALL(cardgolf_game_undo_hides_card, game, viewer()),
      CALL(cardgolf_game_moves, game, ids),
      CALL(cardgolf_game_save, game, words),
      CALL(cardgolf_game_set_name, game, seat(), input("A name too long for a small string")),
      CALL(cardgolf_game_name, game, seat(), words),
      CALL(cardgolf_game_set_meta, game, input(R"({"table": [1.5, "by the window"]})"),
           message(message_)),
      CALL(cardgolf_game_meta, game, words),
  };
}

std::vector<Call> World::view_calls() {
  const Arguments game = needed(game_);
  const Arguments out_struct = sized(out_.data(), &too_small_);
  const Arguments words = list_at<char>(out_.data());
  const int32_t event_count = cardgolf_game_event_count(clone(game_));
  const Arguments since = within(event_count - 9, 0, event_count);
  return {
      CALL(cardgolf_game_view, game, viewer(), out_struct),
      CALL(cardgolf_game_grid_view, needed(stock(false).over), viewer(), out_struct),
      CALL(cardgolf_game_golf_go_view, needed(stock(true).over), viewer(), out_struct),
      CALL(cardgolf_game_view_json, game, viewer(), words),
      CALL(cardgolf_game_view_json_with, game, viewer(), flags(2), words),
      CALL(cardgolf_game_view_text, game, viewer(), words),
      CALL(cardgolf_game_observation, game, seat(), list_at<int16_t>(out_.data())),
      CALL(cardgolf_game_hash, game, viewer(), needed(out_.data())),
      CALL(cardgolf_game_event_count, game),
      CALL(cardgolf_game_events, game, viewer(), since, list_at<cardgolf_event>(out_.data())),
      CALL(cardgolf_game_events_json, game, viewer(), since, words),
      CALL(cardgolf_game_events_json_with, game, viewer(), since,
           {{CARDGOLF_NAMED_FIELDS, flags(1)[0].bad}}, words),
      CALL(cardgolf_game_cursor, game, viewer(), needed(out_.data())),
      CALL(cardgolf_game_check_cursor, game, viewer(), {{0, {1, -1}, CARDGOLF_STALE_CURSOR}}),
  };
}

std::vector<Call> World::other_calls() {
  const Arguments rules = needed(own_rules());
  const Arguments out = needed(out_.data());
  const Arguments words = list_at<char>(out_.data());
  const Arguments buffers{
      {address(buffers_.data()), {0, address(&buffers_[1]), address(&buffers_[2])}}};
  return {
      MAKE(bot, cardgolf_bot_new, rules, within(3, 0, 4), any(1), out),
      CALL(cardgolf_bot_reset, needed(bot_), any(1)),
      CALL(cardgolf_bot_set_skill, needed(bot_), within(100, 0, 100)),
      CALL(cardgolf_bot_free, any(0)),
      CALL(cardgolf_bot_choose, needed(bot_), needed(game_)),
      CALL(cardgolf_bot_playout, needed(cheap_bot_), needed(game_), within(0, 0, 1)),
      CALL(cardgolf_bot_advise, needed(bot_), needed(game_), list_at<cardgolf_advice>(out_.data())),
      CALL(cardgolf_bot_analyze, needed(bot_), needed(game_), within(3, 3, 4),
           sized(out_.data(), &too_small_)),
      MAKE(batch, cardgolf_batch_new, rules, needed(seeds.data()), within(2, 1, 1 << 22),
           within(0, 0, INT32_MAX), within(2, 1, 256), flags(2), out),
      CALL(cardgolf_batch_reset, needed(batch_), needed(seeds.data()), within(2, 2, 2)),
      CALL(cardgolf_batch_free, any(0)),
      CALL(cardgolf_batch_observe, needed(batch_), buffers),
      CALL(cardgolf_batch_step, needed(batch_), needed(moves_.data()), within(2, 2, 2), buffers,
           any(0)),
      CALL(cardgolf_batch_set_opponent, needed(batch_), seat(), any(address(cheap_bot_))),
      CALL(cardgolf_batch_reset_where, needed(batch_), needed(seeds.data()), needed(any_key.data()),
           within(2, 2, 2)),
      CALL(cardgolf_batch_last_seats, needed(batch_), out, within(2, 2, 2)),
      CALL(cardgolf_batch_observe_all, needed(batch_), out, within(2, 2, 2)),
      CALL(cardgolf_batch_choose, needed(batch_), needed(cheap_bot_), out, within(2, 2, 2)),
      CALL(cardgolf_batch_advise, needed(batch_), out, within(2, 2, 2)),
      CALL(cardgolf_batch_copy_game, needed(batch_), within(1, 0, 1), needed(bare_)),
      MAKE(verifier, cardgolf_verifier_new, flags(4), out),
      CALL(cardgolf_verifier_free, any(0)),
      CALL(cardgolf_verifier_feed, needed(verifier_), input(stock(false).record)),
      CALL(cardgolf_verifier_finish, needed(verifier_)),
      CALL(cardgolf_verifier_next, needed(verifier_), words),
      CALL(cardgolf_verifier_coverage, needed(verifier_), words),
      CALL(cardgolf_vectors, within(CARDGOLF_GAME_GOLF_GO, 0, 2), any(1), words),
      CALL(cardgolf_rules_vectors, needed(stock(true).rules), any(1), words),
  };
}

std::vector<Call> World::calls() {
  std::vector<Call> all;
  for (auto part :
       {&World::rules_calls, &World::game_calls, &World::view_calls, &World::other_calls}) {
    std::ranges::move((this->*part)(), std::back_inserter(all));
  }
  return all;
}

}  // namespace api
