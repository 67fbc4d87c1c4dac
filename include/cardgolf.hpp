// cardgolf for C++20: a header-only wrapper on cardgolf.h, which docs/cpp.md introduces.
//
// Each method is the C function of the same name: Game::undo_to() is cardgolf_game_undo_to(), and
// cardgolf.h says what it does. The comments here say only what differs.
#pragma once

// Windows and X11 make these macros, under which even the standard headers may not compile.
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

#include <array>
#include <concepts>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "cardgolf.h"
#include "cardgolf_types.hpp"

#pragma pop_macro("min")
#pragma pop_macro("max")

namespace cardgolf::api {

/// Why a call failed.
struct Error {
  Code code = Code::ok;
  std::string message;  ///< In English. Where the library has no sentence, it is the code's name.
};

/// What a call gives: a value, or an error. `Result<>` has no value to give.
///
/// Asking a failed result for its value is a mistake in the program. It throws std::runtime_error
/// with the message, or if exceptions are off it prints the message and aborts.
template <class Value = std::monostate>
class [[nodiscard]] Result {
 public:
  Result(Value value) : value_(std::move(value)) {}
  Result(Error error) : error_(std::move(error)) {}

  [[nodiscard]] bool ok() const { return value_.has_value(); }
  /// The same as ok(). A Result<bool> lacks it, since it could be taken for the value.
  explicit operator bool() const
    requires(!std::is_same_v<Value, bool>)
  {
    return ok();
  }
  [[nodiscard]] Code code() const { return error_.code; }
  [[nodiscard]] const std::string& message() const { return error_.message; }

  Value& operator*() & { return value_of(*this); }
  const Value& operator*() const& { return value_of(*this); }
  Value operator*() && { return std::move(value_of(*this)); }
  Value* operator->() { return &value_of(*this); }
  const Value* operator->() const { return &value_of(*this); }

  /// The result of `next(value)`, or this error.
  template <class Next>
  Result<Next> then(auto next) && {
    if (!ok()) return std::move(error_);
    return next(std::move(*value_));
  }

 private:
  static auto& value_of(auto& self) {
    if (self.ok()) return *self.value_;
#ifdef __cpp_exceptions
    throw std::runtime_error(self.message());
#else
    std::fprintf(stderr, "cardgolf: %s\n", self.message().c_str());
    std::abort();
#endif
  }

