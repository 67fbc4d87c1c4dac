#include "bots/bot.hpp"

#include "handles.hpp"

using namespace cardgolf;
using namespace cardgolf::capi;

struct cardgolf_bot {
  SharedRules ruleset;
  uint64_t seed;
  Either<bots::Bot> player;
};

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

}  // namespace

int32_t cardgolf_bot_new(const cardgolf_rules* rules, int32_t level, uint64_t seed,
                         cardgolf_bot** out) {
  return guard([&] {
    require(out != nullptr && level >= CARDGOLF_LEVEL_RANDOM && level <= CARDGOLF_LEVEL_EXPERT);
    const SharedRules& ruleset = required(rules).ruleset;
    *out = new cardgolf_bot{ruleset, seed,
                            make_for<bots::Bot>(*ruleset, static_cast<bots::Level>(level))};
  });
}

int32_t cardgolf_bot_reset(cardgolf_bot* bot, uint64_t seed) {
  return guard([&] { required(bot).seed = seed; });
}

void cardgolf_bot_free(cardgolf_bot* bot) { delete bot; }

int32_t cardgolf_bot_choose(cardgolf_bot* bot, const cardgolf_game* game) {
  return with_position(bot, game, [&](auto& player, const auto& state) {
    return to_int(player.choose(state, bot->seed));
  });
}

int32_t cardgolf_bot_advise(cardgolf_bot* bot, const cardgolf_game* game, cardgolf_advice* advice,
                            int32_t capacity) {
  return with_position(bot, game, [&](auto& player, const auto& state) {
    return output(player.advise(state), advice, capacity, to_struct);
  });
}
