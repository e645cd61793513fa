//! The rules in plain words, from the same data that the engine plays by.

use thayam_core::board::Seat;
use thayam_core::dice::Throw;
use thayam_core::engine::{Hook, Rules};
use thayam_core::rules::{Gate, OtherTracks, Spec, runs};
use thayam_core::text::{joined, shortened};

use super::board;
use super::names::{edge_name, ends_in_the_centre, goal, has_outer_ring};
use super::refusal::any_of;
use crate::cli::language::{self, all_of, one_of};
use crate::cli::out::{BOLD, GOOD, hanging, padded, paint, percent};
use crate::cli::view::View;

/// How to win, in one sentence.
pub fn aim(rules: &Rules) -> String {
    let spec = rules.spec();
    let race = msg!(
        "aim-race",
        count = spec.pieces,
        centre = ends_in_the_centre(rules),
        needs_throw = !spec.finish_with.is_empty(),
        throws = any_of(spec.finish_with)
    );
    let is_special = spec.first_enter_with != spec.enter_with;
    let entry = msg!("aim-enter", throws = any_of(spec.first_enter_with), first = is_special);
    joined([Some(race), when(!spec.start_on_board, entry), Some(msg!("aim-cut"))].into_iter().flatten(), " ")
}

/// Each rule as a sentence or two.
pub fn sentences(rules: &Rules) -> Vec<String> {
    // A new key does not compile until it is named here, beside the function that gives it words.
    let Spec {
        // `show`
        name: _,
        track: _,
        other_tracks: _,
        // `throwing`
        grid: _,
        seats: _,
        pieces: _,
        partners: _,
        throw_for_partner: _,
        faces: _,
        throw_by_throw: _,
        repeat_limit: _,
        limit_loses: _,
        lose_throws_before_entry: _,
        // `moving`
        start_steps: _,
        enter_with: _,
        first_enter_with: _,
        start_on_board: _,
        enter_on_throw: _,
        gate: _,
        gate_step: _,
        compulsory: _,
        // `meeting`
        safe: _,
        cut_earns_turn: _,
        cut_earns_throw: _,
        throw_squares: _,
        turn_squares: _,
        blocking: _,
        share_only_safe: _,
        never_share: _,
        castles: _,
        twins: _,
        gatti: _,
        join_squares: _,
        // `finishing`
        last_step_with: _,
        finish_with: _,
        finish_together: _,
        play_on: _,
        // `scripted`
        script: _,
        edition: _,
        meaning: _,
    } = rules.spec();
    [throwing(rules), moving(rules), meeting(rules), finishing(rules), scripted(rules)]
        .into_iter()
        .flatten()
        .flatten()
        .collect()
}

type Sentences = Vec<Option<String>>;

fn when(applies: bool, sentence: String) -> Option<String> {
    applies.then_some(sentence)
}

/// The close of a rule that these hooks could overrule.
fn unless(rules: &Rules, hooks: &[Hook]) -> String {
    let has_one = rules.hooks(true).is_some_and(|script| hooks.iter().any(|&hook| script.has(hook)));
    if has_one { msg!("rule-unless") } else { String::new() }
}

fn throwing(rules: &Rules) -> Sentences {
    let (spec, repeats) = (rules.spec(), rules.dice().repeats());
    let seats = all_of(rules.seats().map(|seat| edge_name(rules.edge(seat))));
    let (grid, pieces) = (spec.grid.to_string(), msg!("pieces", count = spec.pieces));
    let all_lost = spec.limit_loses_hand();
    vec![
        Some(msg!("rule-seats", seats = seats, grid = grid, files = spec.grid.files, pieces = pieces)),
        when(spec.partners, msg!("rule-partners")),
        when(spec.partners && spec.throw_for_partner, msg!("rule-throw-for-partner")),
        when(
            repeats.is_empty(),
            msg!("rule-one-throw", unless = unless(rules, &[Hook::OnThrow, Hook::Hand])),
        ),
        when(rules.dice().throws().has(Throw::ZERO), msg!("rule-zero")),
        when(
            !repeats.is_empty() && spec.throw_by_throw,
            msg!("rule-throw-by-throw", throws = any_of(repeats)),
        ),
        when(!repeats.is_empty() && !spec.throw_by_throw, msg!("rule-whole-hand", throws = any_of(repeats))),
        when(
            spec.repeat_limit > 0 && rules.may_repeat(),
            msg!("rule-repeat-limit", limit = spec.repeat_limit, all_lost = all_lost),
        ),
        when(spec.lose_throws_before_entry && !spec.start_on_board, msg!("rule-lost-before-entry")),
    ]
}

