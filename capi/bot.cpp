#include "bots/bot.hpp"

#include <cstring>
#include <iterator>
#include <span>

#include "bot_handle.hpp"
#include "sized.hpp"
#include "text/names.hpp"

using namespace cardgolf;
using namespace cardgolf::capi;

namespace {

/// Guards `body(bot, state)`.
template <class Body>
int32_t with_position(cardgolf_bot* bot, const cardgolf_game* game, Body body) noexcept {
  return guard([&] {
    return std::visit(
        [&]<class State>(bots::Bot<State>& player) {
          return body(player, match_with_rules<State>(game, *bot->ruleset).state());
        },
        required(bot).player);
  });
}

cardgolf_advice to_struct(const bots::Advice& advice) noexcept {
  cardgolf_advice result{advice.strokes, advice.loss, {}, to_int(advice.move), 0};
  std::ranges::copy(advice.landings, result.landings);
  return result;
}

void fill_analysis(cardgolf_analysis& analysis, std::span<const bots::Advice> ranked) noexcept {
  for (const bots::Advice& advice : ranked) {
    const int i = analysis.count++;
    analysis.moves[i] = to_int(advice.move);
    analysis.reasons[i] = static_cast<int32_t>(advice.reasons.bits());
    analysis.wins[i] = advice.win;
    analysis.strokes[i] = advice.strokes;
    analysis.margins[i] = advice.margin;
    analysis.losses[i] = advice.loss;
    std::ranges::copy(advice.landings, analysis.landings[i]);
  }
}

static_assert(bots::max_skill == CARDGOLF_MAX_SKILL);
static_assert(to_int(bots::Reason::costs_strokes) == CARDGOLF_REASON_COSTS_STROKES);

}  // namespace

int32_t cardgolf_bot_new(const cardgolf_rules* rules, int32_t level, uint64_t seed,
                         cardgolf_bot** out) {
  return guard([&] {
    require(out != nullptr && level >= CARDGOLF_LEVEL_RANDOM && level <= CARDGOLF_LEVEL_MASTER);
    const SharedRules& ruleset = required(rules).ruleset;
    *out = new cardgolf_bot{ruleset, seed,
                            make_for<bots::Bot>(*ruleset, static_cast<bots::Level>(level))};
  });
}

int32_t cardgolf_bot_reset(cardgolf_bot* bot, uint64_t seed) {
  return guard([&] { required(bot).seed = seed; });
}

int32_t cardgolf_bot_set_skill(cardgolf_bot* bot, int32_t skill) {
  return guard([&] {
    require(skill >= 0 && skill <= CARDGOLF_MAX_SKILL);
    std::visit([&](auto& player) { player.set_skill(skill); }, required(bot).player);
  });
}

void cardgolf_bot_free(cardgolf_bot* bot) { delete bot; }

int32_t cardgolf_bot_choose(cardgolf_bot* bot, const cardgolf_game* game) {
  return with_position(bot, game, [&](auto& player, const auto& state) {
    return to_int(player.choose(state, bot->seed));
  });
}

int32_t cardgolf_bot_playout(cardgolf_bot* bot, cardgolf_game* game, int32_t until) {
  return guard([&] {
    return std::visit(
        [&]<class State>(bots::Bot<State>& player) {
          Match<State>& match = match_with_rules<State>(game, *bot->ruleset);
          const auto choose = [&](Random&) { return player.choose(match.state(), bot->seed); };
          return match.playout(is_game_end(until), bot->seed, choose);
        },
        required(bot).player);
  });
}

int32_t cardgolf_bot_advise(cardgolf_bot* bot, const cardgolf_game* game, cardgolf_advice* advice,
                            int32_t capacity) {
  return with_position(bot, game, [&](auto& player, const auto& state) {
    return output(player.advise(state, bot->seed), advice, capacity, to_struct);
  });
}

int32_t cardgolf_bot_analyze(cardgolf_bot* bot, const cardgolf_game* game, int32_t level,
                             cardgolf_analysis* out) {
  return with_position(bot, game, [&](auto& player, const auto& state) -> int32_t {
    require(level == CARDGOLF_LEVEL_EXPERT || level == CARDGOLF_LEVEL_MASTER);
    const std::size_t size = shared_size(out);
    cardgolf_analysis analysis{};
    analysis.size = out->size;
    fill_analysis(analysis, player.analyze(state, static_cast<bots::Level>(level), bot->seed));
    std::memcpy(out, &analysis, size);
    return CARDGOLF_OK;
  });
}

const char* cardgolf_reason_name(int32_t reason) {
  return reason >= 0 && reason < std::ssize(text::reasons) ? text::reasons[reason].data() : "";
}
