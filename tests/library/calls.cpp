#include "calls.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <type_traits>
#include <utility>

namespace cardgolf::api {
namespace {

using Arguments = std::vector<Argument>;

constexpr int out_capacity = 8192;
constexpr std::array<int32_t, 8> finished_grid{4, 4, 2, 10, 4, 4, -5, 9};
constexpr std::array<uint64_t, 2> two_seeds{5, 6};
constexpr std::array<uint8_t, CARDGOLF_KEY_BYTES> any_key{7};
constexpr std::string_view stacked_record = R"({"format": 1, "rules": {"game": "play_nine"},
  "seed": "1", "deals": [{"grids": [[4]], "restocks": [[1]]}], "moves": [{"retire": 1}]})";

constexpr std::string_view own_phrases =
    R"({"event.flip": "{player} shows us what lay at {slot}."})";

/// What no call changes, made once for each kind of game.
struct Stock {
  explicit Stock(const char* options)
      : rules(*Rules::make(options)), finished(*Game::make(rules, 1)) {
    Game game = sample(finished, 0, 1);
    *finished.playout(Until::game_end, 1);
    *game.playout(Until::hole_end, 1);
    *game.set_name(0, "A name too long for a small string");
    *game.set_meta(R"({"table": [1.5, "by the window"]})");
    json = rules.to_json();
    view = *game.view_json(0);
    record = *game.save();
  }

  Rules rules;
  Game finished;
  Phrases phrases = *Phrases::make(own_phrases);
  std::string json;
  std::string view;
  std::string record;
};

const Stock& stock(bool golf_go) {
  static const std::array both{Stock(R"({"game": "play_nine", "holes": 2})"),
                               Stock(R"({"game": "golf_go", "holes": 2})")};
  return both[golf_go];
}

/// A card for two named players, with these entries.
Scorecard card_with(bool golf_go, std::initializer_list<const char*> entries) {
  const Rules fined = *Rules::make(R"({"game": "play_nine", "holes": 2, "out_penalty": 5})");
  Scorecard card = *Scorecard::make(golf_go ? stock(true).rules : fined);
  *card.set_name(0, "North");
  *card.set_name(1, "South");
  for (const char* entry : entries) *card.enter(entry);
  return card;
}

Word address(const void* pointer) { return std::bit_cast<Word>(pointer); }
template <class Owner>
  requires requires(const Owner& owner) { owner.handle(); }
Word address(const Owner& owner) {
  return address(owner.handle());
}

template <class Type>
Type from_word(Word word) {
  if constexpr (std::is_pointer_v<Type>) {
    return std::bit_cast<Type>(word);
  } else {
    return static_cast<Type>(word);
  }
}

