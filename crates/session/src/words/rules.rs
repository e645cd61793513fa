//! The rules in plain words, from the same data that the engine plays by.

use std::collections::BTreeSet;

use thayam_core::board::{Seat, Square};
use thayam_core::bundled;
use thayam_core::dice::{Scores, Throw, Throws};
use thayam_core::engine::{Hook, Hooks, Rules};
use thayam_core::rules::{Barriers, EntryCuts, Gate, Stacks};
use thayam_core::source::{Script, Source};
use thayam_core::text::{capitalised, joined, shortened};

use super::facts;
use super::names::{edge_name, ends_in_the_centre, goal, has_outer_ring};
use super::refusal::{a_throw, any_of};
use crate::{Language, Markup, msg};

/// How to win, in one sentence.
pub fn aim(language: Language, rules: &Rules) -> Markup {
    let spec = rules.spec();
    let race = msg!(
        language,
        "aim-race",
        count = spec.pieces,
        centre = ends_in_the_centre(rules),
        needs_throw = !spec.finish_with.is_empty(),
        throws = any_of(language, rules.dice(), spec.finish_with)
    );
    let is_special = spec.first_enter_with != spec.enter_with;
    let entry = msg!(
        language,
        "aim-enter",
        throws = any_of(language, rules.dice(), spec.first_enter_with),
        first = is_special
    );
    let sentences = [Some(race), when(!spec.start_on_board, entry), Some(msg!(language, "aim-cut"))];
    Markup::parse(&joined(sentences.into_iter().flatten(), " "))
}

/// Each rule as a sentence or two.
pub fn sentences(language: Language, rules: &Rules) -> Vec<Markup> {
    let sections = [throwing, moving, meeting, finishing, scripted];
    let sentences = sections.into_iter().flat_map(|section| section(language, rules)).flatten();
    sentences.map(|sentence| Markup::parse(&sentence)).collect()
}

type OptionalSentences = Vec<Option<String>>;

fn when(applies: bool, sentence: String) -> Option<String> {
    applies.then_some(sentence)
}

fn has_hook(rules: &Rules, hooks: &[Hook]) -> bool {
    rules.scripts().iter().any(|script| hooks.iter().any(|&hook| script.has(hook)))
}

/// The close of a rule that these hooks could overrule.
fn unless(language: Language, rules: &Rules, hooks: &[Hook]) -> String {
    if has_hook(rules, hooks) { msg!(language, "rule-unless") } else { String::new() }
}

/// Where a `share` hook has left South's pieces unable to stand together.
fn shared_squares(language: Language, rules: &Rules) -> String {
    let route = rules.route(Seat::FIRST);
    let lone = route.unshared.and(route.exposed).or(route.never_shared);
    let squares: BTreeSet<Square> = lone.filter_map(|step| rules.square(Seat::FIRST, step)).collect();
    if squares.is_empty() {
        return msg!(language, "rule-share-any", cuts_all = false);
    }
    msg!(language, "rule-share-but", squares = language.one_of(squares))
}

