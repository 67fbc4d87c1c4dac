use std::fmt::Debug;

use cardgolf::*;

use crate::{golden, play_nine, status};

/// Numbers, names, options and lists of them, as JSON has them.
fn as_json(value: &dyn Debug) -> String {
    format!("{value:?}").replace("Some(", "").replace([')', ' '], "").replace("None", "null")
}

/// A marker would show as one of these.
fn assert_no_marker(value: &dyn Debug) {
    let text = format!("{value:?}");
    assert!(!["-127", "-128", "Unknown"].iter().any(|marker| text.contains(marker)), "{text}");
}

fn compare_with_json(game: &Game, viewer: Viewer) -> Result<()> {
    let (json, view) = (game.view_json(viewer)?, game.view(viewer)?);
    let has = |key: &str, value: &dyn Debug| {
        let pair = format!("\"{key}\":{},", as_json(value));
        assert!(json.contains(&pair), "{pair} is not in {json}");
    };
    assert_eq!((view.seat, view.to_move), (viewer, game.to_move()));
    has("phase", &view.phase.name());
    has("scores", &view.scores);
    has("places", &view.places);
    has("winners", &view.winners);
    if game.rules().info().game == GameKind::GolfGo {
        compare_golf_go(&game.golf_go_view(viewer)?, has);
    } else {
        compare_grid(&game.grid_view(viewer)?, has);
    }
    Ok(())
}

fn compare_grid(table: &GridView, has: impl Fn(&str, &dyn Debug)) {
    assert_no_marker(table);
    has("grids", &table.grids);
    has("showing", &table.showing);
    has("top", &table.top);
    has("drawn", &table.drawn);
    has("dealer", &table.dealer);
    has("cut", &table.cut);
    has("stock_size", &table.stock_size);
    has("playoff_scores", &table.playoff_scores);
    if table.last_hole.is_some() {
        has("grids", &table.last_grids);
    }
}

fn compare_golf_go(table: &GolfGoView, has: impl Fn(&str, &dyn Debug)) {
    assert_no_marker(table);
    has("par", &table.par);
    has("lies", &table.lies.iter().map(|lie| lie.map(Lie::name)).collect::<Vec<_>>());
    has("strokes", &table.strokes);
    has("order", &table.order);
    has("grade_odds", &table.grade_odds);
    has("hand_sizes", &table.hand_sizes);
    has("discards", &table.discards.iter().map(|card| card.name()).collect::<Vec<_>>());
    if let Some([_, neutral, _]) = table.table {
        has(Shot::Neutral.name(), &neutral.map(Lie::name));
    }
}

#[test]
fn typed_views_agree_with_json() -> Result<()> {
    let finished = golden::play(|game| compare_with_json(game, Viewer::Seat(0)))?;
    finished.iter().try_for_each(|game| compare_with_json(game, Viewer::Referee))
}

#[test]
fn typed_views_agree_with_json_while_chance_moves() -> Result<()> {
    for kind in [GameKind::PlayNine, GameKind::GolfGo] {
        let mut game = Game::with_flags(&Rules::new(kind)?, 0, GameFlags::MANUAL_CHANCE)?;
        for n in 0..100 {
            compare_with_json(&game, Viewer::Spectator)?;
            let legal = game.legal_moves();
            game.apply(legal[n % legal.len()])?;
        }
    }
    Ok(())
}

#[test]
fn only_its_holder_sees_a_drawn_card() -> Result<()> {
    let mut game = Game::new(&play_nine(), 1)?;
    for text in ["flip a1", "flip b1", "flip a1", "flip b1", "draw"] {
        game.apply_text(text)?;
    }
    let ToMove::Seat(holder) = game.to_move() else { panic!("a seat holds the card") };
    let since = game.event_count()? - 2;
    for viewer in [holder, 1 - holder] {
        let (table, events) = (game.grid_view(viewer)?, game.events(viewer, since)?);
        assert_eq!((table.holding, table.drawn.is_some()), (true, viewer == holder));
        let (seat, from, to, card) = (Some(holder), Zone::Stock, Zone::Hand, table.drawn);
        assert_eq!(events[0].kind, EventKind::CardMoved { seat, from, to, slot: None, card });
        let (phase, legal) = (Phase::Holding, game.view(viewer)?.legal);
        assert_eq!(events[1].kind, EventKind::Turn { seat: holder, phase, legal });
    }
    assert!(game.events_json(1 - holder, since)?.contains(r#""card":null"#));
    assert!(game.view_text(holder)?.contains("Player 1"));
    Ok(())
}

#[test]
fn no_seat_number_wraps_round_to_the_referee() -> Result<()> {
    let game = Game::new(&play_nine(), 1)?;
    for seat in [usize::MAX - 3, u32::MAX as usize - 3] {
        assert_eq!(status(game.view(seat)), Status::InvalidArgument);
    }
    Ok(())
}

#[test]
fn events_add_up_to_the_result() -> Result<()> {
    for game in golden::play(|_| Ok(()))? {
        let events = game.events(Viewer::Spectator, 0)?;
        assert_no_marker(&events);
        let (mut parts, mut scores) = (0, Vec::new());
        for event in &events {
            match event.kind {
                EventKind::Column { score, .. }
                | EventKind::Bonus { score, .. }
                | EventKind::Finished { score, .. } => parts += score,
                EventKind::Score { score, .. } => scores.push(score),
                _ => {}
            }
        }
        assert_eq!((scores[0], scores.iter().sum()), (game.hole_score(0, 0)?, parts));
        let last = &events[game.event_count()? - 1];
        assert_eq!((last.sequence, last.name), (events.len() - 1, "game_end"));
        assert_eq!(last.kind, EventKind::GameEnd { winners: game.winners() });
    }
    Ok(())
}
