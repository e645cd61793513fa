//! The rules in plain words, from the same data that the engine plays by.

use super::board;
use super::names::edge_name;
use super::refusal::any_of;
use crate::board::{Seat, Step};
use crate::cli::out::{self, BOLD, GOOD, hanging, padded, paint, percent};
use crate::engine::Rules;
use crate::rules::{Gate, Spec};
use crate::text::{counted, listed};

/// How to win, in one sentence.
pub fn aim(rules: &Rules) -> String {
    let spec = rules.spec();
    let pieces = if spec.pieces == 1 { "your piece".into() } else { format!("your {} pieces", spec.pieces) };
    let finish = if spec.finish_with.is_empty() {
        String::new()
    } else {
        format!(", then home with {}", any_of(spec.finish_with))
    };
    let entry = if spec.start_on_board {
        String::new()
    } else {
        format!(" It takes {} to enter.", any_of(spec.first_enter_with))
    };
    format!(
        "Race {pieces} round the board and in to the centre{finish}.{entry} Land on a rival to cut it and send it back."
    )
}

/// Each rule as a sentence or two.
pub fn sentences(rules: &Rules) -> Vec<String> {
    // A new key does not compile until it is named here, beside the function that gives it words.
    let Spec {
        // `show`
        name: _,
        track: _,
        // `throwing`
        grid: _,
        seats: _,
        pieces: _,
        partners: _,
        faces: _,
        lose_throws_before_entry: _,
        // `moving`
        enter_with: _,
        first_enter_with: _,
        start_on_board: _,
        gate: _,
        compulsory: _,
        // `meeting`
        safe: _,
        cut_earns_turn: _,
        blocking: _,
        share_only_safe: _,
        twins: _,
        // `finishing`
        finish_with: _,
        finish_together: _,
        // `scripted`
        script: _,
    } = rules.spec();
    [throwing(rules), moving(rules), meeting(rules), finishing(rules), scripted(rules)]
        .into_iter()
        .flatten()
        .flatten()
        .collect()
}

type Sentences = Vec<Option<String>>;

fn when(applies: bool, sentence: impl Into<String>) -> Option<String> {
    applies.then(|| sentence.into())
}

fn throwing(rules: &Rules) -> Sentences {
    let (spec, repeats) = (rules.spec(), rules.dice().repeats());
    let seats = listed(rules.seats().map(|seat| edge_name(rules.edge(seat))), "and");
    let (size, pieces) = (spec.grid.size, counted(spec.pieces, "piece"));
    vec![
        Some(format!(
            "{seats} play in that order on a {size}×{size} board, with {pieces} each. Any of them may start."
        )),
        when(
            spec.partners,
            "Opposite seats are partners: they neither cut nor block each other, and they win together.",
        ),
        when(repeats.is_empty(), "You throw once a turn, and that throw is your hand."),
        when(
            !repeats.is_empty(),
            format!(
                "After {} you throw again. All the throws of the turn are your hand, which you then play one whole throw at a time, in any order.",
                any_of(repeats)
            ),
        ),
        when(
            spec.lose_throws_before_entry && !spec.start_on_board,
            "While you have no piece on the board, throws before the first that can enter are lost.",
        ),
    ]
}

fn moving(rules: &Rules) -> Sentences {
    let spec = rules.spec();
    let entry = match (spec.start_on_board, spec.first_enter_with == spec.enter_with) {
        (true, _) => "Pieces start on step 1.".into(),
        (false, true) => {
            format!("A piece enters only with {}, which puts it on step 1.", any_of(spec.enter_with))
        }
        (false, false) => format!(
            "Your first piece enters on step 1 with {}, and later ones with {}.",
            any_of(spec.first_enter_with),
            any_of(spec.enter_with)
        ),
    };
    let gate = rules.layout.gate;
    vec![
        Some(format!(
            "{entry} From there any throw moves a piece along its track to the centre, step {}, which it may not overshoot.",
            rules.centre()
        )),
        when(
            spec.gate == Gate::Wait,
            format!(
                "Until your side has cut, no piece may go beyond step {gate}, the end of the outer ring."
            ),
        ),
        when(
            spec.gate == Gate::Lap,
            format!(
                "Until your side has cut, a piece that passes step {gate} goes round the outer ring again."
            ),
        ),
        when(spec.compulsory, "You must move while you can. Throws that nothing can use are lost."),
        when(!spec.compulsory, "You end your turn when you like. Throws left unused are lost."),
    ]
}