fn throwing(language: Language, rules: &Rules) -> OptionalSentences {
    let spec = rules.spec();
    let dice = rules.dice();
    let may_repeat = dice.chance_of_again() > 0.0;
    let doubles = when(spec.doubles_again, msg!(language, "rule-doubles-again"));
    let repeats = language.one_of(dice.repeats().map(|throw| a_throw(language, dice, throw)).chain(doubles));
    let named_faces = |&(faces, throw): &(Scores, Throw)| {
        let name = dice.name(throw).unwrap_or_default();
        msg!(language, "rule-named-faces", faces = language.all_of(faces.iter()), name = name)
    };
    let backward: Throws = dice.throws().filter(|throw| throw.is_backward()).collect();
    let namesake = |throw: Throw| {
        let name = dice.word(throw.namesake().filter(|&namesake| dice.throws().has(namesake))?);
        Some(msg!(
            language,
            "rule-namesake",
            name = name,
            value = throw,
            other = a_throw(language, dice, throw)
        ))
    };
    let in_turn =
        std::iter::successors(Some(Seat::FIRST), |&seat| Some(rules.seat_after(seat))).take(spec.seats);
    let seats = language.all_of(in_turn.map(|seat| edge_name(language, rules.edge(seat))));
    let grid = spec.grid.to_string();
    let pieces = msg!(language, "pieces", count = spec.pieces);
    let all_lost = spec.limit_loses_hand();
    vec![
        Some(msg!(
            language,
            "rule-seats",
            seats = seats,
            grid = grid,
            files = spec.grid.files,
            pieces = pieces
        )),
        when(spec.highest_starts, msg!(language, "rule-highest-starts")),
        when(spec.partners, msg!(language, "rule-partners")),
        when(spec.partners && spec.throw_for_partner, msg!(language, "rule-throw-for-partner")),
        dice.long().filter(|long| long.count > 1).map(|long| {
            let sides = language.all_of(Throw::sorted(long.sides.iter().copied()));
            msg!(language, "rule-dice-apart", count = long.count, sides = sides, apart = long.are_apart)
        }),
        Some(joined(dice.long().iter().flat_map(|long| &long.named).map(named_faces), " "))
            .filter(|text| !text.is_empty()),
        when(spec.doubles_twice, msg!(language, "rule-doubles-twice")),
        when(
            !may_repeat && dice.throws_a_fall() == 1,
            msg!(language, "rule-one-throw", unless = unless(language, rules, &[Hook::OnThrow, Hook::Hand])),
        ),
        when(rules.dice().throws().has(Throw::ZERO), msg!(language, "rule-zero")),
        when(
            !backward.is_empty(),
            capitalised(&msg!(language, "rule-backward", throws = any_of(language, dice, backward))),
        ),
        Some(joined(dice.throws().filter_map(namesake), " ")).filter(|text| !text.is_empty()),
        when(
            may_repeat && spec.throw_by_throw,
            msg!(language, "rule-throw-by-throw", throws = repeats, apart = dice.are_apart()),
        ),
        when(may_repeat && !spec.throw_by_throw, msg!(language, "rule-whole-hand", throws = repeats)),
        when(
            spec.repeat_limit > 0 && rules.assumptions().may_repeat,
            match spec.doubles_again && dice.repeats().is_empty() {
                true => msg!(language, "rule-doubles-limit", limit = spec.repeat_limit, all_lost = all_lost),
                false => msg!(language, "rule-repeat-limit", limit = spec.repeat_limit, all_lost = all_lost),
            },
        ),
        when(spec.lose_throws_before_entry && !spec.start_on_board, msg!(language, "rule-lost-before-entry")),
        when(
            spec.entry_tries > 1 && !spec.start_on_board,
            msg!(language, "rule-entry-tries", tries = spec.entry_tries),
        ),
    ]
}

fn moving(language: Language, rules: &Rules) -> OptionalSentences {
    let spec = rules.spec();
    let gate = rules.gate();
    let step = msg!(language, "rule-entry-step", on_throw = spec.enter_on_throw);
    let throws = any_of(language, rules.dice(), spec.enter_with);
    let entry = match (spec.start_on_board, spec.first_enter_with == spec.enter_with) {
        (true, _) if !spec.start_steps.is_empty() => msg!(language, "rule-restart-on-board"),
        (true, _) => msg!(language, "rule-start-on-board"),
        (false, true) => msg!(language, "rule-enter", throws = throws, step = step),
        (false, false) => {
            msg!(
                language,
                "rule-enter-first",
                first = any_of(language, rules.dice(), spec.first_enter_with),
                throws = throws,
                step = step
            )
        }
    };
    let overruled = unless(language, rules, &[Hook::Destination]);
    let onward = msg!(
        language,
        "rule-onward",
        goal = goal(language, rules),
        step = rules.centre(),
        unless = overruled
    );
    let steps_of = |seat| language.all_of(rules.start().steps(seat));
    let named_steps = |seat| format!("{}: {}", edge_name(language, rules.edge(seat)), steps_of(seat));
    let ring = has_outer_ring(rules);
    let lap_start = rules.layout().landmarks.lap_start;
    vec![
        when(spec.start_steps.len() == 1, msg!(language, "rule-start-steps", steps = steps_of(Seat::FIRST))),
        when(
            spec.start_steps.len() > 1,
            msg!(language, "rule-start-steps-each", steps = joined(rules.seats().map(named_steps), "; ")),
        ),
        Some(format!("{entry} {onward}")),
        when(!spec.jumps.is_empty(), msg!(language, "rule-jumps", jumps = facts::jumps(language, rules))),
        when(spec.gate == Gate::Wait, msg!(language, "rule-gate-wait", gate = gate, ring = ring)),
        when(
            spec.gate == Gate::Lap,
            msg!(language, "rule-gate-lap", gate = gate, ring = ring, step = lap_start),
        ),
        when(spec.most_throws, msg!(language, "rule-most-throws")),
        when(spec.compulsory && !spec.most_throws, msg!(language, "rule-compulsory")),
        when(
            !spec.is_compulsory(),
            msg!(language, "rule-optional", unless = unless(language, rules, &[Hook::AllowEnd])),
        ),
    ]
}

