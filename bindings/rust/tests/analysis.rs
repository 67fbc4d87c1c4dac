use cardgolf::{Bot, Game, Level, Rules, Status, MAX_SKILL};

use crate::{play_nine, status};

#[test]
fn an_analysis_starts_with_the_bots_move_and_gives_reasons() {
    let rules = Rules::from_json(r#"{"game": "play_nine", "tee_off_cards": 0}"#).unwrap();
    let game = Game::new(&rules, 1).unwrap();
    let mut bot = Bot::new(&rules, Level::Expert, 0).unwrap();
    let moves = bot.analyze(&game, Level::Expert).unwrap();
    assert_eq!(moves.len(), game.legal_moves().len());
    assert_eq!(moves[0].advice, bot.advise(&game).unwrap()[0]);
    let draw = moves.iter().find(|each| rules.parse_move("draw") == Ok(each.advice.id)).unwrap();
    assert!(draw.reasons.iter().any(|reason| reason.name() == "tries_the_stock"));
    assert_eq!(status(bot.analyze(&game, Level::Easy)), Status::InvalidArgument);
}

#[test]
fn a_skill_replaces_the_level() {
    let mut game = Game::new(&play_nine(), 1).unwrap();
    let [mut bot, mut easy] =
        [Level::Random, Level::Easy].map(|level| Bot::new(game.rules(), level, 0).unwrap());
    bot.set_skill(0).unwrap();
    assert_eq!(status(bot.set_skill(MAX_SKILL + 1)), Status::InvalidArgument);
    for _ in 0..30 {
        let id = easy.choose(&game).unwrap();
        assert_eq!(bot.choose(&game), Ok(id));
        game.apply(id).unwrap();
    }
}