template <class Returned, class... Types>
Call make_call(const char* name, Returned (*function)(Types...),
               std::initializer_list<Arguments> groups, void (*release)(void*) = nullptr) {
  const auto run = [function](const std::vector<Word>& words) -> int32_t {
    const auto values = [&]<std::size_t... N>(std::index_sequence<N...>) {
      return std::tuple<Types...>{from_word<Types>(words[N])...};
    }(std::index_sequence_for<Types...>());
    if constexpr (std::is_same_v<Returned, int32_t>) {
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

Arguments needed(const auto& thing) { return {{address(thing), {0}}}; }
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

/// One that has finished a stream, and so has a fit to give.
const Verifier& fitted_verifier() {
  static const Verifier fitted = [] {
    Verifier verifier = *Verifier::make(VerifierFlags::fit_rules);
    *verifier.feed(R"({"format": 1, "rules": {"game": "play_nine"}, "moves": ["card 1"]})");
    *verifier.finish();
    return verifier;
  }();
  return fitted;
}

constexpr std::string_view probe_options =
    R"({"replay": [{"format": 1, "rules": {"game": "six_card_golf", "first_dealer": 0}, "moves": []}]})";

}  // namespace

std::vector<Word> Call::good_arguments() const {
  std::vector<Word> words(arguments.size());
  std::ranges::transform(arguments, words.begin(), &Argument::good);
  return words;
}

const Rules& World::own_rules() const { return stock(golf_go_).rules; }

World::World(bool golf_go)
    : golf_go_(golf_go),
      game_(*Game::make(own_rules(), 2)),
      bare_(*Game::make(own_rules(), 3, no_history)),
      by_hand_(*Game::make(own_rules(), manual)),
      bot_(*Bot::make(own_rules(), Level::expert, 1)),
      cheap_bot_(*Bot::make(own_rules(), Level::medium, 1)),
      batch_(batch(own_rules(), 2)),
      verifier_(*Verifier::make(VerifierFlags::track_coverage)),
      contest_(*Contest::make(own_rules(), 3, 1, 4)),
      card_(card_with(false, {"4", "5"})),
      golf_go_card_(card_with(true, {})),
      finished_card_(card_with(false, {"4", "5", "6", "7"})),
      rows_(unwritten_rows(own_rules().info(), 2)),
      moves_(2, bare_.legal_moves()[0]) {
  *game_.playout(Until::hole_end, 2);
  *game_.set_name(0, "North");
  *by_hand_.apply(by_hand_.legal_moves()[0]);
  *card_.join("East");
  game_ = *game_.clone();  // A copy has no spare capacity, so its next move allocates.
  checked(cardgolf_verifier_feed(
      verifier_.handle(), R"({"format": 1, "rules": {"game": "play_nine"}, "moves": ["card 1"]} {)",
      -1));
  cardgolf_probe* probe = nullptr;
  checked(cardgolf_probe_new(own_rules().handle(), probe_options.data(), length(probe_options),
                             &probe, nullptr, 0));
  probe_.reset(probe);
  checked(cardgolf_probe_answer(probe, R"({"ok": true, "table": {"totals": [1, 1]}})", -1));
  buffers_.fill({sizeof(cardgolf_batch_buffers), 2, rows_.observations.data(), rows_.masks.data(),
                 rows_.seats.data(), rows_.rewards.data(), rows_.wins.data(),
                 rows_.terminated.data(), rows_.truncated.data(), rows_.final_observations.data(),
                 rows_.seeds.data()});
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
  all += std::to_string(too_small_) + *game_.save() + *game_.events_json(0, 0);
  const auto add = [&](Game& game) {
    all += std::to_string(*game.hash(referee));
    *game.playout(Until::hole_end, 1);
    all += std::to_string(*game.hash(referee));
  };
  add(game_);
  add(bare_);
  *batch_.copy_game(0, bare_);
  add(bare_);
  all.append(rows_.masks.begin(), rows_.masks.end());
  all += *by_hand_.save() + *card_.save() + *golf_go_card_.save() + *finished_card_.save();
  all += *contest_.to_json();
  // The call may have ended the stream, and an empty one is refused.
  all += join(*verifier_.feed("{"));
  all += join(*verifier_.finish());
  return all + *verifier_.coverage();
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
      CALL(cardgolf_fresh_seed, out),
      CALL(cardgolf_status_name, any(INT32_MIN)),
      CALL(cardgolf_reason_name, any(INT32_MIN)),
      CALL(cardgolf_name, any(INT32_MAX), any(INT32_MIN)),
      MAKE(rules, cardgolf_rules_new, input(stock(golf_go_).json), out, message(message_)),
      CALL(cardgolf_rules_free, any(0)),
      CALL(cardgolf_rules_describe, rules, out_struct),
      CALL(cardgolf_rules_schema, within(CARDGOLF_GAME_SIX_CARD_GOLF, 0, 5),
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
  const Arguments next = move(game_.legal_moves()[0]);
  const Arguments mover{{cardgolf_game_to_move(game_.handle()), seat()[0].bad}};
  return {
      MAKE(game, cardgolf_game_new, needed(made.rules), any(1), flags(4), out),
      MAKE(game, cardgolf_game_new_fresh, needed(made.rules), flags(4), out),
      MAKE(game, cardgolf_game_from_view, input(made.view), any(1), flags(4), out,
           message(message_)),
      MAKE(game, cardgolf_game_load, input(made.record), flags(4), out, message(message_)),
      MAKE(game, cardgolf_game_new_keyed, needed(made.rules), needed(any_key.data()), flags(4),
           out),
      MAKE(game, cardgolf_game_load_at, input(golf_go_ ? made.record : stacked_record),
           {{1, {-1, INT32_MIN, 1000, INT32_MAX}}}, flags(4), out, message(message_)),
      MAKE(game, cardgolf_game_clone, game, flags(4), out),
      CALL(cardgolf_game_copy, game, needed(made.finished)),
      CALL(cardgolf_game_sample, game, needed(bare_), viewer(), any(1)),
      CALL(cardgolf_game_reset, game, any(1)),
      CALL(cardgolf_game_reset_fresh, needed(by_hand_)),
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
      CALL(cardgolf_game_winners, needed(made.finished), ids),
      CALL(cardgolf_game_undo, game),
      CALL(cardgolf_game_undo_to, game, seat()),
      CALL(cardgolf_game_undo_hides_card, game, viewer()),
      CALL(cardgolf_game_moves, game, list_at<cardgolf_step>(out_.data())),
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
  const int32_t event_count = cardgolf_game_event_count(game_.clone()->handle());
  const Arguments since = within(event_count - 9, 0, event_count);
  return {
      CALL(cardgolf_game_view, game, viewer(), out_struct),
      CALL(cardgolf_game_grid_view, needed(stock(false).finished), viewer(), out_struct),
      CALL(cardgolf_game_golf_go_view, needed(stock(true).finished), viewer(), out_struct),
      CALL(cardgolf_game_view_json, game, viewer(), words),
      CALL(cardgolf_game_view_json_with, game, viewer(), flags(2), words),
      CALL(cardgolf_game_view_text, game, viewer(), words),
      CALL(cardgolf_game_observation, game, seat(), list_at<int16_t>(out_.data())),
      CALL(cardgolf_game_hash, game, viewer(), needed(out_.data())),
      CALL(cardgolf_game_event_count, game),
      CALL(cardgolf_game_events, game, viewer(), since, list_at<cardgolf_event>(out_.data())),
      CALL(cardgolf_game_events_json, game, viewer(), since, words),
      CALL(cardgolf_game_events_text, game, viewer(), since, any(address(stock(false).phrases)),
           words),
      CALL(cardgolf_game_cursor, game, viewer(), needed(out_.data())),
      CALL(cardgolf_game_check_cursor, game, viewer(), {{0, {1, -1}, CARDGOLF_STALE_CURSOR}}),
  };
}

std::vector<Call> World::word_calls() {
  const Arguments phrases = any(address(stock(false).phrases));
  const Arguments words = list_at<char>(out_.data());
  return {
      CALL(cardgolf_rules_text, needed(own_rules()), words),
      MAKE(phrases, cardgolf_phrases_new, input(own_phrases), needed(out_.data()),
           message(message_)),
      CALL(cardgolf_phrases_json, phrases, words),
      CALL(cardgolf_phrases_free, any(0)),
      CALL(cardgolf_reason_text, within(0, 0, CARDGOLF_REASON_COSTS_STROKES), phrases, words),
  };
}

std::vector<Call> World::scorecard_calls() {
  static const std::string file = *card_with(false, {"4", "5", "6"}).save();
  const Arguments card = needed(card_);
  const Arguments out = needed(out_.data());
  const Arguments words = list_at<char>(out_.data());
  const Arguments why = message(message_);
  const Arguments hole = within(0, 0, INT32_MAX);
  const Arguments name = input("A name too long for a small string");
  return {
      MAKE(scorecard, cardgolf_scorecard_new, needed(own_rules()), out),
      MAKE(scorecard, cardgolf_scorecard_load, input(file), out, why),
      CALL(cardgolf_scorecard_free, any(0)),
      CALL(cardgolf_scorecard_save, card, words),
      CALL(cardgolf_scorecard_standing, card, words),
      CALL(cardgolf_scorecard_enter, card, input("4 4 2 10 / 4 4 -5 9"), why),
      CALL(cardgolf_scorecard_fix, card, hole, within(1, 0, 2), input("4+7+12"), why),
      CALL(cardgolf_scorecard_set_par, needed(golf_go_card_), hole,
           {{4, {2, 6, 260, INT32_MIN}, CARDGOLF_BAD_INPUT}}, why),
      CALL(cardgolf_scorecard_set_out, card, hole, within(1, 0, 2), why),
      CALL(cardgolf_scorecard_set_name, card, within(1, 0, 2), name, why),
      CALL(cardgolf_scorecard_set_dealer, card, within(1, 0, 2), why),
      CALL(cardgolf_scorecard_join, card, name, why),
      CALL(cardgolf_scorecard_set_start, card, within(2, 0, 2),
           {{9, {INT32_MIN, INT32_MAX}, CARDGOLF_BAD_INPUT}}, why),
      CALL(cardgolf_scorecard_leave, card, within(1, 0, 2), why),
      CALL(cardgolf_scorecard_again, needed(finished_card_), why),
      CALL(cardgolf_scorecard_undo, card),
  };
}

std::vector<Call> World::probe_calls() {
  const Arguments probe = needed(probe_.get());
  const Arguments words = list_at<char>(out_.data());
  return {
      MAKE(probe, cardgolf_probe_new, needed(own_rules()), input(probe_options),
           needed(out_.data()), message(message_)),
      CALL(cardgolf_probe_free, any(0)),
      CALL(cardgolf_probe_request, probe, words),
      CALL(cardgolf_probe_seat, probe),
      CALL(cardgolf_probe_request_text, probe, words),
      CALL(cardgolf_probe_answer, probe, input(R"({"ok": true})")),
      CALL(cardgolf_probe_crash, probe, input("IndexError")),
      CALL(cardgolf_probe_report, probe, words),
      CALL(cardgolf_probe_report_text, probe, words),
      CALL(cardgolf_probe_passed, probe),
      CALL(cardgolf_probe_fault, probe, within(0, 0, INT32_MAX), words),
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
      CALL(cardgolf_bot_advise, needed(bot_), needed(game_), within(3, 3, 4),
           list_at<cardgolf_advice>(out_.data())),
      CALL(cardgolf_game_review, needed(game_), within(3, 3, 4), words),
      MAKE(batch, cardgolf_batch_new, rules, needed(two_seeds.data()), within(2, 1, 1 << 22),
           within(0, 0, INT32_MAX), within(2, 1, 256), flags(2), out),
      CALL(cardgolf_batch_reset, needed(batch_), needed(two_seeds.data()), within(2, 2, 2)),
      CALL(cardgolf_batch_free, any(0)),
      CALL(cardgolf_batch_observe, needed(batch_), buffers),
      CALL(cardgolf_batch_step, needed(batch_), needed(moves_.data()), within(2, 2, 2), buffers,
           any(0)),
      CALL(cardgolf_batch_set_opponent, needed(batch_), seat(), any(address(cheap_bot_))),
      CALL(cardgolf_batch_reset_where, needed(batch_), needed(two_seeds.data()),
           needed(any_key.data()), within(2, 2, 2)),
      CALL(cardgolf_batch_last_seats, needed(batch_), out, within(2, 2, 2)),
      CALL(cardgolf_batch_observe_all, needed(batch_), out, within(2, 2, 2)),
      CALL(cardgolf_batch_choose, needed(batch_), needed(cheap_bot_), out, within(2, 2, 2)),
      CALL(cardgolf_batch_advise, needed(batch_), out, within(2, 2, 2)),
      CALL(cardgolf_batch_set_interruptible, needed(batch_), any(0)),
      CALL(cardgolf_batch_interrupt, needed(batch_)),
      CALL(cardgolf_batch_copy_game, needed(batch_), within(1, 0, 1), needed(bare_)),
      MAKE(contest, cardgolf_contest_new, rules, within(3, 2, INT32_MAX), any(1),
           within(4, 1, INT32_MAX), out, message(message_)),
      CALL(cardgolf_contest_free, any(0)),
      CALL(cardgolf_contest_game_count, needed(contest_)),
      CALL(cardgolf_contest_seed, needed(contest_), within(11, 0, 11), out),
      CALL(cardgolf_contest_seating, needed(contest_), within(11, 0, 11),
           list_at<int32_t>(out_.data())),
      CALL(cardgolf_contest_add, needed(contest_), within(2, 1, 2), within(1, 1, 3),
           needed(finished_grid.data()), within(2, 2, 2)),
      CALL(cardgolf_contest_json, needed(contest_), words),
      MAKE(verifier, cardgolf_verifier_new, flags(4), out),
      CALL(cardgolf_verifier_free, any(0)),
      CALL(cardgolf_verifier_feed, needed(verifier_), input(stock(false).record)),
      CALL(cardgolf_verifier_finish, needed(verifier_)),
      CALL(cardgolf_verifier_next, needed(verifier_), words),
      CALL(cardgolf_verifier_coverage, needed(verifier_), words),
      CALL(cardgolf_verifier_failures, needed(verifier_)),
      CALL(cardgolf_verifier_fit, needed(fitted_verifier()), words),
      CALL(cardgolf_rules_vectors, needed(stock(true).rules), any(1), words),
  };
}

std::vector<Call> World::calls() {
  std::vector<Call> all;
  for (auto part : {&World::rules_calls, &World::game_calls, &World::view_calls, &World::word_calls,
                    &World::scorecard_calls, &World::probe_calls, &World::other_calls}) {
    std::ranges::move((this->*part)(), std::back_inserter(all));
  }
  return all;
}

}  // namespace cardgolf::api