fn meeting(language: Language, rules: &Rules) -> OptionalSentences {
    let spec = rules.spec();
    let safe = &rules.layout().safe;
    let goal = goal(language, rules);
    let shelter = if safe.is_empty() {
        msg!(language, "rule-none-safe")
    } else {
        msg!(language, "rule-safe", squares = language.all_of(safe))
    };
    let has_join_squares = spec.shares_join_squares();
    let joins = match has_join_squares {
        true => language.one_of(&spec.join_squares),
        false => msg!(language, "rule-join-steps", steps = language.one_of(rules.route(Seat::FIRST).joins)),
    };
    let sharing = match (spec.never_share, spec.share_only_safe) {
        (true, _) if spec.finish_with.is_empty() && !has_join_squares => msg!(language, "rule-never-share"),
        (true, _) => msg!(
            language,
            "rule-share-goal",
            goal = goal,
            joins = has_join_squares,
            squares = language.all_of(&spec.join_squares)
        ),
        (false, true) => msg!(
            language,
            "rule-share-safe",
            goal = goal,
            joins = has_join_squares,
            squares = language.all_of(&spec.join_squares)
        ),
        (false, false) => {
            msg!(
                language,
                "rule-share-any",
                cuts_all = !rules.assumptions().hooks_choose_victims && spec.barriers == Barriers::None
            )
        }
    };
    let bars_passing =
        matches!(spec.barriers, Barriers::NoPassing | Barriers::NobodyPasses) && spec.pieces > 1;
    let may_share = spec.pieces > 1 && spec.square_limit != 1;
    let has_gatti = spec.twins && spec.gatti;
    let overruled = unless(language, rules, &[Hook::Victims]);
    let earned = match (rules.assumptions().may_repeat, spec.throw_by_throw) {
        (false, _) => msg!(language, "rule-earned-throw"),
        (true, true) if spec.earned_add_up => msg!(language, "rule-earned-throw"),
        (true, true) => msg!(language, "rule-earned-throw-once"),
        (true, false) => msg!(language, "rule-earned-throw-joins"),
    };
    let castles = if spec.castles.len() == safe.len() {
        msg!(language, "rule-any-safe")
    } else {
        language.one_of(&spec.castles)
    };
    let mut sentences = vec![
        Some(format!("{} {shelter}", msg!(language, "rule-cut", on_board = spec.start_on_board))),
        when(!spec.castles.is_empty(), msg!(language, "rule-castles", squares = castles)),
    ];
    sentences.extend(spec.lone_sentences().into_iter().map(|id| Some(language.message(id, &[]))));
    sentences.extend([
        when(spec.cut_earns_throw, msg!(language, "rule-cut-earns-throw", earned = earned)),
        when(
            !spec.throw_squares.is_empty(),
            msg!(
                language,
                "rule-throw-squares",
                squares = language.one_of(&spec.throw_squares),
                earned = earned
            ),
        ),
        when(
            !spec.turn_squares.is_empty(),
            msg!(language, "rule-turn-squares", squares = language.one_of(&spec.turn_squares)),
        ),
        when(spec.blocking, msg!(language, "rule-blocking")),
        when(
            !spec.blocking && (has_gatti || !bars_passing),
            msg!(language, "rule-passing", gatti = has_gatti),
        ),
        when(may_share && !has_hook(rules, &[Hook::Share]), sharing),
        when(may_share && has_hook(rules, &[Hook::Share]), shared_squares(language, rules)),
        when(
            spec.square_limit > 0,
            msg!(language, "rule-square-limit", limit = spec.square_limit, goal = goal),
        ),
        when(
            spec.barriers != Barriers::None && spec.pieces > 1,
            msg!(language, "rule-barriers", kind = spec.barriers.word()),
        ),
        when(
            spec.entry_cuts != EntryCuts::Unsafe && !spec.start_on_board,
            msg!(language, "rule-entry-cuts", kind = spec.entry_cuts.word()),
        ),
        when(
            spec.stacks != Stacks::None && spec.pieces > 1,
            msg!(
                language,
                "rule-stacks",
                kind = spec.stacks.word(),
                spends = spec.stack_spends.word(),
                moves = spec.stack_moves.word()
            ),
        ),
        when(
            spec.twins && spec.pieces > 1,
            msg!(language, "rule-twins", squares = joins, gatti = has_gatti, unless = overruled, goal = goal),
        ),
    ]);
    sentences
}

