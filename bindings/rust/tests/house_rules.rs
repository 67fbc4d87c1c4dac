use cardgolf::{EventKind, Game, GameFlags, GameKind, Rules, Status};

use crate::status;

#[test]
fn a_schema_has_its_own_games_options() {
    let has_jokers = |game| Rules::schema(game).unwrap().contains(r#""jokers":{"#);
    assert!(has_jokers(GameKind::SixCardGolf) && !has_jokers(GameKind::PlayNine));
    assert_eq!(status(Rules::schema(GameKind::Unknown(9))), Status::InvalidArgument);
}

#[test]
fn a_joker_is_a_card() {
    let rules = Rules::from_json(r#"{"game": "six_card_golf", "jokers": 2}"#).unwrap();
    assert_eq!((rules.info().rank_numbers[13], rules.info().rank_strokes[13]), (14, -2));
    assert_eq!(rules.score_grid(&rules.parse_grid("joker 4 K / A 3 K").unwrap()), Ok(6));
    assert_eq!(Game::new(&rules, 1).unwrap().grid_view(0).unwrap().unseen.len(), 14);
}

#[test]
fn house_rules_reach_views_refusals_and_events() {
    let rules = r#"{"game": "six_card_golf", "holes": 1, "tee_off_cards": 0, "restock": false,
        "opening_discard": false, "flip_after_discard": false, "handicaps": [5, -5]}"#;
    let mut game = Game::new(&Rules::from_json(rules).unwrap(), 1).unwrap();
    assert_eq!((game.grid_view(0).unwrap().top, game.view(0).unwrap().totals), (None, vec![5, -5]));
    assert_eq!(status(game.apply_text("take a1")), Status::NoDiscard);
    while !game.is_over() {
        game.apply_text("draw").unwrap();
        game.apply_text("skip").unwrap();
    }
    assert!(game.events(0, 0).unwrap().iter().any(|event| event.kind == EventKind::StockEmpty));
}

#[test]
fn vectors_are_legal_games_of_the_same_rules() {
    let rules = Rules::from_json(r#"{"game": "six_card_golf", "holes": 1, "jokers": 2}"#).unwrap();
    let suite = rules.vectors(1).unwrap();
    let game = Game::load(suite.lines().last().unwrap(), GameFlags::MANUAL_CHANCE).unwrap();
    assert_eq!(game.rules().to_json(), rules.to_json());
}