fn meeting(rules: &Rules) -> Sentences {
    let (spec, safe) = (rules.spec(), &rules.layout.safe);
    let back = if spec.start_on_board { "back to step 1" } else { "back to the start, and must enter again" };
    let shelter = match safe.len() {
        0 => "No square is safe.".into(),
        _ => format!("Nobody is cut on a safe square: {}.", listed(safe, "and")),
    };
    let join = rules.layout.join.unwrap_or(Step::WAITING);
    vec![
        Some(format!("Landing on a rival cuts it: it goes {back}. {shelter}")),
        when(spec.cut_earns_turn, "After a turn in which you cut, you have another turn."),
        when(spec.blocking, "You may not pass over a rival, unless it stands on a safe square."),
        when(!spec.blocking, "You may pass over any piece."),
        when(
            spec.pieces > 1 && spec.share_only_safe,
            "Your own pieces may share only safe squares and the centre.",
        ),
        when(
            spec.pieces > 1 && !spec.share_only_safe,
            "Your own pieces may share any square, and a cut takes all that stand there.",
        ),
        when(
            spec.twins && spec.pieces > 1,
            format!(
                "Two of your pieces on step {join} may `join` as twins. Twins move half a throw, rounded down. They cut, and are cut by, only twins. They part at the centre or when cut."
            ),
        ),
    ]
}

fn finishing(rules: &Rules) -> Sentences {
    let spec = rules.spec();
    let finish = match (spec.finish_with.is_empty(), spec.finish_together) {
        (true, _) => "A piece that reaches the centre is home.".into(),
        (false, false) => {
            format!("From the centre a piece needs {} to come home.", any_of(spec.finish_with))
        }
        (false, true) => format!(
            "Once all your pieces are in the centre, each needs {} to come home.",
            any_of(spec.finish_with)
        ),
    };
    vec![Some(format!(
        "{finish} The first side with {} home wins.",
        if spec.pieces == 1 && !spec.partners { "its piece" } else { "all its pieces" }
    ))]
}

/// What the script decides, and what its opening comment says.
fn scripted(rules: &Rules) -> Sentences {
    let (Some(script), hooked) = (&rules.spec().script, rules.hooked) else { return Vec::new() };
    let decides = [
        (hooked.safe || rules.layout.safe != rules.spec().safe, "which squares are safe"),
        (hooked.throw, "what a throw is worth"),
        (hooked.hand, "what the hand becomes"),
        (hooked.allow, "whether a move is allowed"),
        (hooked.after, "what follows a move"),
        (hooked.winner, "who has won"),
    ];
    let decides = listed(decides.into_iter().filter(|(has, _)| *has).map(|(_, what)| what), "and");
    let comment: Vec<&str> =
        script.text.lines().map_while(|line| line.trim().strip_prefix("//")).map(str::trim).collect();
    let says = if comment.is_empty() {
        String::new()
    } else {
        format!(" It says: {}", crate::text::shortened(&comment.join(" "), 400))
    };
    vec![Some(format!("The script {} has the last word on {decides}.{says}", script.name))]
}

pub fn show(rules: &Rules, origin: &str) {
    tell!("{}, from {origin}", paint(BOLD, rules.name()));
    board::track(rules, Seat::FIRST);
    say!(
        "Numbers are South's steps, and [ ] is a safe square. Every other seat's track\nis this one, turned about the centre.\n"
    );
    for (sentence, number) in sentences(rules).iter().zip(1..) {
        hanging(&format!("{number:>2}. "), sentence);
    }
    say!("\n{}", paint(BOLD, "The odds of a throw"));
    let dice = rules.dice();
    let labels: Vec<String> = dice.faces().iter().map(|face| super::turn::named(rules, face.throw)).collect();
    let width = labels.iter().map(|label| textwrap::core::display_width(label)).max().unwrap_or(0);
    for (face, label) in dice.faces().iter().zip(labels) {
        let bar = paint(GOOD, "■".repeat((dice.chance(face) * 40.0).round() as usize));
        let row = format!(
            "  {}  {:>6}  {:5}  {bar}",
            padded(&label, width),
            percent(dice.chance(face)),
            if face.again { "again" } else { "" }
        );
        out::line(&row);
    }
}