fn finishing(language: Language, rules: &Rules) -> OptionalSentences {
    let spec = rules.spec();
    let goal = goal(language, rules);
    let finish = match (spec.finish_with.is_empty(), spec.finish_together) {
        (true, _) => msg!(language, "rule-home-at-once", goal = goal),
        (false, false) => {
            msg!(
                language,
                "rule-home-with",
                goal = goal,
                throws = any_of(language, rules.dice(), spec.finish_with)
            )
        }
        (false, true) => {
            msg!(
                language,
                "rule-home-together",
                goal = goal,
                throws = any_of(language, rules.dice(), spec.finish_with)
            )
        }
    };
    let last_step = rules.centre().number() - 1;
    vec![
        when(
            !spec.last_step_with.is_empty(),
            msg!(
                language,
                "rule-last-step",
                step = last_step,
                throws = any_of(language, rules.dice(), spec.last_step_with),
                goal = goal
            ),
        ),
        Some(format!(
            "{finish} {}",
            msg!(
                language,
                "rule-winner",
                one_piece = spec.pieces == 1 && !spec.partners,
                unless = unless(language, rules, &[Hook::Winner])
            )
        )),
        when(rules.layout().plays_on, msg!(language, "rule-play-on")),
    ]
}

fn scripted(language: Language, rules: &Rules) -> OptionalSentences {
    let scripts = rules.spec().scripts.iter().zip(rules.scripts());
    scripts.map(|(script, hooks)| Some(of_script(language, script, hooks.as_ref()))).collect()
}

/// What a script decides, and what its opening comment says.
fn of_script(language: Language, script: &Script, hooks: &dyn Hooks) -> String {
    let decision = |hook| match hook {
        Hook::Safe => msg!(language, "hook-safe"),
        Hook::Share => msg!(language, "hook-share"),
        Hook::OnThrow => msg!(language, "hook-on-throw"),
        Hook::Hand => msg!(language, "hook-hand"),
        Hook::Destination => msg!(language, "hook-destination"),
        Hook::Victims => msg!(language, "hook-victims"),
        Hook::MoreMoves => msg!(language, "hook-more-moves"),
        Hook::Allow => msg!(language, "hook-allow"),
        Hook::After => msg!(language, "hook-after"),
        Hook::AllowEnd => msg!(language, "hook-allow-end"),
        Hook::AfterTurn => msg!(language, "hook-after-turn"),
        Hook::Winner => msg!(language, "hook-winner"),
    };
    let decides = language.all_of(Hook::ALL.into_iter().filter(|&hook| hooks.has(hook)).map(decision));
    let comment = description(language, &script.source);
    if let Some(name) =
        bundled::name_of(&script.source).filter(|name| bundled::HOUSE_RULES.get(name).is_some())
    {
        return msg!(language, "rule-house-rule", name = name, comment = comment);
    }
    let parts = [
        Some(msg!(language, "rule-script", script = script.source.name, decisions = decides)),
        when(!comment.is_empty(), msg!(language, "rule-script-says", comment = comment)),
    ];
    joined(parts.into_iter().flatten(), " ")
}

/// What a script's first comment says. Those of the bundled house rules are translated.
pub fn description(language: Language, script: &Source) -> String {
    let comment: Vec<&str> =
        script.text.lines().map_while(|line| line.trim().strip_prefix("//")).map(str::trim).collect();
    let key = bundled::name_of(script).unwrap_or_default();
    msg!(language, "bundled-comment", key = key, comment = shortened(&comment.join(" "), 400))
}