  std::optional<Value> value_;
  Error error_;
};

/// Secret bytes from which a game deals.
using Key = std::array<std::uint8_t, CARDGOLF_KEY_BYTES>;

/// A seed, for repeating something. With none, a fresh one is made.
using Seed = std::optional<std::uint64_t>;

/// What a batch fills in, with a row for each game. cardgolf_batch_buffers explains the fields.
/// The batch sizes the arrays, so keep one of these for all steps.
struct BatchRows {
  std::vector<std::int16_t> observations, final_observations;
  std::vector<std::uint8_t> masks, terminated, truncated;
  std::vector<std::int32_t> seats;
  std::vector<float> rewards, wins;
  std::vector<std::uint64_t> seeds;
  bool operator==(const BatchRows&) const = default;
};

// The conventions at the top of cardgolf.h, each in one place.
namespace detail {

/// An argument as C takes it.
template <class Value>
auto to_c(const Value& value) {
  if constexpr (std::is_enum_v<Value>) {
    return static_cast<std::underlying_type_t<Value>>(value);
  } else if constexpr (requires { value.handle(); }) {
    return value.handle();
  } else if constexpr (std::is_same_v<Value, std::string_view>) {
    return value.empty() ? "" : value.data();
  } else {
    return value;
  }
}

/// A length that does not fit becomes one that every call refuses.
std::int32_t length(const auto& items) {
  return items.size() < INT32_MAX ? static_cast<std::int32_t>(items.size()) : INT32_MIN;
}

/// Calls a C function, with a buffer for its message if it takes one.
template <class Value = std::monostate>
Result<Value> call(auto function, const auto&... arguments) {
  constexpr bool is_plain = requires { function(to_c(arguments)...); };
  std::array<char, is_plain ? 1 : 1024> message{};
  std::int32_t result = 0;
  if constexpr (is_plain) {
    result = function(to_c(arguments)...);
  } else {
    result = function(to_c(arguments)..., message.data(), length(message));
  }
  if (result <= CARDGOLF_INVALID_ARGUMENT) {
    return Error{Code{result}, message[0] != '\0' ? message.data() : cardgolf_status_name(result)};
  }
  if constexpr (std::is_integral_v<Value>) return static_cast<Value>(result);
  return Value{};
}

/// What a function puts in its `out`, as a Value.
template <class Out, class Value = Out>
Result<Value> get(auto function, const auto&... arguments) {
  Out out{};
  if constexpr (requires { out.size; }) out.size = sizeof out;
  return call(function, arguments..., &out).template then<Value>([&](auto) { return Value(out); });
}

/// What a function lists or writes. It is called again if `guess` items are too few.
template <class Items>
Result<Items> fill(std::size_t guess, auto function, const auto&... arguments) {
  Items items(guess, typename Items::value_type());
  Result<int> count = call<int>(function, arguments..., items.data(), length(items));
  if (count && *count >= length(items)) {
    items.resize(static_cast<std::size_t>(*count) + 1);
    count = call<int>(function, arguments..., items.data(), length(items));
  }
  return std::move(count).then<Items>([&](int n) { return Items(items.data(), items.data() + n); });
}

/// The room that a text gets at first.
inline constexpr std::size_t text_guess = 8192;

template <class Raw>
auto typed(const std::vector<Raw>& all) {
  return each(all.data(), std::ssize(all), [](const Raw& raw) { return typed(raw); });
}
template <class Raw, class... Info>
auto typed(Result<Raw> result, const Info&... info) {
  const auto read = [&](const Raw& raw) { return typed(raw, info...); };
  return std::move(result).template then<decltype(read(*result))>(read);
}

inline Result<std::uint64_t> or_fresh(Seed seed) {
  return seed ? *seed : get<std::uint64_t>(cardgolf_fresh_seed);
}

/// What a Self shares with the other classes: it owns a C handle, and passes it first to each call.
template <class Self, class Raw, void (*Free)(Raw*), bool Copyable = false>
class Owner {
 public:
  /// Takes over a handle from C, and will free it.
  explicit Owner(Raw* owned) : owned_(owned, Free) {}  // NOLINT(*-crtp-constructor-accessibility)

  /// For calls to cardgolf.h.
  [[nodiscard]] Raw* handle() { return owned_.get(); }
  [[nodiscard]] const Raw* handle() const { return owned_.get(); }

 protected:
  static Result<Self> made(auto function, const auto&... arguments) {
    return get<Raw*, Self>(function, arguments...);
  }
  template <class Value = std::monostate>
  Result<Value> call(auto function, const auto&... arguments) const {
    return detail::call<Value>(function, owned_.get(), arguments...);
  }
  template <class Out>
  Result<Out> out(auto function, const auto&... arguments) const {
    return get<Out>(function, owned_.get(), arguments...);
  }
  Result<std::string> written(auto function, const auto&... arguments) const {
    return fill<std::string>(text_guess, function, owned_.get(), arguments...);
  }
  template <class Item = int>
  Result<std::vector<Item>> listed(auto function, const auto&... arguments) const {
    return fill<std::vector<Item>>(CARDGOLF_MAX_MOVES, function, owned_.get(), arguments...);
  }

 private:
  std::conditional_t<Copyable, std::shared_ptr<Raw>, std::unique_ptr<Raw, void (*)(Raw*)>> owned_;
};

}  // namespace detail

inline int version() { return cardgolf_version(); }
inline Result<std::uint64_t> fresh_seed() { return detail::or_fresh({}); }

/// Which game is played, and with which options. Copies are cheap, and threads may share them.
class Rules : public detail::Owner<Rules, cardgolf_rules, cardgolf_rules_free, true> {
 public:
  using Owner::Owner;
  static Result<Rules> make(std::string_view json) {
    return made(cardgolf_rules_new, json, detail::length(json));
  }
  static Result<std::string> schema(GameKind game) {
    return detail::fill<std::string>(detail::text_guess, cardgolf_rules_schema, game);
  }

