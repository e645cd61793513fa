//! A game between a person and a machine, which is saved, opened again and played to its end.
//!
//! Run it with `cargo run --release --example saved_game`.

use std::error::Error;

use thayam::{Entrant, Event, Game, Judge, Machines, Pause, Rules, Seed, Setup};

/// Stands in for a front end: it throws, makes the first legal move while there is one, and ends the turn.
fn take_turn(game: &mut Game) -> Result<(), Box<dyn Error>> {
    game.roll()?;
    while let Some(&mv) = game.rules().moves(game.turn())?.first() {
        game.play(&[mv])?;
    }
    if game.verdict().is_none() {
        game.end()?;
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let rules = Rules::load("dayakattai", &[])?;
    let mut machines = Machines::new(&Judge::new(rules.clone()));
    let mut game = Game::new(Setup::new(rules, vec![Entrant::person(), Entrant::find("hunter")?], Seed(7)))?;
    take_turn(&mut game)?;

    // `thayam replay` and `thayam review` open such a file too.
    let path = std::env::temp_dir().join(format!("thayam-example-{}.toml", std::process::id()));
    game.save(&path)?;
    let mut game = Game::load(&path)?;
    std::fs::remove_file(path)?;

    while let Pause::Person(_) = game.run(&mut machines)? {
        take_turn(&mut game)?;
    }
    let cuts = game.events().filter(|event| matches!(event, Event::Cut { .. })).count();
    println!("{:?}, after {cuts} cuts", game.verdict().ok_or("a machine has failed")?);
    Ok(())
}
