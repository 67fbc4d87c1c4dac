use cardgolf::*;

use crate::{play_nine, status};

#[test]
fn batches_match_single_games() -> Result<()> {
    let rules = play_nine();
    let (width, decisions) = (rules.info().observation_size, rules.info().decision_count);
    let options = BatchOptions { threads: 2, ..Default::default() };
    let (mut batch, mut game) = (Batch::new(&rules, &[8, 9], options)?, Game::new(&rules, 1)?);
    let (mut observations, mut masks) = (vec![0; 2 * width], vec![0; 2 * decisions]);
    let (mut rewards, mut terminated, mut total) = ([0.0; 4], [0; 2], 0.0);
    batch.reset(&[1, 1])?;
    while let ToMove::Seat(seat) = game.to_move() {
        batch.observe(Buffers::new().observations(&mut observations).masks(&mut masks))?;
        assert_eq!(observations[width..], game.observation(seat)?);
        let id = Move(masks[..decisions].iter().rposition(|&legal| legal == 1).unwrap() as u32);
        game.apply(id)?;
        batch.step(&[id, id], Buffers::new().rewards(&mut rewards).terminated(&mut terminated))?;
        total -= rewards[0];
    }
    assert_eq!((total as i32, terminated), (game.total(0)?, [1, 1]));
    let mut copy = Game::with_flags(&rules, 0, GameFlags::NO_HISTORY)?;
    batch.copy_game(1, &mut copy)?;
    assert_eq!(copy.view(0)?, game.view(0)?);
    Ok(())
}

#[test]
fn a_truncated_game_starts_again() -> Result<()> {
    let options = BatchOptions { max_steps: 1, threads: 1, flags: BatchFlags::AUTO_RESET };
    let mut batch = Batch::new(&play_nine(), &[1], options)?;
    let (flip, mut truncated, mut seeds) = (batch.rules().parse_move("flip a1")?, [0], [1]);
    batch.step(&[flip], Buffers::new().truncated(&mut truncated).seeds(&mut seeds))?;
    assert_eq!(truncated, [1]);
    assert_ne!(seeds, [1]);
    Ok(())
}

#[test]
fn a_refused_step_names_the_game() -> Result<()> {
    let rules = play_nine();
    let mut batch = Batch::new(&rules, &[1, 2], BatchOptions::default())?;
    let moves = [rules.parse_move("flip a1")?, rules.parse_move("draw")?];
    let error = batch.step(&moves, Buffers::new()).unwrap_err();
    assert_eq!((error.status(), error.game_index()), (Status::TeeOffFirst, Some(1)));
    Ok(())
}

#[test]
fn wrong_sized_buffers_are_refused() -> Result<()> {
    let mut batch = Batch::new(&play_nine(), &[1, 2], BatchOptions::default())?;
    let results = [
        batch.reset(&[1]),
        batch.step(&[], Buffers::new()),
        batch.observe(Buffers::new().observations(&mut [0; 2])),
        batch.observe(Buffers::new().masks(&mut [0; 2])),
        batch.observe(Buffers::new().seats(&mut [0; 1])),
        batch.observe(Buffers::new().rewards(&mut [0.0; 2])),
        batch.observe(Buffers::new().wins(&mut [0.0; 2])),
        batch.observe(Buffers::new().terminated(&mut [])),
        batch.observe(Buffers::new().truncated(&mut [0; 3])),
        batch.observe(Buffers::new().final_observations(&mut [0; 2])),
        batch.observe(Buffers::new().seeds(&mut [0; 1])),
        Game::new(&play_nine(), 1)?.write_observation(0, &mut [0; 2]).map(drop),
    ];
    assert_eq!(results.map(status), [Status::InvalidArgument; 12]);
    Ok(())
}