  /// What cardgolf_rules_describe() gives.
  [[nodiscard]] const RulesInfo& info() const { return *info_; }
  [[nodiscard]] std::string to_json() const { return *written(cardgolf_rules_json); }
  [[nodiscard]] std::string text() const { return *written(cardgolf_rules_text); }
  Result<std::string> vectors(std::uint64_t seed) const {
    return detail::fill<std::string>(8 << 20, cardgolf_rules_vectors, *this, seed);
  }

  Result<Move> parse_move(std::string_view words) const {
    return call<Move>(cardgolf_rules_parse_move, words, detail::length(words));
  }
  Result<std::string> move_text(Move move) const { return written(cardgolf_rules_move_text, move); }
  Result<MoveParts> describe_move(Move move) const {
    return detail::typed(out<cardgolf_move>(cardgolf_rules_describe_move, move));
  }
  Result<Move> find_move(const MoveParts& parts) const {
    return call<Move>(cardgolf_rules_find_move, parts.kind, parts.slot.value_or(CARDGOLF_NONE),
                      parts.card.value_or(CARDGOLF_NONE));
  }

  Result<std::vector<int>> parse_grid(std::string_view words) const {
    return listed(cardgolf_rules_parse_grid, words, detail::length(words));
  }
  Result<int> score_grid(std::span<const int> cards) const {
    return out<int>(cardgolf_rules_score_grid, cards.data(), detail::length(cards));
  }
  Result<GridScore> explain_grid(std::span<const int> cards) const {
    return detail::typed(
        out<cardgolf_grid_score>(cardgolf_rules_explain_grid, cards.data(), detail::length(cards)));
  }

 private:
  std::shared_ptr<const RulesInfo> info_ = std::make_shared<RulesInfo>(
      *detail::typed(out<cardgolf_rules_info>(cardgolf_rules_describe)));
};

/// The phrases from which sentences are made. Copies are cheap, and threads may share them.
class Phrases : public detail::Owner<Phrases, cardgolf_phrases, cardgolf_phrases_free, true> {
 public:
  using Owner::Owner;
  /// English.
  Phrases() : Owner(nullptr) {}
  static Result<Phrases> make(std::string_view json) {
    return made(cardgolf_phrases_new, json, detail::length(json));
  }
  [[nodiscard]] std::string to_json() const { return *written(cardgolf_phrases_json); }
};

inline Result<std::string> reason_text(Reason reason, const Phrases& phrases = {}) {
  return detail::fill<std::string>(detail::text_guess, cardgolf_reason_text, reason, phrases);
}

/// One game. A `viewer` is a seat, `spectator` or `referee`.
class Game : public detail::Owner<Game, cardgolf_game, cardgolf_game_free> {
 public:
  using Owner::Owner;
  /// Deals from a fresh key, so nobody can predict the cards.
  static Result<Game> make(const Rules& rules, GameFlags flags = {}) {
    return made(cardgolf_game_new_fresh, rules, flags);
  }
  /// Deals the same cards every time. A player can work out the seed from them.
  static Result<Game> make(const Rules& rules, std::uint64_t seed, GameFlags flags = {}) {
    return made(cardgolf_game_new, rules, seed, flags);
  }
  /// Deals the same cards every time, which cannot be predicted without the key.
  static Result<Game> keyed(const Rules& rules, const Key& key, GameFlags flags = {}) {
    return made(cardgolf_game_new_keyed, rules, key.data(), flags);
  }
  static Result<Game> from_view(std::string_view json, Seed seed = {}, GameFlags flags = {}) {
    return detail::or_fresh(seed).then<Game>([&](std::uint64_t chosen) {
      return made(cardgolf_game_from_view, json, detail::length(json), chosen, flags);
    });
  }
  static Result<Game> load(std::string_view json, GameFlags flags = {}) {
    return made(cardgolf_game_load, json, detail::length(json), flags);
  }
  static Result<Game> load_at(std::string_view json, int count, GameFlags flags = {}) {
    return made(cardgolf_game_load_at, json, detail::length(json), count, flags);
  }
  /// With no flags given, the copy has this game's.
  Result<Game> clone(std::optional<GameFlags> with = {}) const {
    return made(cardgolf_game_clone, *this, with.value_or(flags()));
  }
  Result<> copy_from(const Game& from) { return call(cardgolf_game_copy, from); }
  Result<> sample_from(const Game& from, int viewer, Seed seed = {}) {
    return detail::or_fresh(seed).then<std::monostate>(
        [&](std::uint64_t chosen) { return call(cardgolf_game_sample, from, viewer, chosen); });
  }
  /// With no seed, the game deals from a fresh key.
  Result<> reset(Seed seed = {}) {
    return seed ? call(cardgolf_game_reset, *seed) : call(cardgolf_game_reset_fresh);
  }
  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] GameFlags flags() const { return GameFlags(cardgolf_game_flags(handle())); }