fn moving(rules: &Rules) -> Sentences {
    let (spec, gate) = (rules.spec(), rules.gate());
    let (step, throws) = (msg!("rule-entry-step", on_throw = spec.enter_on_throw), any_of(spec.enter_with));
    let entry = match (spec.start_on_board, spec.first_enter_with == spec.enter_with) {
        (true, _) if !spec.start_steps.is_empty() => msg!("rule-restart-on-board"),
        (true, _) => msg!("rule-start-on-board"),
        (false, true) => msg!("rule-enter", throws = throws, step = step),
        (false, false) => {
            msg!("rule-enter-first", first = any_of(spec.first_enter_with), throws = throws, step = step)
        }
    };
    let overruled = unless(rules, &[Hook::Destination]);
    let onward = msg!("rule-onward", goal = goal(rules), step = rules.centre(), unless = overruled);
    let (ring, lap_start) = (has_outer_ring(rules), rules.layout.landmarks.lap_start);
    vec![
        when(
            !spec.start_steps.is_empty(),
            msg!("rule-start-steps", steps = all_of(rules.start().steps(Seat::FIRST))),
        ),
        Some(format!("{entry} {onward}")),
        when(spec.gate == Gate::Wait, msg!("rule-gate-wait", gate = gate, ring = ring)),
        when(spec.gate == Gate::Lap, msg!("rule-gate-lap", gate = gate, ring = ring, step = lap_start)),
        when(spec.compulsory, msg!("rule-compulsory")),
        when(!spec.compulsory, msg!("rule-optional", unless = unless(rules, &[Hook::AllowEnd]))),
    ]
}

fn meeting(rules: &Rules) -> Sentences {
    let (spec, safe, goal) = (rules.spec(), &rules.layout.safe, goal(rules));
    let shelter =
        if safe.is_empty() { msg!("rule-none-safe") } else { msg!("rule-safe", squares = all_of(safe)) };
    let has_join_squares = spec.shares_join_squares();
    let joins = match has_join_squares {
        true => one_of(&spec.join_squares),
        false => msg!("rule-join-steps", steps = one_of(rules.route(Seat::FIRST).joins)),
    };
    let sharing = match (spec.never_share, spec.share_only_safe) {
        (true, _) if spec.finish_with.is_empty() && !has_join_squares => msg!("rule-never-share"),
        (true, _) => msg!(
            "rule-share-goal",
            goal = goal,
            joins = has_join_squares,
            squares = all_of(&spec.join_squares)
        ),
        (false, true) => msg!(
            "rule-share-safe",
            goal = goal,
            joins = has_join_squares,
            squares = all_of(&spec.join_squares)
        ),
        (false, false) => msg!("rule-share-any", cuts_all = !rules.hooked.victims),
    };
    let has_gatti = spec.twins && spec.gatti;
    let overruled = unless(rules, &[Hook::Victims]);
    let earned = match (rules.may_repeat(), spec.throw_by_throw) {
        (false, _) => msg!("rule-earned-throw"),
        (true, true) => msg!("rule-earned-throw-once"),
        (true, false) => msg!("rule-earned-throw-joins"),
    };
    let castles =
        if spec.castles.len() == safe.len() { msg!("rule-any-safe") } else { one_of(&spec.castles) };
    vec![
        Some(format!("{} {shelter}", msg!("rule-cut", on_board = spec.start_on_board))),
        when(!spec.castles.is_empty(), msg!("rule-castles", squares = castles)),
        when(spec.cut_earns_turn, msg!("rule-cut-earns-turn")),
        when(spec.cut_earns_throw, msg!("rule-cut-earns-throw", earned = earned)),
        when(
            !spec.throw_squares.is_empty(),
            msg!("rule-throw-squares", squares = one_of(&spec.throw_squares), earned = earned),
        ),
        when(!spec.turn_squares.is_empty(), msg!("rule-turn-squares", squares = one_of(&spec.turn_squares))),
        when(spec.blocking, msg!("rule-blocking")),
        when(!spec.blocking, msg!("rule-passing", gatti = has_gatti)),
        when(spec.pieces > 1, sharing),
        when(
            spec.twins && spec.pieces > 1,
            msg!("rule-twins", squares = joins, gatti = has_gatti, unless = overruled, goal = goal),
        ),
    ]
}

fn finishing(rules: &Rules) -> Sentences {
    let (spec, goal) = (rules.spec(), goal(rules));
    let finish = match (spec.finish_with.is_empty(), spec.finish_together) {
        (true, _) => msg!("rule-home-at-once", goal = goal),
        (false, false) => msg!("rule-home-with", goal = goal, throws = any_of(spec.finish_with)),
        (false, true) => msg!("rule-home-together", goal = goal, throws = any_of(spec.finish_with)),
    };
    let last_step = rules.centre().number() - 1;
    vec![
        when(
            !spec.last_step_with.is_empty(),
            msg!("rule-last-step", step = last_step, throws = any_of(spec.last_step_with), goal = goal),
        ),
        Some(format!("{finish} {}", msg!("rule-winner", one_piece = spec.pieces == 1 && !spec.partners))),
        when(rules.layout.plays_on, msg!("rule-play-on")),
    ]
}

