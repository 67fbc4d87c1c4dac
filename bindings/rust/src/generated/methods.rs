// Generated from cardgolf.h and api.toml by bindings/generator. Do not edit.

use super::sys::*;
use crate::fields::*;
use crate::*;

use crate::{call::*, seats::raw_viewer};
// SAFETY, in each call: the handle is live, and each buffer comes with its length.

impl Rules {
    /// The rules in force as a short sheet in English, from which a player can learn the
    /// game.
    pub fn text(&self) -> Result<String> {
        call::text(|buffer, size| unsafe { cardgolf_rules_text(self.handle(), buffer, size) })
    }

    /// The move with a text such as "swap b2". Case and spacing do not matter.
    pub fn parse_move(&self, text: &str) -> Result<Move> {
        let text = input(text)?;
        check(unsafe { cardgolf_rules_parse_move(self.handle(), text.0, text.1) }).map(read)
    }

    /// The text of a move.
    pub fn move_text(&self, r#move: Move) -> Result<String> {
        let r#move = r#move.raw();
        call::text(|buffer, size| unsafe { cardgolf_rules_move_text(self.handle(), r#move, buffer, size) })
    }

    /// Test games for another engine of exactly these rules, as lines of JSON.
    pub fn vectors(&self, seed: u64) -> Result<String> {
        let seed = seed;
        call::text(|buffer, size| unsafe { cardgolf_rules_vectors(self.handle(), seed, buffer, size) })
    }

    /// A game's options as a JSON Schema: each one's type, range, default, title and line of
    /// help.
    pub fn schema(game: GameKind) -> Result<String> {
        let game = game.value();
        call::text(|buffer, size| unsafe { cardgolf_rules_schema(game, buffer, size) })
    }

    /// Every printed option, the whole card set, and the house rules in force.
    pub fn to_json(&self) -> Result<String> {
        call::text(|buffer, size| unsafe { cardgolf_rules_json(self.handle(), buffer, size) })
    }

    /// Reads options such as `{"game": "play_nine", "players": 4}`.
    pub fn from_json(json: &str) -> Result<Rules> {
        let json = input(json)?;
        let mut out = std::ptr::null_mut();
        with_message(|message, size| unsafe { cardgolf_rules_new(json.0, json.1, &mut out, message, size) })?;
        unsafe { Self::adopt(out) }
    }

    /// Scores cards in slot order: row by row, from the top.
    pub fn score_grid(&self, cards: &[i32]) -> Result<i32> {
        let cards = (cards.as_ptr(), length(cards)?);
        let mut out = Default::default();
        check(unsafe { cardgolf_rules_score_grid(self.handle(), cards.0, cards.1, &mut out) })?;
        Ok(out)
    }

    /// The score with its parts, or else the reason why the grid is impossible.
    pub fn explain_grid(&self, cards: &[i32]) -> Result<GridScore> {
        let cards = (cards.as_ptr(), length(cards)?);
        let mut out = Default::default();
        with_message(|message, size| unsafe { cardgolf_rules_explain_grid(self.handle(), cards.0, cards.1, &mut out, message, size) })?;
        Ok(GridScore::read(&out))
    }
}

impl Phrases {
    /// Every phrase, to hand to a translator.
    pub fn to_json(&self) -> Result<String> {
        call::text(|buffer, size| unsafe { cardgolf_phrases_json(self.handle, buffer, size) })
    }

    /// Reads a JSON object of phrases. One that is left out stays in English, so `{}` is
    /// English.
    pub fn from_json(json: &str) -> Result<Phrases> {
        let json = input(json)?;
        let mut out = std::ptr::null_mut();
        with_message(|message, size| unsafe { cardgolf_phrases_new(json.0, json.1, &mut out, message, size) })?;
        unsafe { Self::adopt(out) }
    }
}

impl Game {
    /// The copies left of the card that a legal chance move names, or 0 for the game's other
    /// moves.
    pub fn chance_weight(&self, r#move: Move) -> Result<i32> {
        let r#move = r#move.raw();
        check(unsafe { cardgolf_game_chance_weight(self.handle, r#move) }).map(read)
    }

    /// Why the move would be refused, as an English sentence; "" if it is legal.
    pub fn explain(&self, r#move: Move) -> Result<String> {
        let r#move = r#move.raw();
        call::text(|buffer, size| unsafe { cardgolf_game_explain(self.handle, r#move, buffer, size) })
    }

    /// Takes a seat out of the game, and the others play on. Undo takes it back.
    pub fn retire(&mut self, seat: usize) -> Result<()> {
        let seat = number(seat);
        check(unsafe { cardgolf_game_retire(self.handle, seat) }).map(drop)
    }

    /// A seat's score for a hole that it has finished. Golf-Go scores are against par.
    pub fn hole_score(&self, hole: usize, seat: usize) -> Result<i32> {
        let hole = number(hole);
        let seat = number(seat);
        let mut out = Default::default();
        check(unsafe { cardgolf_game_hole_score(self.handle, hole, seat, &mut out) })?;
        Ok(out)
    }

    /// A seat's handicap plus its hole scores so far. The lowest wins.
    pub fn total(&self, seat: usize) -> Result<i32> {
        let seat = number(seat);
        let mut out = Default::default();
        check(unsafe { cardgolf_game_total(self.handle, seat, &mut out) })?;
        Ok(out)
    }

    /// The whole view as one line of JSON, from which another game can start.
    pub fn view_json(&self, viewer: impl Into<Viewer>) -> Result<String> {
        let viewer = raw_viewer(viewer);
        call::text(|buffer, size| unsafe { cardgolf_game_view_json(self.handle, viewer, buffer, size) })
    }

    /// The JSON view, which `flags` can make shorter.
    pub fn view_json_with(&self, viewer: impl Into<Viewer>, flags: JsonFlags) -> Result<String> {
        let viewer = raw_viewer(viewer);
        let flags = flags.bits();
        call::text(|buffer, size| unsafe { cardgolf_game_view_json_with(self.handle, viewer, flags, buffer, size) })
    }

    /// The table in a few lines of English, for logs. The wording may change.
    pub fn view_text(&self, viewer: impl Into<Viewer>) -> Result<String> {
        let viewer = raw_viewer(viewer);
        call::text(|buffer, size| unsafe { cardgolf_game_view_text(self.handle, viewer, buffer, size) })
    }

    /// A hash of all that `viewer` knows and that bears on the rest of the game, however it
    /// was reached. It may differ between releases.
    pub fn hash(&self, viewer: impl Into<Viewer>) -> Result<u64> {
        let viewer = raw_viewer(viewer);
        let mut out = Default::default();
        check(unsafe { cardgolf_game_hash(self.handle, viewer, &mut out) })?;
        Ok(out)
    }

    /// The events from sequence number `since` on, as a JSON array with each kind's own
    /// fields.
    pub fn events_json(&self, viewer: impl Into<Viewer>, since: usize) -> Result<String> {
        let viewer = raw_viewer(viewer);
        let since = number(since);
        call::text(|buffer, size| unsafe { cardgolf_game_events_json(self.handle, viewer, since, buffer, size) })
    }

    /// The event count and a check of what `viewer` has seen, for that client to send back.
    pub fn cursor(&self, viewer: impl Into<Viewer>) -> Result<u64> {
        let viewer = raw_viewer(viewer);
        let mut out = Default::default();
        check(unsafe { cardgolf_game_cursor(self.handle, viewer, &mut out) })?;
        Ok(out)
    }

    /// The sequence number to poll from. It fails with `StaleCursor` if the client has seen
    /// other events.
    pub fn check_cursor(&self, viewer: impl Into<Viewer>, cursor: u64) -> Result<usize> {
        let viewer = raw_viewer(viewer);
        let cursor = cursor;
        check(unsafe { cardgolf_game_check_cursor(self.handle, viewer, cursor) }).map(read)
    }

    /// Takes back the caller's last move and what was dealt after it.
    pub fn undo(&mut self) -> Result<()> {
        check(unsafe { cardgolf_game_undo(self.handle) }).map(drop)
    }

    /// Goes back to just before the last decision of `seat`. If it has made none, this fails
    /// with `NothingToUndo`.
    pub fn undo_to(&mut self, seat: usize) -> Result<()> {
        let seat = number(seat);
        check(unsafe { cardgolf_game_undo_to(self.handle, seat) }).map(drop)
    }

    /// Whether an undo would hide a card that `viewer` has seen. It covers every move back to
    /// that seat's last decision, or else the last move.
    pub fn undo_hides_card(&self, viewer: impl Into<Viewer>) -> Result<bool> {
        let viewer = raw_viewer(viewer);
        check(unsafe { cardgolf_game_undo_hides_card(self.handle, viewer) }).map(read)
    }

    /// The game as a record on one line. Loading it continues the game exactly.
    pub fn save(&self) -> Result<String> {
        call::text(|buffer, size| unsafe { cardgolf_game_save(self.handle, buffer, size) })
    }

    /// Names a seat in the record, with at most 256 bytes of UTF-8 and no NUL.
    pub fn set_name(&mut self, seat: usize, name: &str) -> Result<()> {
        let seat = number(seat);
        let name = input(name)?;
        check(unsafe { cardgolf_game_set_name(self.handle, seat, name.0, name.1) }).map(drop)
    }

    /// Replays one record. One with no seed or key needs the flag for manual chance.
    pub fn load(json: &str, flags: GameFlags) -> Result<Game> {
        let json = input(json)?;
        let flags = flags.bits();
        let mut out = std::ptr::null_mut();
        with_message(|message, size| unsafe { cardgolf_game_load(json.0, json.1, flags, &mut out, message, size) })?;
        unsafe { Self::adopt(out) }
    }

    /// Replays only the first `count` entries of a record's moves.
    pub fn load_at(json: &str, count: usize, flags: GameFlags) -> Result<Game> {
        let json = input(json)?;
        let count = number(count);
        let flags = flags.bits();
        let mut out = std::ptr::null_mut();
        with_message(|message, size| unsafe { cardgolf_game_load_at(json.0, json.1, count, flags, &mut out, message, size) })?;
        unsafe { Self::adopt(out) }
    }

    /// The part of a view that all games have. Only a viewer's own views, events,
    /// observations and samples are safe to show that viewer.
    pub fn view(&self, viewer: impl Into<Viewer>) -> Result<View> {
        let viewer = raw_viewer(viewer);
        let mut out = Default::default();
        check(unsafe { cardgolf_game_view(self.handle, viewer, &mut out) })?;
        Ok(View::read(&out, self.rules().info()))
    }

    /// The table of a grid game, as `viewer` knows it.
    pub fn grid_view(&self, viewer: impl Into<Viewer>) -> Result<GridView> {
        let viewer = raw_viewer(viewer);
        let mut out = Default::default();
        check(unsafe { cardgolf_game_grid_view(self.handle, viewer, &mut out) })?;
        Ok(GridView::read(&out, self.rules().info()))
    }

    /// The table of Golf-Go, as `viewer` knows it.
    pub fn golf_go_view(&self, viewer: impl Into<Viewer>) -> Result<GolfGoView> {
        let viewer = raw_viewer(viewer);
        let mut out = Default::default();
        check(unsafe { cardgolf_game_golf_go_view(self.handle, viewer, &mut out) })?;
        Ok(GolfGoView::read(&out, self.rules().info()))
    }

    /// Like [`Game::fresh`], for a game that may go without a dealer or a history.
    pub fn fresh_with_flags(rules: &Rules, flags: GameFlags) -> Result<Game> {
        let rules = rules.handle();
        let flags = flags.bits();
        let mut out = std::ptr::null_mut();
        check(unsafe { cardgolf_game_new_fresh(rules, flags, &mut out) })?;
        unsafe { Self::adopt(out) }
    }

    /// Like [`Game::new`], for a game that may go without a dealer or a history.
    pub fn with_flags(rules: &Rules, seed: u64, flags: GameFlags) -> Result<Game> {
        let rules = rules.handle();
        let seed = seed;
        let flags = flags.bits();
        let mut out = std::ptr::null_mut();
        check(unsafe { cardgolf_game_new(rules, seed, flags, &mut out) })?;
        unsafe { Self::adopt(out) }
    }

    /// Starts a game that can be repeated, and whose cards cannot be predicted without `key`.
    pub fn keyed(rules: &Rules, key: &[u8; KEY_BYTES], flags: GameFlags) -> Result<Game> {
        let rules = rules.handle();
        let key = key.as_ptr();
        let flags = flags.bits();
        let mut out = std::ptr::null_mut();
        check(unsafe { cardgolf_game_new_keyed(rules, key, flags, &mut out) })?;
        unsafe { Self::adopt(out) }
    }

    /// Starts at the position in a JSON view. Whatever that hides comes from `seed`, which
    /// may be a [`fresh_seed`].
    pub fn from_view(json: &str, seed: u64, flags: GameFlags) -> Result<Game> {
        let json = input(json)?;
        let seed = seed;
        let flags = flags.bits();
        let mut out = std::ptr::null_mut();
        with_message(|message, size| unsafe { cardgolf_game_from_view(json.0, json.1, seed, flags, &mut out, message, size) })?;
        unsafe { Self::adopt(out) }
    }

    /// Becomes a copy of a game with equal rules, and keeps its own flags.
    pub fn copy_from(&mut self, source: &Game) -> Result<()> {
        let source = source.handle;
        check(unsafe { cardgolf_game_copy(self.handle, source) }).map(drop)
    }

    /// Starts again, with a fresh key. Flags, names and meta stay; events count from 0 again.
    pub fn reset_fresh(&mut self) -> Result<()> {
        check(unsafe { cardgolf_game_reset_fresh(self.handle) }).map(drop)
    }

    /// Like [`Game::reset_fresh`], but the game then deals from `seed`.
    pub fn reset(&mut self, seed: u64) -> Result<()> {
        let seed = seed;
        check(unsafe { cardgolf_game_reset(self.handle, seed) }).map(drop)
    }

    /// The rule that would refuse a move, if any. It does not allocate, so has no message.
    pub fn check(&self, r#move: Move) -> Result<()> {
        let r#move = r#move.raw();
        check(unsafe { cardgolf_game_check(self.handle, r#move) }).map(drop)
    }

    /// The error that [`Game::apply_as`] would give, if any.
    pub fn check_as(&self, seat: usize, r#move: Move) -> Result<()> {
        let seat = number(seat);
        let r#move = r#move.raw();
        with_message(|message, size| unsafe { cardgolf_game_check_as(self.handle, seat, r#move, message, size) }).map(drop)
    }

    /// Keeps the host's own JSON value, of at most 1 MiB, in the record. "null" removes it.
    pub fn set_meta(&mut self, json: &str) -> Result<()> {
        let json = input(json)?;
        with_message(|message, size| unsafe { cardgolf_game_set_meta(self.handle, json.0, json.1, message, size) }).map(drop)
    }

    /// Becomes a game built from what `viewer` knows of one with equal rules and from `seed`,
    /// and from nothing else. Search should play on this, never on a copy.
    pub fn sample_from(&mut self, source: &Game, viewer: impl Into<Viewer>, seed: u64) -> Result<()> {
        let source = source.handle;
        let viewer = raw_viewer(viewer);
        let seed = seed;
        check(unsafe { cardgolf_game_sample(self.handle, source, viewer, seed) }).map(drop)
    }

    /// Plays uniformly random decisions, and returns how many. Search should play out a
    /// sample.
    pub fn playout(&mut self, until: Until, seed: u64) -> Result<usize> {
        let until = until.value();
        let seed = seed;
        check(unsafe { cardgolf_game_playout(self.handle, until, seed) }).map(read)
    }

    /// The sequence number that the next event will have.
    pub fn event_count(&self) -> Result<usize> {
        check(unsafe { cardgolf_game_event_count(self.handle) }).map(read)
    }

    /// A seat's name, which is empty until it is set.
    pub fn name(&self, seat: usize) -> Result<String> {
        let seat = number(seat);
        call::text(|buffer, size| unsafe { cardgolf_game_name(self.handle, seat, buffer, size) })
    }

    /// The host's own JSON value, which is "null" until it is set.
    pub fn meta(&self) -> Result<String> {
        call::text(|buffer, size| unsafe { cardgolf_game_meta(self.handle, buffer, size) })
    }
}

impl Bot {
    /// Gives the bot another seed. It keeps what it has worked out.
    pub fn reset(&mut self, seed: u64) -> Result<()> {
        let seed = seed;
        check(unsafe { cardgolf_bot_reset(self.handle, seed) }).map(drop)
    }

    /// Plays at a skill in place of its level: 0 is easy, 50 medium and 100 expert.
    pub fn set_skill(&mut self, skill: usize) -> Result<()> {
        let skill = number(skill);
        check(unsafe { cardgolf_bot_set_skill(self.handle, skill) }).map(drop)
    }

    /// The bot's move for the seat to move, which is not played.
    pub fn choose(&mut self, game: &Game) -> Result<Move> {
        let game = game.handle;
        check(unsafe { cardgolf_bot_choose(self.handle, game) }).map(read)
    }

    /// Plays its moves for every seat, and returns how many. Search should play out a sample.
    pub fn playout(&mut self, game: &mut Game, until: Until) -> Result<usize> {
        let game = game.handle;
        let until = until.value();
        check(unsafe { cardgolf_bot_playout(self.handle, game, until) }).map(read)
    }

    /// Makes a bot whose moves depend only on the level, the seed and the mover's view.
    pub fn new(rules: &Rules, level: Level, seed: u64) -> Result<Bot> {
        let rules = rules.handle();
        let level = level.value();
        let seed = seed;
        let mut out = std::ptr::null_mut();
        check(unsafe { cardgolf_bot_new(rules, level, seed, &mut out) })?;
        unsafe { Self::adopt(out) }
    }
}

impl Batch {
    /// Copies one of the games into a game with equal rules and no history.
    pub fn copy_game(&self, index: usize, into: &mut Game) -> Result<()> {
        let index = number(index);
        let into = into.handle;
        check(unsafe { cardgolf_batch_copy_game(self.handle, index, into) }).map(drop)
    }
}

impl Scorecard {
    /// Every game on the card, as the text of its file.
    pub fn save(&self) -> Result<String> {
        call::text(|buffer, size| unsafe { cardgolf_scorecard_save(self.handle, buffer, size) })
    }

    /// The game as JSON: its scores, totals and winners, who deals, and whose entry is next.
    pub fn standing(&self) -> Result<String> {
        call::text(|buffer, size| unsafe { cardgolf_scorecard_standing(self.handle, buffer, size) })
    }

    /// Adds the next entry, as a person types it: strokes, a sum such as 4+7+12, or a grid.
    pub fn enter(&mut self, entry: &str) -> Result<()> {
        let entry = input(entry)?;
        with_message(|message, size| unsafe { cardgolf_scorecard_enter(self.handle, entry.0, entry.1, message, size) }).map(drop)
    }

    /// Corrects an entry.
    pub fn fix(&mut self, hole: usize, seat: usize, entry: &str) -> Result<()> {
        let hole = number(hole);
        let seat = number(seat);
        let entry = input(entry)?;
        with_message(|message, size| unsafe { cardgolf_scorecard_fix(self.handle, hole, seat, entry.0, entry.1, message, size) }).map(drop)
    }

    /// In Golf-Go, gives the next hole its par, or corrects an earlier one.
    pub fn set_par(&mut self, hole: usize, par: i32) -> Result<()> {
        let hole = number(hole);
        let par = par;
        with_message(|message, size| unsafe { cardgolf_scorecard_set_par(self.handle, hole, par, message, size) }).map(drop)
    }

    /// Names a seat. The name must differ from the others on the card.
    pub fn set_name(&mut self, seat: usize, name: &str) -> Result<()> {
        let seat = number(seat);
        let name = input(name)?;
        with_message(|message, size| unsafe { cardgolf_scorecard_set_name(self.handle, seat, name.0, name.1, message, size) }).map(drop)
    }

    /// Says who dealt the first hole.
    pub fn set_dealer(&mut self, seat: usize) -> Result<()> {
        let seat = number(seat);
        with_message(|message, size| unsafe { cardgolf_scorecard_set_dealer(self.handle, seat, message, size) }).map(drop)
    }

    /// Adds a player, or brings one back, level with whoever is last. It gives their seat.
    pub fn join(&mut self, name: &str) -> Result<usize> {
        let name = input(name)?;
        with_message(|message, size| unsafe { cardgolf_scorecard_join(self.handle, name.0, name.1, message, size) }).map(read)
    }

    /// Corrects the strokes that a seat was given when it last joined.
    pub fn set_start(&mut self, seat: usize, start: i32) -> Result<()> {
        let seat = number(seat);
        let start = start;
        with_message(|message, size| unsafe { cardgolf_scorecard_set_start(self.handle, seat, start, message, size) }).map(drop)
    }

    /// Takes a seat out of the game. Its scores stay on the card.
    pub fn leave(&mut self, seat: usize) -> Result<()> {
        let seat = number(seat);
        with_message(|message, size| unsafe { cardgolf_scorecard_leave(self.handle, seat, message, size) }).map(drop)
    }

    /// Once a game is over, starts the next one for those who stayed.
    pub fn again(&mut self) -> Result<()> {
        with_message(|message, size| unsafe { cardgolf_scorecard_again(self.handle, message, size) }).map(drop)
    }

    /// Takes back the last change, or fails with `NothingToUndo`.
    pub fn undo(&mut self) -> Result<()> {
        check(unsafe { cardgolf_scorecard_undo(self.handle) }).map(drop)
    }

    /// Under `out_penalty`, says who went out on the next hole, or corrects an earlier one.
    /// The seat may be `None`.
    pub fn set_out(&mut self, hole: usize, who: Option<usize>) -> Result<()> {
        let hole = number(hole);
        let who = who.map_or(CARDGOLF_NONE, number);
        with_message(|message, size| unsafe { cardgolf_scorecard_set_out(self.handle, hole, who, message, size) }).map(drop)
    }

    /// Opens a card that was saved, or that `cardgolf scorecard --keep` wrote.
    pub fn load(json: &str) -> Result<Scorecard> {
        let json = input(json)?;
        let mut out = std::ptr::null_mut();
        with_message(|message, size| unsafe { cardgolf_scorecard_load(json.0, json.1, &mut out, message, size) })?;
        unsafe { Self::adopt(out) }
    }

    /// Starts a card for the players of `rules`, who have no names yet.
    pub fn new(rules: &Rules) -> Result<Scorecard> {
        let rules = rules.handle();
        let mut out = std::ptr::null_mut();
        check(unsafe { cardgolf_scorecard_new(rules, &mut out) })?;
        unsafe { Self::adopt(out) }
    }
}

impl Verifier {
    /// As JSON, what the records so far have and have not exercised. It needs the flag that
    /// tracks coverage.
    pub fn coverage(&self) -> Result<String> {
        call::text(|buffer, size| unsafe { cardgolf_verifier_coverage(self.handle, buffer, size) })
    }

    /// Makes a verifier at the start of a stream.
    pub fn new(flags: VerifierFlags) -> Result<Verifier> {
        let flags = flags.bits();
        let mut out = std::ptr::null_mut();
        check(unsafe { cardgolf_verifier_new(flags, &mut out) })?;
        unsafe { Self::adopt(out) }
    }

    /// How many of the verdicts taken so far are not ok.
    pub fn failures(&self) -> Result<usize> {
        check(unsafe { cardgolf_verifier_failures(self.handle) }).map(read)
    }

    /// As JSON, the rules that best explain the finished stream. It needs the flag that fits
    /// rules.
    pub fn fit_json(&self) -> Result<String> {
        call::text(|buffer, size| unsafe { cardgolf_verifier_fit(self.handle, buffer, size) })
    }
}

impl Probe {
    /// What the engine must do next, as a line of JSON. It is empty once the probe is over.
    pub fn request(&self) -> Result<String> {
        call::text(|buffer, size| unsafe { cardgolf_probe_request(self.handle, buffer, size) })
    }

    /// Who makes the requested move. A start is chance's, and once the probe is over nobody
    /// moves.
    pub fn seat(&self) -> Result<ToMove> {
        check(unsafe { cardgolf_probe_seat(self.handle) }).map(read)
    }

    /// The requested move's text, or else the JSON object of the start.
    pub fn request_text(&self) -> Result<String> {
        call::text(|buffer, size| unsafe { cardgolf_probe_request_text(self.handle, buffer, size) })
    }

    /// Gives the engine's answer to the request. One that is of no use goes in the report.
    pub fn answer(&mut self, json: &str) -> Result<()> {
        let json = input(json)?;
        check(unsafe { cardgolf_probe_answer(self.handle, json.0, json.1) }).map(drop)
    }

    /// In place of an answer, says how the engine broke down. It gives whether that is a
    /// fault.
    pub fn crash(&mut self, text: &str) -> Result<bool> {
        let text = input(text)?;
        check(unsafe { cardgolf_probe_crash(self.handle, text.0, text.1) }).map(read)
    }

    /// Whether every game has been played, with no fault but the accepted ones.
    pub(crate) fn passed(&self) -> Result<bool> {
        check(unsafe { cardgolf_probe_passed(self.handle) }).map(read)
    }

    /// One of the faults as a line of JSON. It is empty past the last.
    pub(crate) fn fault(&self, index: usize) -> Result<String> {
        let index = number(index);
        call::text(|buffer, size| unsafe { cardgolf_probe_fault(self.handle, index, buffer, size) })
    }

    /// What has been found so far, for people.
    pub(crate) fn report_text(&self) -> Result<String> {
        call::text(|buffer, size| unsafe { cardgolf_probe_report_text(self.handle, buffer, size) })
    }

    /// What has been found so far, as JSON.
    pub(crate) fn report_json(&self) -> Result<String> {
        call::text(|buffer, size| unsafe { cardgolf_probe_report(self.handle, buffer, size) })
    }

    /// Starts a probe. `options` is a JSON object, such as `{}` or `{"games": 100}`.
    pub fn new(rules: &Rules, options: &str) -> Result<Probe> {
        let rules = rules.handle();
        let options = input(options)?;
        let mut out = std::ptr::null_mut();
        with_message(|message, size| unsafe { cardgolf_probe_new(rules, options.0, options.1, &mut out, message, size) })?;
        unsafe { Self::adopt(out) }
    }
}