  /// A seat, `over` or `chance`.
  [[nodiscard]] int to_move() const { return cardgolf_game_to_move(handle()); }
  [[nodiscard]] bool is_over() const { return to_move() == over; }
  [[nodiscard]] std::vector<int> movers() const { return *listed(cardgolf_game_movers); }
  [[nodiscard]] std::vector<Move> legal_moves() const { return *listed(cardgolf_game_legal_moves); }
  [[nodiscard]] std::vector<int> winners() const { return *listed(cardgolf_game_winners); }
  Result<int> chance_weight(Move move) const {
    return call<int>(cardgolf_game_chance_weight, move);
  }
  /// The error that apply() would give, if any. For a rule, its message is a sentence.
  [[nodiscard]] std::optional<Error> refusal(Move move) const {
    const Code code{cardgolf_game_check(handle(), move)};
    if (code == Code::ok) return {};
    const Result<std::string> why = written(cardgolf_game_explain, move);
    return why ? Error{code, *why} : Error{why.code(), why.message()};
  }
  /// The error that apply_as() would give, if any.
  [[nodiscard]] std::optional<Error> refusal_as(int seat, Move move) const {
    const Result<> checked = call(cardgolf_game_check_as, seat, move);
    if (checked) return {};
    return Error{checked.code(), checked.message()};
  }
  Result<> apply(Move move) {
    if (const std::optional<Error> error = refusal(move)) return *error;
    return call(cardgolf_game_apply, move);
  }
  Result<> apply_as(int seat, Move move) {
    if (const std::optional<Error> error = refusal_as(seat, move)) return *error;
    return call(cardgolf_game_apply_as, seat, move);
  }
  /// The same for a move's text, such as "swap b2".
  Result<> apply_as(int seat, std::string_view words) {
    const Result<Move> move = rules_.parse_move(words);
    return apply_as(seat, move ? *move : -1);
  }
  Result<> retire(int seat) { return call(cardgolf_game_retire, seat); }
  Result<int> playout(Until until, std::uint64_t seed) {
    return call<int>(cardgolf_game_playout, until, seed);
  }
  Result<int> hole_score(int hole, int seat) const {
    return out<int>(cardgolf_game_hole_score, hole, seat);
  }
  Result<int> total(int seat) const { return out<int>(cardgolf_game_total, seat); }

  Result<View> view(int viewer) const {
    return detail::typed(out<cardgolf_view>(cardgolf_game_view, viewer), rules_.info());
  }
  Result<GridView> grid_view(int viewer) const {
    return detail::typed(out<cardgolf_grid_view>(cardgolf_game_grid_view, viewer), rules_.info());
  }
  Result<GolfGoView> golf_go_view(int viewer) const {
    return detail::typed(out<cardgolf_golf_go_view>(cardgolf_game_golf_go_view, viewer),
                         rules_.info());
  }
  Result<std::string> view_json(int viewer, JsonFlags with = {}) const {
    return written(cardgolf_game_view_json_with, viewer, with);
  }
  Result<std::string> view_text(int viewer) const {
    return written(cardgolf_game_view_text, viewer);
  }
  Result<std::vector<std::int16_t>> observation(int seat) const {
    return listed<std::int16_t>(cardgolf_game_observation, seat);
  }
  Result<std::uint64_t> hash(int viewer) const {
    return out<std::uint64_t>(cardgolf_game_hash, viewer);
  }