/// What the script decides, and what its opening comment says.
fn scripted(rules: &Rules) -> Sentences {
    let (Some(script), Some(hooks)) = (&rules.spec().script, rules.hooks(true)) else { return Vec::new() };
    let decision = |hook| match hook {
        Hook::Safe => msg!("hook-safe"),
        Hook::OnThrow => msg!("hook-on-throw"),
        Hook::Hand => msg!("hook-hand"),
        Hook::Destination => msg!("hook-destination"),
        Hook::Victims => msg!("hook-victims"),
        Hook::MoreMoves => msg!("hook-more-moves"),
        Hook::Allow => msg!("hook-allow"),
        Hook::After => msg!("hook-after"),
        Hook::AllowEnd => msg!("hook-allow-end"),
        Hook::AfterTurn => msg!("hook-after-turn"),
        Hook::Winner => msg!("hook-winner"),
    };
    let decides = all_of(Hook::ALL.into_iter().filter(|&hook| hooks.has(hook)).map(decision));
    let comment: Vec<&str> =
        script.source.text.lines().map_while(|line| line.trim().strip_prefix("//")).map(str::trim).collect();
    let parts = [
        Some(msg!("rule-script", script = script.source.name, decisions = decides)),
        when(!comment.is_empty(), msg!("rule-script-says", comment = shortened(&comment.join(" "), 400))),
    ];
    vec![Some(joined(parts.into_iter().flatten(), " "))]
}

/// Draws South's way round, and gives each other seat's.
fn tracks(rules: &Rules) {
    let (spec, name) = (rules.spec(), |seat| edge_name(rules.edge(seat)));
    board::track(rules, Seat::FIRST);
    let others = match spec.other_tracks {
        OtherTracks::Turned => Some(msg!("tracks-turned")),
        OtherTracks::Same => Some(msg!("tracks-same")),
        OtherTracks::Mirrored | OtherTracks::MirroredSideways | OtherTracks::Given(_) => None,
    };
    let is_each_drawn = others.is_none();
    let rewards = super::grid::reward_signs(rules).map(|signs| signs + ".");
    let signs = match View::in_use() {
        View::Board => [Some(msg!("track-signs-on-board")), None],
        View::Plain => [Some(msg!("track-signs")), rewards],
        View::Reader => [Some(msg!("steps-of", whose = msg!("whose", name = name(Seat::FIRST)))), None],
    };
    tell!("{}", joined(signs.into_iter().chain([others]).flatten(), " "));
    for seat in rules.seats().skip(1).filter(|_| is_each_drawn) {
        board::track(rules, seat);
        tell_msg!("steps-of", whose = msg!("whose", name = name(seat)));
    }
    if !spec.tracks().are_plain() && View::in_use() == View::Plain {
        say!();
        rules
            .seats()
            .for_each(|seat| hanging(&format!("  {:7}", name(seat)), &runs(&rules.route(seat).track)));
    }
    say!();
}

pub fn show(rules: &Rules, origin: &str) {
    tell!("{}", msg!("rules-heading", name = paint(BOLD, rules.name()), origin = origin));
    tracks(rules);
    for (sentence, number) in sentences(rules).iter().zip(1..) {
        hanging(&format!("{number:>2}. "), sentence);
    }
    say!("\n{}", paint(BOLD, msg!("odds-heading")));
    let dice = rules.dice();
    let labels: Vec<String> = dice.faces().iter().map(|face| super::turn::named(rules, face.throw)).collect();
    let width = labels.iter().map(|label| textwrap::core::display_width(label)).max().unwrap_or(0);
    for (face, label) in dice.faces().iter().zip(labels) {
        let longest = match View::in_use() {
            View::Board => 16.0,
            View::Plain => 40.0,
            View::Reader => 0.0,
        };
        let bar = paint(GOOD, "■".repeat((dice.chance(face) * longest).round() as usize));
        let (chance, again) =
            (percent(dice.chance(face)), when(face.again, msg!("odds-again")).unwrap_or_default());
        // A throw's name may be in any script, whatever the language.
        if language::in_use().lines_up()
            && rules.dice().faces().iter().flat_map(|face| &face.name).all(|name| name.is_ascii())
        {
            say!("  {}  {chance:>6}  {again:5}  {bar}", padded(&label, width));
        } else {
            say!("  {chance:>6}  {label} {again}  {bar}");
        }
    }
}
