// cardgolf._native: each function of cardgolf.h under its name without the prefix, made safe to
// call with any arguments. The Python modules beside it make the public interface.
#include <nanobind/stl/vector.h>

#include "arrays.hpp"
#include "calls.hpp"
#include "shortcuts.hpp"
#include "structs.hpp"

namespace cardgolf::python {
namespace {

using namespace returns;

#define CARDGOLF_WRAP(name, Output) module.def(#name, wrapped<cardgolf_##name, Output>)

using Rules = Handle<cardgolf_rules>;
using Game = Handle<cardgolf_game>;
using Bot = Handle<cardgolf_bot>;
using Batch = Handle<cardgolf_batch>;
using Verifier = Handle<cardgolf_verifier>;

template <class Owner>
nb::class_<Owner> define_closable(nb::module_& module, const char* name) {
  return nb::class_<Owner>(module, name)
      .def("close", &Owner::close)
      .def_prop_ro("closed", &Owner::closed);
}

void define_rules(nb::module_& module) {
  const nb::class_<Rules> type(module, "Rules");
  module.def("rules_new", [](const nb::bytes& json) {
    return Explained<Value<cardgolf_rules*>>::from(
        [&](auto... out) { return cardgolf_rules_new(json.c_str(), length(json.size()), out...); });
  });
  CARDGOLF_WRAP(rules_describe, Value<cardgolf_rules_info>);
  CARDGOLF_WRAP(rules_json, Text);
  module.def("rules_parse_move", [](const Rules& rules, const nb::bytes& text) {
    return cardgolf_rules_parse_move(rules.get(), text.c_str(), length(text.size()));
  });
  CARDGOLF_WRAP(rules_move_text, Text);
  CARDGOLF_WRAP(rules_describe_move, Value<cardgolf_move>);
  CARDGOLF_WRAP(rules_find_move, Number);
  module.def("rules_score_grid", [](const Rules& rules, const std::vector<int32_t>& cards) {
    return Value<int32_t>::from([&](int32_t* out) {
      return cardgolf_rules_score_grid(rules.get(), cards.data(), length(cards.size()), out);
    });
  });
  module.def("rules_explain_grid", [](const Rules& rules, const std::vector<int32_t>& cards) {
    return Explained<Value<cardgolf_grid_score>>::from([&](auto... out) {
      return cardgolf_rules_explain_grid(rules.get(), cards.data(), length(cards.size()), out...);
    });
  });
  module.def("rules_parse_grid", [](const Rules& rules, const nb::bytes& text) {
    return Explained<List<int32_t>>::from([&](auto... out) {
      return cardgolf_rules_parse_grid(rules.get(), text.c_str(), length(text.size()), out...);
    });
  });
}

void define_game(nb::module_& module) {
  define_closable<Game>(module, "Game").def_static("add_shortcuts", shortcuts::add_to);
  CARDGOLF_WRAP(game_new, Value<cardgolf_game*>);
  module.def("game_from_view", [](const nb::bytes& json, uint64_t seed, uint32_t flags) {
    return Explained<Value<cardgolf_game*>>::from([&](auto... out) {
      return cardgolf_game_from_view(json.c_str(), length(json.size()), seed, flags, out...);
    });
  });
  module.def("game_load", [](const nb::bytes& json, uint32_t flags) {
    return Explained<Value<cardgolf_game*>>::from([&](auto... out) {
      return cardgolf_game_load(json.c_str(), length(json.size()), flags, out...);
    });
  });
  CARDGOLF_WRAP(game_clone, Value<cardgolf_game*>);
  CARDGOLF_WRAP(game_copy, Number);
  CARDGOLF_WRAP(game_sample, Number);
  CARDGOLF_WRAP(game_reset, Number);
  CARDGOLF_WRAP(game_rules, Value<cardgolf_rules*>);
  CARDGOLF_WRAP(game_flags, Number);
  CARDGOLF_WRAP(game_to_move, Number);
  CARDGOLF_WRAP(game_legal_moves, List<int32_t>);
  CARDGOLF_WRAP(game_chance_weight, Number);
  CARDGOLF_WRAP(game_check, Unchecked);
  CARDGOLF_WRAP(game_explain, Text);
  CARDGOLF_WRAP(game_apply, Unchecked);
  CARDGOLF_WRAP(game_playout, Number);
  CARDGOLF_WRAP(game_hole_score, Value<int32_t>);
  CARDGOLF_WRAP(game_total, Value<int32_t>);
  CARDGOLF_WRAP(game_winners, List<int32_t>);
}

void define_views(nb::module_& module) {
  CARDGOLF_WRAP(game_view, Value<cardgolf_view>);
  CARDGOLF_WRAP(game_grid_view, Value<cardgolf_grid_view>);
  CARDGOLF_WRAP(game_golf_go_view, Value<cardgolf_golf_go_view>);
  CARDGOLF_WRAP(game_view_json, Text);
  CARDGOLF_WRAP(game_view_text, Text);
  module.def("game_observation", [](const Game& game, int32_t seat) {
    std::vector<int16_t> values(checked(cardgolf_game_observation(game.get(), seat, nullptr, 0)));
    checked(cardgolf_game_observation(game.get(), seat, values.data(), length(values.size())));
    return nb::bytearray(values.data(), values.size() * sizeof(int16_t));
  });
  CARDGOLF_WRAP(game_hash, Value<uint64_t>);
}

void define_history(nb::module_& module) {
  CARDGOLF_WRAP(game_event_count, Number);
  CARDGOLF_WRAP(game_events, List<cardgolf_event>);
  CARDGOLF_WRAP(game_events_json, Text);
  CARDGOLF_WRAP(game_undo, Number);
  CARDGOLF_WRAP(game_moves, List<int32_t>);
  CARDGOLF_WRAP(game_save, Text);
  module.def("game_set_name", [](const Game& game, int32_t seat, const nb::bytes& name) {
    checked(cardgolf_game_set_name(game.get(), seat, name.c_str(), length(name.size())));
  });
  CARDGOLF_WRAP(game_name, Text);
  module.def("game_set_meta", [](const Game& game, const nb::bytes& json) {
    Explained<Number>::from([&](auto... out) {
      return cardgolf_game_set_meta(game.get(), json.c_str(), length(json.size()), out...);
    });
  });
  CARDGOLF_WRAP(game_meta, Text);
}

void define_bot(nb::module_& module) {
  define_closable<Bot>(module, "Bot");
  CARDGOLF_WRAP(bot_new, Value<cardgolf_bot*>);
  CARDGOLF_WRAP(bot_reset, Number);
  module.def("bot_choose", [](Bot& bot, Game& game) {
    return checked(without_gil(cardgolf_bot_choose, bot, game));
  });
  module.def("bot_advise", [](Bot& bot, Game& game) {
    return List<cardgolf_advice>::from([&](auto... out) {
      return without_gil([&](auto*... both) { return cardgolf_bot_advise(both..., out...); }, bot,
                         game);
    });
  });
}

/// A batch does not tell its rules, so they are kept beside it to size the buffers by.
class SizedBatch : public Batch {
 public:
  SizedBatch(cardgolf_batch* batch, nb::object rules, int32_t games)
      : Batch(batch), rules_(std::move(rules)), games_(games) {}

