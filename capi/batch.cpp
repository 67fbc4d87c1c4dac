#include "batch/batch.hpp"

#include "handles.hpp"
#include "sized.hpp"

using namespace cardgolf;
using namespace cardgolf::capi;

struct cardgolf_batch {
  SharedRules ruleset;
  Either<Batch> games;
};

namespace {

constexpr int32_t max_games = 1 << 22;
constexpr int32_t max_threads = 256;

/// Guards `body(games)`.
template <class Handle, class Body>
int32_t with_games(Handle* batch, Body body) noexcept {
  return guard([&] { return std::visit(body, required(batch).games); });
}

BatchBuffers to_buffers(const cardgolf_batch_buffers* buffers, int games) {
  const cardgolf_batch_buffers in = read_sized(buffers);
  require(in.count == games);
  return {in.observations, in.masks,      in.seats,     in.rewards,
          in.wins,         in.terminated, in.truncated, in.final_observations,
          in.seeds};
}

}  // namespace

int32_t cardgolf_batch_new(const cardgolf_rules* rules, const uint64_t* seeds, int32_t count,
                           int32_t max_steps, int32_t threads, uint32_t flags,
                           cardgolf_batch** out) {
  return guard([&] {
    require(out != nullptr && seeds != nullptr && count >= 1 && count <= max_games &&
            max_steps >= 0 && threads >= 1 && threads <= max_threads &&
            (flags & ~uint32_t{CARDGOLF_AUTO_RESET}) == 0);
    const SharedRules& ruleset = required(rules).ruleset;
    const BatchOptions options{max_steps, threads, (flags & CARDGOLF_AUTO_RESET) != 0};
    *out = new cardgolf_batch{ruleset, make_for<Batch>(*ruleset, std::span(seeds, count), options)};
  });
}

int32_t cardgolf_batch_reset(cardgolf_batch* batch, const uint64_t* seeds, int32_t count) {
  return with_games(batch, [&](auto& games) {
    require(seeds != nullptr && count == games.size());
    games.reset(seeds);
  });
}

void cardgolf_batch_free(cardgolf_batch* batch) { delete batch; }

int32_t cardgolf_batch_observe(cardgolf_batch* batch, const cardgolf_batch_buffers* buffers) {
  return with_games(batch, [&](auto& games) { games.observe(to_buffers(buffers, games.size())); });
}

int32_t cardgolf_batch_step(cardgolf_batch* batch, const int32_t* moves, int32_t count,
                            const cardgolf_batch_buffers* buffers, int32_t* bad_index) {
  return with_games(batch, [&]<class State>(Batch<State>& games) -> int32_t {
    require(moves != nullptr && count == games.size());
    const BatchBuffers outputs = to_buffers(buffers, count);
    if (const std::optional<int> index = games.first_refused(moves)) {
      if (bad_index != nullptr) *bad_index = *index;
      const auto& rules = std::get<typename State::Rules>(batch->ruleset->rules);
      return to_int(games.game(*index).state.check(rules, to_move(moves[*index])));
    }
    games.step(moves, outputs);
    return CARDGOLF_OK;
  });
}

int32_t cardgolf_batch_copy_game(const cardgolf_batch* batch, int32_t index, cardgolf_game* into) {
  return with_games(batch, [&]<class State>(const Batch<State>& games) {
    require(index >= 0 && index < games.size());
    const auto& [state, dealer] = games.game(index);
    const Chance<State> chance(std::in_place_type<typename State::Dealer>, dealer);
    match_with_rules<State>(into, *batch->ruleset).restore({state, chance}, nullptr);
  });
}
