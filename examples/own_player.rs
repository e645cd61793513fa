//! A player written in Rust, measured against a bundled one, and a hint for one of its turns.
//!
//! Run it with `cargo run --release --example own_player`.

use thayam::{Choice, Entrant, Judge, Match, Player, Problem, Rules, Seed, View};

/// Cuts if it can, and otherwise moves its foremost piece.
struct Cutter;

impl Player for Cutter {
    fn choose(&mut self, view: &mut View<'_>) -> Result<Choice, Problem> {
        let best = view.moves().iter().max_by_key(|mv| (mv.cuts(), mv.from()));
        Ok(best.map_or(Choice::End, |&mv| Choice::Move(mv)))
    }
}

fn main() -> Result<(), Problem> {
    // Any rules file or bundled set, with any keys changed.
    let rules = Rules::load("chowka-bhara", &["players.count=3"])?;
    let judge = Judge::new(rules.clone());

    let entrants = [Entrant::own("cutter", || Cutter), Entrant::find("greedy")?, Entrant::find("random")?];
    let standings = Match::new(&judge, &entrants, 300, Seed(1)).run()?;
    for (entrant, rate) in entrants.iter().zip(standings.win_rates()) {
        println!("{} wins {:.3}, and its 95% interval is {:.3?}", entrant.name(), rate.value, rate.interval);
    }

    let position = rules.parse_position("1,1,3,7/1,1,2,4/1,1,1,6")?;
    let turn = rules.turn(position, rules.parse_hand("4,1")?)?;
    for way in judge.hint(&turn, 3)?.ways {
        let moves: Vec<String> = way.moves.iter().map(|&mv| rules.move_text(position.mover(), mv)).collect();
        println!("{:.3} after {}", way.win_chance, moves.join(", "));
    }
    Ok(())
}