  Result<int> event_count() const { return call<int>(cardgolf_game_event_count); }
  Result<std::vector<Event>> events(int viewer, int since = 0) const {
    return detail::typed(listed<cardgolf_event>(cardgolf_game_events, viewer, since));
  }
  Result<std::string> events_json(int viewer, int since = 0) const {
    return written(cardgolf_game_events_json, viewer, since);
  }
  /// One sentence for each event.
  Result<std::vector<std::string>> events_text(int viewer, int since = 0,
                                               const Phrases& phrases = {}) const {
    return written(cardgolf_game_events_text, viewer, since, phrases)
        .then<std::vector<std::string>>([](std::string_view rest) {
          std::vector<std::string> lines;
          for (; !rest.empty(); rest.remove_prefix(lines.back().size() + 1)) {
            lines.emplace_back(rest.substr(0, rest.find('\n')));
          }
          return lines;
        });
  }
  Result<std::uint64_t> cursor(int viewer) const {
    return out<std::uint64_t>(cardgolf_game_cursor, viewer);
  }
  Result<int> check_cursor(int viewer, std::uint64_t sent) const {
    return call<int>(cardgolf_game_check_cursor, viewer, sent);
  }

  Result<> undo() { return call(cardgolf_game_undo); }
  Result<> undo_to(int seat) { return call(cardgolf_game_undo_to, seat); }
  Result<bool> undo_hides_card(int viewer) const {
    return call<bool>(cardgolf_game_undo_hides_card, viewer);
  }
  Result<std::vector<Step>> moves() const {
    return detail::typed(listed<cardgolf_step>(cardgolf_game_moves));
  }
  Result<std::string> save() const { return written(cardgolf_game_save); }
  Result<std::string> review(Level level = Level::expert) const {
    return call<std::size_t>(cardgolf_game_moves, nullptr, 0)
        .then<std::string>([&](std::size_t steps) {
          return detail::fill<std::string>((256 * steps) + 32768, cardgolf_game_review, *this,
                                           level);
        });
  }
  Result<std::string> name(int seat) const { return written(cardgolf_game_name, seat); }
  Result<> set_name(int seat, std::string_view words) {
    return call(cardgolf_game_set_name, seat, words, detail::length(words));
  }
  Result<std::string> meta() const { return written(cardgolf_game_meta); }
  Result<> set_meta(std::string_view json) {
    return call(cardgolf_game_set_meta, json, detail::length(json));
  }

 private:
  Rules rules_ = *detail::get<cardgolf_rules*, Rules>(cardgolf_game_rules, handle());
};

/// An opponent or adviser for any seat of any game with its rules.
class Bot : public detail::Owner<Bot, cardgolf_bot, cardgolf_bot_free> {
 public:
  using Owner::Owner;
  static Result<Bot> make(const Rules& rules, Level level, Seed seed = {}) {
    return detail::or_fresh(seed).then<Bot>(
        [&](std::uint64_t chosen) { return made(cardgolf_bot_new, rules, level, chosen); });
  }
  Result<> reset(std::uint64_t seed) { return call(cardgolf_bot_reset, seed); }
  Result<> set_skill(int skill) { return call(cardgolf_bot_set_skill, skill); }
  Result<Move> choose(const Game& game) { return call<Move>(cardgolf_bot_choose, game); }
  Result<int> playout(Game& game, Until until) {
    return call<int>(cardgolf_bot_playout, game.handle(), until);
  }
  Result<std::vector<Advice>> advise(const Game& game, Level level = Level::master) {
    return detail::typed(listed<cardgolf_advice>(cardgolf_bot_advise, game, level));
  }
};

