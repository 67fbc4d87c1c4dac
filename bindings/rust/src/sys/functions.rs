use super::*;

functions! {
    fn cardgolf_version() -> i32;
    fn cardgolf_status_name(status: i32) -> *const Char;
    fn cardgolf_name(names: i32, value: i32) -> *const Char;
    fn cardgolf_rules_new(
        json: *const Char, length: i32, out: *mut *mut cardgolf_rules, message: *mut Char,
        capacity: i32
    ) -> i32;
    fn cardgolf_rules_free(rules: *mut cardgolf_rules);
    fn cardgolf_rules_describe(rules: *const cardgolf_rules, out: *mut cardgolf_rules_info) -> i32;
    fn cardgolf_rules_json(rules: *const cardgolf_rules, buffer: *mut Char, capacity: i32) -> i32;
    fn cardgolf_rules_parse_move(
        rules: *const cardgolf_rules, text: *const Char, length: i32
    ) -> i32;
    fn cardgolf_rules_move_text(
        rules: *const cardgolf_rules, id: i32, buffer: *mut Char, capacity: i32
    ) -> i32;
    fn cardgolf_rules_describe_move(
        rules: *const cardgolf_rules, id: i32, out: *mut cardgolf_move
    ) -> i32;
    fn cardgolf_rules_find_move(
        rules: *const cardgolf_rules, kind: i32, slot: i32, card: i32
    ) -> i32;
    fn cardgolf_rules_score_grid(
        rules: *const cardgolf_rules, cards: *const i32, count: i32, out: *mut i32
    ) -> i32;
    fn cardgolf_rules_explain_grid(
        rules: *const cardgolf_rules, cards: *const i32, count: i32, out: *mut cardgolf_grid_score,
        message: *mut Char, capacity: i32
    ) -> i32;
    fn cardgolf_rules_parse_grid(
        rules: *const cardgolf_rules, text: *const Char, length: i32, cards: *mut i32,
        capacity: i32, message: *mut Char, message_capacity: i32
    ) -> i32;
    fn cardgolf_game_new(
        rules: *const cardgolf_rules, seed: u64, flags: u32, out: *mut *mut cardgolf_game
    ) -> i32;
    fn cardgolf_game_from_view(
        json: *const Char, length: i32, seed: u64, flags: u32, out: *mut *mut cardgolf_game,
        message: *mut Char, capacity: i32
    ) -> i32;
    fn cardgolf_game_load(
        json: *const Char, length: i32, flags: u32, out: *mut *mut cardgolf_game,
        message: *mut Char, capacity: i32
    ) -> i32;
    fn cardgolf_game_clone(
        game: *const cardgolf_game, flags: u32, out: *mut *mut cardgolf_game
    ) -> i32;
    fn cardgolf_game_copy(into: *mut cardgolf_game, from: *const cardgolf_game) -> i32;
    fn cardgolf_game_sample(
        into: *mut cardgolf_game, from: *const cardgolf_game, viewer: i32, seed: u64
    ) -> i32;
    fn cardgolf_game_reset(game: *mut cardgolf_game, seed: u64) -> i32;
    fn cardgolf_game_free(game: *mut cardgolf_game);
    fn cardgolf_game_rules(game: *const cardgolf_game, out: *mut *mut cardgolf_rules) -> i32;
    fn cardgolf_game_flags(game: *const cardgolf_game) -> i32;
    fn cardgolf_game_to_move(game: *const cardgolf_game) -> i32;
    fn cardgolf_game_legal_moves(game: *const cardgolf_game, moves: *mut i32, capacity: i32) -> i32;
    fn cardgolf_game_chance_weight(game: *const cardgolf_game, id: i32) -> i32;
    fn cardgolf_game_check(game: *const cardgolf_game, id: i32) -> i32;
    fn cardgolf_game_explain(
        game: *const cardgolf_game, id: i32, buffer: *mut Char, capacity: i32
    ) -> i32;
    fn cardgolf_game_apply(game: *mut cardgolf_game, id: i32) -> i32;
    fn cardgolf_game_playout(game: *mut cardgolf_game, until: i32, seed: u64) -> i32;
    fn cardgolf_game_hole_score(
        game: *const cardgolf_game, hole: i32, seat: i32, out: *mut i32
    ) -> i32;
    fn cardgolf_game_total(game: *const cardgolf_game, seat: i32, out: *mut i32) -> i32;
    fn cardgolf_game_winners(game: *const cardgolf_game, seats: *mut i32, capacity: i32) -> i32;
    fn cardgolf_game_view(game: *const cardgolf_game, viewer: i32, out: *mut cardgolf_view) -> i32;
    fn cardgolf_game_grid_view(
        game: *const cardgolf_game, viewer: i32, out: *mut cardgolf_grid_view
    ) -> i32;
    fn cardgolf_game_golf_go_view(
        game: *const cardgolf_game, viewer: i32, out: *mut cardgolf_golf_go_view
    ) -> i32;
    fn cardgolf_game_view_json(
        game: *const cardgolf_game, viewer: i32, buffer: *mut Char, capacity: i32
    ) -> i32;
    fn cardgolf_game_view_text(
        game: *const cardgolf_game, viewer: i32, buffer: *mut Char, capacity: i32
    ) -> i32;
    fn cardgolf_game_observation(
        game: *const cardgolf_game, seat: i32, values: *mut i16, capacity: i32
    ) -> i32;
    fn cardgolf_game_hash(game: *const cardgolf_game, viewer: i32, out: *mut u64) -> i32;
    fn cardgolf_game_event_count(game: *const cardgolf_game) -> i32;
    fn cardgolf_game_events(
        game: *const cardgolf_game, viewer: i32, since: i32, events: *mut cardgolf_event,
        capacity: i32
    ) -> i32;
    fn cardgolf_game_events_json(
        game: *const cardgolf_game, viewer: i32, since: i32, buffer: *mut Char, capacity: i32
    ) -> i32;
    fn cardgolf_game_undo(game: *mut cardgolf_game) -> i32;
    fn cardgolf_game_moves(game: *const cardgolf_game, moves: *mut i32, capacity: i32) -> i32;
    fn cardgolf_game_save(game: *const cardgolf_game, buffer: *mut Char, capacity: i32) -> i32;
    fn cardgolf_game_set_name(
        game: *mut cardgolf_game, seat: i32, text: *const Char, length: i32
    ) -> i32;
    fn cardgolf_game_name(
        game: *const cardgolf_game, seat: i32, buffer: *mut Char, capacity: i32
    ) -> i32;
    fn cardgolf_game_set_meta(
        game: *mut cardgolf_game, json: *const Char, length: i32, message: *mut Char, capacity: i32
    ) -> i32;
    fn cardgolf_game_meta(game: *const cardgolf_game, buffer: *mut Char, capacity: i32) -> i32;
    fn cardgolf_bot_new(
        rules: *const cardgolf_rules, level: i32, seed: u64, out: *mut *mut cardgolf_bot
    ) -> i32;
    fn cardgolf_bot_reset(bot: *mut cardgolf_bot, seed: u64) -> i32;
    fn cardgolf_bot_free(bot: *mut cardgolf_bot);
    fn cardgolf_bot_choose(bot: *mut cardgolf_bot, game: *const cardgolf_game) -> i32;
    fn cardgolf_bot_advise(
        bot: *mut cardgolf_bot, game: *const cardgolf_game, advice: *mut cardgolf_advice,
        capacity: i32
    ) -> i32;
    fn cardgolf_batch_new(
        rules: *const cardgolf_rules, seeds: *const u64, count: i32, max_steps: i32, threads: i32,
        flags: u32, out: *mut *mut cardgolf_batch
    ) -> i32;
    fn cardgolf_batch_reset(batch: *mut cardgolf_batch, seeds: *const u64, count: i32) -> i32;
    fn cardgolf_batch_free(batch: *mut cardgolf_batch);
    fn cardgolf_batch_observe(
        batch: *mut cardgolf_batch, buffers: *const cardgolf_batch_buffers
    ) -> i32;
    fn cardgolf_batch_step(
        batch: *mut cardgolf_batch, moves: *const i32, count: i32,
        buffers: *const cardgolf_batch_buffers, bad_index: *mut i32
    ) -> i32;
    fn cardgolf_batch_copy_game(
        batch: *const cardgolf_batch, index: i32, into: *mut cardgolf_game
    ) -> i32;
    fn cardgolf_verifier_new(flags: u32, out: *mut *mut cardgolf_verifier) -> i32;
    fn cardgolf_verifier_free(verifier: *mut cardgolf_verifier);
    fn cardgolf_verifier_feed(
        verifier: *mut cardgolf_verifier, bytes: *const Char, length: i32
    ) -> i32;
    fn cardgolf_verifier_finish(verifier: *mut cardgolf_verifier) -> i32;
    fn cardgolf_verifier_next(
        verifier: *mut cardgolf_verifier, buffer: *mut Char, capacity: i32
    ) -> i32;
    fn cardgolf_verifier_coverage(
        verifier: *const cardgolf_verifier, buffer: *mut Char, capacity: i32
    ) -> i32;
    fn cardgolf_vectors(game: i32, seed: u64, buffer: *mut Char, capacity: i32) -> i32;
}