  [[nodiscard]] Buffers buffers(const nb::dict& source) const {
    return {source, nb::cast<const Rules&>(rules_).get(), games_};
  }

 private:
  nb::object rules_;
  int32_t games_;
};

SizedBatch new_batch(const Rules& rules, const Input<uint64_t>& seeds, int32_t max_steps,
                     int32_t threads, uint32_t flags) {
  const std::vector<uint64_t> own = copy_of(seeds);
  const int32_t games = length(own.size());
  const cardgolf_rules* const shared = rules.get();
  cardgolf_batch* batch = nullptr;
  checked(without_gil([&] {
    return cardgolf_batch_new(shared, own.data(), games, max_steps, threads, flags, &batch);
  }));
  return {batch, nb::find(rules), games};
}

void reset_batch(SizedBatch& batch, const Input<uint64_t>& seeds) {
  const std::vector<uint64_t> own = copy_of(seeds);
  const int32_t count = length(own.size());
  checked(without_gil([&](auto* games) { return cardgolf_batch_reset(games, own.data(), count); },
                      batch));
}

void observe_batch(SizedBatch& batch, const nb::dict& out) {
  const Buffers buffers = batch.buffers(out);
  checked(without_gil(
      [&](auto* games) { return cardgolf_batch_observe(games, buffers.pointers()); }, batch));
}

/// Returns the status, and the index of the game whose move was refused or else -1.
nb::tuple step_batch(SizedBatch& batch, const Input<int32_t>& moves, const nb::dict& out) {
  const Buffers buffers = batch.buffers(out);
  buffers.keep_apart("moves", moves);
  const std::vector<int32_t> own = copy_of(moves);
  const int32_t count = length(own.size());
  int32_t refused = -1;
  const int32_t status = without_gil(
      [&](auto* games) {
        return cardgolf_batch_step(games, own.data(), count, buffers.pointers(), &refused);
      },
      batch);
  return nb::make_tuple(refused < 0 ? checked(status) : status, refused);
}

void define_batch(nb::module_& module) {
  define_closable<Batch>(module, "UnsizedBatch");
  nb::class_<SizedBatch, Batch>(module, "Batch").def("abandon", &Batch::abandon);
  module.def("batch_new", new_batch);
  module.def("batch_reset", reset_batch);
  module.def("batch_observe", observe_batch);
  module.def("batch_step", step_batch);
  CARDGOLF_WRAP(batch_copy_game, Number);
}

void define_verifier(nb::module_& module) {
  define_closable<Verifier>(module, "Verifier");
  CARDGOLF_WRAP(verifier_new, Value<cardgolf_verifier*>);
  module.def("verifier_feed", [](const Verifier& verifier, const nb::bytes& bytes) {
    checked(cardgolf_verifier_feed(verifier.get(), bytes.c_str(), length(bytes.size())));
  });
  CARDGOLF_WRAP(verifier_finish, Number);
  CARDGOLF_WRAP(verifier_next, Text);
  CARDGOLF_WRAP(verifier_coverage, Text);
  CARDGOLF_WRAP(vectors, Text);
}

void define_module(nb::module_& module) {
  // Objects that a daemon thread or a traceback still holds at exit are no fault of the user's.
  nb::set_leak_warnings(false);
  CARDGOLF_WRAP(version, Number);
  CARDGOLF_WRAP(status_name, Unchecked);
  CARDGOLF_WRAP(name, Unchecked);
  define_rules(module);
  define_game(module);
  define_views(module);
  define_history(module);
  define_bot(module);
  define_batch(module);
  define_verifier(module);
}

}  // namespace
}  // namespace cardgolf::python

NB_MODULE(_native, module) { cardgolf::python::define_module(module); }