/// The scores of an evening's games with real cards.
class Scorecard : public detail::Owner<Scorecard, cardgolf_scorecard, cardgolf_scorecard_free> {
 public:
  using Owner::Owner;
  static Result<Scorecard> make(const Rules& rules) { return made(cardgolf_scorecard_new, rules); }
  static Result<Scorecard> load(std::string_view json) {
    return made(cardgolf_scorecard_load, json, detail::length(json));
  }
  Result<std::string> save() const { return written(cardgolf_scorecard_save); }
  Result<std::string> standing() const { return written(cardgolf_scorecard_standing); }
  Result<> enter(std::string_view entry) {
    return call(cardgolf_scorecard_enter, entry, detail::length(entry));
  }
  Result<> fix(int hole, int seat, std::string_view entry) {
    return call(cardgolf_scorecard_fix, hole, seat, entry, detail::length(entry));
  }
  Result<> set_par(int hole, int par) { return call(cardgolf_scorecard_set_par, hole, par); }
  Result<> set_out(int hole, std::optional<int> seat) {
    return call(cardgolf_scorecard_set_out, hole, seat.value_or(CARDGOLF_NONE));
  }
  Result<> set_name(int seat, std::string_view words) {
    return call(cardgolf_scorecard_set_name, seat, words, detail::length(words));
  }
  Result<> set_dealer(int seat) { return call(cardgolf_scorecard_set_dealer, seat); }
  Result<int> join(std::string_view player) {
    return call<int>(cardgolf_scorecard_join, player, detail::length(player));
  }
  Result<> set_start(int seat, int start) {
    return call(cardgolf_scorecard_set_start, seat, start);
  }
  Result<> leave(int seat) { return call(cardgolf_scorecard_leave, seat); }
  Result<> again() { return call(cardgolf_scorecard_again); }
  Result<> undo() { return call(cardgolf_scorecard_undo); }
};

/// The deals, seats and statistics of a contest whose games the host plays.
class Contest : public detail::Owner<Contest, cardgolf_contest, cardgolf_contest_free> {
 public:
  using Owner::Owner;
  static Result<Contest> make(const Rules& rules, int entrants, std::uint64_t first_seed,
                              int games) {
    return made(cardgolf_contest_new, rules, entrants, first_seed, games);
  }
  [[nodiscard]] int game_count() const { return cardgolf_contest_game_count(handle()); }
  Result<std::uint64_t> seed(int number) const {
    return out<std::uint64_t>(cardgolf_contest_seed, number);
  }
  Result<std::vector<int>> seating(int number) const {
    return listed(cardgolf_contest_seating, number);
  }
  /// `winners` has a bit for each seat.
  Result<> add(int holes, int winners, std::span<const int> strokes) {
    return call(cardgolf_contest_add, holes, winners, strokes.data(), detail::length(strokes));
  }
  Result<std::string> to_json() const { return written(cardgolf_contest_json); }
};

/// Many games with one set of rules, which step together.
class Batch : public detail::Owner<Batch, cardgolf_batch, cardgolf_batch_free> {
 public:
  static Result<Batch> make(const Rules& rules, std::span<const std::uint64_t> seeds,
                            BatchFlags flags = {}, int max_steps = 0, int threads = 1) {
    const int count = detail::length(seeds);
    return detail::get<cardgolf_batch*>(cardgolf_batch_new, rules, seeds.data(), count, max_steps,
                                        threads, flags)
        .then<Batch>([&](cardgolf_batch* owned) { return Batch(owned, rules, count); });
  }
  /// With nullptr, the seat goes back to the caller.
  Result<> set_opponent(int seat, const Bot* bot) {
    return call(cardgolf_batch_set_opponent, seat, bot ? bot->handle() : nullptr);
  }
  Result<> reset(std::span<const std::uint64_t> seeds) {
    return call(cardgolf_batch_reset, seeds.data(), detail::length(seeds));
  }
  Result<> reset_where(std::span<const std::uint64_t> seeds, std::span<const std::uint8_t> marked) {
    return call(cardgolf_batch_reset_where, seeds.data(), marked.data(),
                seeds.size() == marked.size() ? detail::length(seeds) : -1);
  }
  Result<> observe(BatchRows& rows) {
    const cardgolf_batch_buffers buffers = sized(rows);
    return call(cardgolf_batch_observe, &buffers);
  }
  Result<> step(std::span<const Move> moves, BatchRows& rows, int* bad_index = nullptr) {
    const cardgolf_batch_buffers buffers = sized(rows);
    return call(cardgolf_batch_step, moves.data(), detail::length(moves), &buffers, bad_index);
  }
  Result<std::vector<int>> last_seats() const { return table<int>(1, cardgolf_batch_last_seats); }
  Result<std::vector<std::int16_t>> observe_all() {
    const int width = rules_.info().players * rules_.info().observation_size;
    return table<std::int16_t>(width, cardgolf_batch_observe_all);
  }
  Result<std::vector<Move>> choose(const Bot& bot) {
    return table<Move>(1, cardgolf_batch_choose, bot);
  }
  Result<std::vector<float>> advise() {
    return table<float>(rules_.info().decision_count, cardgolf_batch_advise);
  }
  Result<> set_interruptible(bool on) { return call(cardgolf_batch_set_interruptible, int{on}); }
  /// For any thread.
  Result<> interrupt() { return call(cardgolf_batch_interrupt); }
  Result<> copy_game(int index, Game& into) const {
    return call(cardgolf_batch_copy_game, index, into.handle());
  }

