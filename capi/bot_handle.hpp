// What is behind the handle for a bot, which batches take too.
#pragma once

#include "bots/bot.hpp"
#include "handles.hpp"

struct cardgolf_bot {
  cardgolf::SharedRules ruleset;
  uint64_t seed;
  cardgolf::capi::Either<cardgolf::bots::Bot> player;
};