 private:
  Batch(cardgolf_batch* owned, Rules rules, int count)
      : Owner(owned), rules_(std::move(rules)), count_(count) {}

  template <class Item>
  Item* sized(std::vector<Item>& items, int width = 1) const {
    items.resize(static_cast<std::size_t>(std::int64_t{count_} * width));
    return items.data();
  }
  cardgolf_batch_buffers sized(BatchRows& rows) const {
    const RulesInfo& info = rules_.info();
    return {.size = sizeof(cardgolf_batch_buffers),
            .count = count_,
            .observations = sized(rows.observations, info.observation_size),
            .masks = sized(rows.masks, info.decision_count),
            .seats = sized(rows.seats),
            .rewards = sized(rows.rewards, info.players),
            .wins = sized(rows.wins, info.players),
            .terminated = sized(rows.terminated),
            .truncated = sized(rows.truncated),
            .final_observations = sized(rows.final_observations, info.observation_size),
            .seeds = sized(rows.seeds)};
  }
  /// What a function gives, which is `width` items for each game.
  template <class Item>
  Result<std::vector<Item>> table(int width, auto function, const auto&... arguments) const {
    std::vector<Item> items;
    return call(function, arguments..., sized(items, width), count_)
        .template then<std::vector<Item>>([&](auto) { return std::move(items); });
  }

  Rules rules_;
  int count_;
};

/// Checks a stream of records. feed() and finish() give the verdicts that have become ready.
class Verifier : public detail::Owner<Verifier, cardgolf_verifier, cardgolf_verifier_free> {
 public:
  using Owner::Owner;
  using Verdicts = std::vector<std::string>;
  static Result<Verifier> make(VerifierFlags flags = {}) {
    return made(cardgolf_verifier_new, flags);
  }
  Result<Verdicts> feed(std::string_view bytes) {
    return take(call(cardgolf_verifier_feed, bytes, detail::length(bytes)));
  }
  Result<Verdicts> finish() { return take(call(cardgolf_verifier_finish)); }
  Result<std::string> coverage() const { return written(cardgolf_verifier_coverage); }
  [[nodiscard]] int failures() const { return *call<int>(cardgolf_verifier_failures); }
  Result<std::string> fit_json() const { return written(cardgolf_verifier_fit); }

 private:
  Result<Verdicts> take(const Result<>& fed) {
    if (!fed) return Error{fed.code(), fed.message()};
    for (Verdicts ready;;) {
      Result<std::string> next = written(cardgolf_verifier_next);
      if (!next) return Error{next.code(), next.message()};
      if (next->empty()) return ready;
      ready.push_back(*std::move(next));
    }
  }
};

/// The rules that best explain a log.
struct Fitting {
  int failed = 0;               ///< How many records still fail under the fitted rules.
  Verifier::Verdicts verdicts;  ///< Under those rules.
  std::string json;             ///< What cardgolf_verifier_fit() gives.
};

/// Looks for the fewest changes to the options that explain another engine's records.
inline Result<Fitting> fit(std::string_view records) {
  Verifier verifier = *Verifier::make(VerifierFlags::fit_rules);
  Result<Verifier::Verdicts> verdicts = verifier.feed(records);
  if (verdicts) verdicts = verifier.finish();
  return std::move(verdicts).then<Fitting>([&](Verifier::Verdicts all) {
    return Fitting{
        .failed = verifier.failures(), .verdicts = std::move(all), .json = *verifier.fit_json()};
  });
}

/// What a probe has found.
struct ProbeReport {
  bool ok = false;                  ///< Every game was played, with no fault but the accepted ones.
  std::string text;                 ///< The report for people.
  std::vector<std::string> faults;  ///< Each is a line of JSON, which can be saved for replay().
  std::string json;                 ///< What cardgolf_probe_report() gives.
};

/// A probe that the caller steps, for an engine that probe() cannot call.
class Probe : public detail::Owner<Probe, cardgolf_probe, cardgolf_probe_free> {
 public:
  using Owner::Owner;
  static Result<Probe> make(const Rules& rules, std::string_view options = "{}") {
    return made(cardgolf_probe_new, rules, options, detail::length(options));
  }
  [[nodiscard]] std::string request() const { return *written(cardgolf_probe_request); }
  [[nodiscard]] int seat() const { return *call<int>(cardgolf_probe_seat); }
  [[nodiscard]] std::string request_text() const { return *written(cardgolf_probe_request_text); }
  Result<> answer(std::string_view json) {
    return call(cardgolf_probe_answer, json, detail::length(json));
  }
  Result<bool> crash(std::string_view words) {
    return call<bool>(cardgolf_probe_crash, words, detail::length(words));
  }
  [[nodiscard]] ProbeReport report() const {
    std::vector<std::string> faults;
    for (std::string fault;
         !(fault = *written(cardgolf_probe_fault, detail::length(faults))).empty();) {
      faults.push_back(fault);
    }
    return {.ok = *call<bool>(cardgolf_probe_passed),
            .text = *written(cardgolf_probe_report_text),
            .faults = std::move(faults),
            .json = *written(cardgolf_probe_report)};
  }
};

/// Your engine, as probe() drives it. start() gets a JSON object with the rules and cards. move()
/// gets a move such as "swap b2" and a seat, and says whether it accepts. table() gives any part of
/// the referee's view as a JSON object.
template <class Type>
concept Engine = requires(Type& engine, const std::string& text, int seat) {
  engine.start(text);
  { engine.move(text, seat) } -> std::same_as<bool>;
  { engine.table() } -> std::convertible_to<std::string>;
};

namespace detail {

std::string answer(const Probe& probe, Engine auto& engine) {
  bool ok = true;
  if (probe.seat() == chance) {
    engine.start(probe.request_text());
  } else {
    ok = engine.move(probe.request_text(), probe.seat());
  }
  const std::string table = engine.table();
  return std::string(R"({"ok": )") + (ok ? "true" : "false") + R"(, "table": )" + table + "}";
}

void step(Probe& probe, Engine auto& engine) {
#ifdef __cpp_exceptions
  const auto crashed = [&](std::string_view how) {
    if (*probe.crash(how)) std::throw_with_nested(std::runtime_error(probe.report().text));
  };
  try {
    *probe.answer(answer(probe, engine));
  } catch (const std::exception& error) {
    crashed(error.what());
  } catch (...) {
    crashed("an exception");
  }
#else
  *probe.answer(answer(probe, engine));
#endif
}

}  // namespace detail

/// Tests an engine by playing it. If the engine throws and that is a fault, this throws a
/// std::runtime_error, with the report as its message and the cause nested. Bad options give a
/// report that is not ok, and not a Result, which a test might take for the verdict.
[[nodiscard]] ProbeReport probe(const Rules& rules, Engine auto&& engine,
                                std::string_view options = "{}") {
  Result<Probe> running = Probe::make(rules, options);
  if (!running) return {.ok = false, .text = running.message(), .faults = {}, .json = {}};
  while (running->seat() != over) detail::step(*running, engine);
  return running->report();
}

/// Plays only one fault of an earlier report, or its record, as a regression test.
[[nodiscard]] ProbeReport replay(const Rules& rules, Engine auto&& engine, std::string_view fault) {
  return probe(rules, engine, std::string(R"({"replay": [)").append(fault).append("\n]}"));
}

}  // namespace cardgolf::api
