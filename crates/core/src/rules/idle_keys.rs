//! Finds the keys that a user has set to no effect.

use super::choices::{Barriers, EntryCuts, Gate, Loss, StackMoves, StackSpends, Stacks};
use super::keys::Key;
use super::layers::Layers;
use super::read_board::idle_safe_square;
use super::read_dice::{idle_blank, idle_name};
use super::spec::Spec;
use crate::board::MAX_SEATS;
use crate::message;
use crate::message::Message;
use crate::problem::Problem;

/// A warning at each such key. Those that come from a bundled set are not the user's doing.
///
/// A key has an effect if the script reads it, which `script_reads` says of each property of `rules()`.
pub fn idle_keys(
    layers: &Layers,
    spec: &Spec,
    script_changes_throws: bool,
    script_reads: impl Fn(&str) -> bool,
) -> Vec<Problem> {
    let mut warnings = Vec::new();
    let mut warn = |key: Key, is_idle: bool, reason: Message| {
        let is_read = key.path().rsplit('.').next().is_some_and(&script_reads);
        if let Some(value) = layers.get(key).filter(|value| is_idle && !is_read && !value.is_bundled()) {
            let problem = value.problem(message!(
                "idle-key",
                "`{key}` has no effect: {reason}",
                key = key.path(),
                reason
            ));
            warnings
                .push(problem.help(message!("change-or-remove-key", "change that, or take this key out")));
        }
    };

    let is_set_to = |key: Key, value: &str| message!("key-is", "{key} is {value}", key = key.path(), value);

    let has_join_squares = !spec.join_squares.is_empty();
    let limits_sharing = spec.share_only_safe || spec.never_share;
    warn(
        Key::JoinSquares,
        has_join_squares && !spec.twins && !limits_sharing,
        is_set_to(Key::Twins, "false"),
    );
    warn(Key::Gatti, spec.gatti && !spec.twins, is_set_to(Key::Twins, "false"));
    warn(Key::GateStep, spec.gate == Gate::Open, is_set_to(Key::UntilCut, "\"free\""));
    warn(Key::ShareOnlySafe, spec.share_only_safe && spec.never_share, is_set_to(Key::NeverShare, "true"));

    warn(
        Key::ThrowForPartner,
        spec.throw_for_partner && spec.seats == MAX_SEATS && !spec.partners,
        is_set_to(Key::Partners, "false"),
    );
    warn(
        Key::PlayOn,
        spec.play_on && (spec.partners || spec.seats == 2),
        message!("only-two-sides", "there are only two sides"),
    );
    for (key, is_set) in [
        (Key::Twins, spec.twins),
        (Key::ShareOnlySafe, spec.share_only_safe),
        (Key::NeverShare, spec.never_share),
        (Key::Stacks, spec.stacks != Stacks::None),
        (Key::Barriers, spec.barriers != Barriers::None),
        (Key::FinishTogether, spec.finish_together),
    ] {
        warn(key, is_set && spec.pieces == 1, is_set_to(Key::Pieces, "1"));
    }

    for (key, is_set) in [
        (Key::EnterWith, spec.enter_with.into_iter().any(|throw| throw.steps() != 1)),
        (Key::FirstEnterWith, spec.first_enter_with != spec.enter_with),
        (Key::EnterOnThrow, spec.enter_on_throw),
        (Key::EntryCuts, spec.entry_cuts != EntryCuts::Unsafe),
    ] {
        warn(
            key,
            is_set && spec.start_on_board,
            message!("no-piece-enters", "moves.start_on_board is true, so no piece enters"),
        );
    }
    let loses_none = spec.lose_throws_before_entry && spec.start_on_board;
    warn(
        Key::LoseThrowsBeforeEntry,
        loses_none,
        message!("no-piece-enters", "moves.start_on_board is true, so no piece enters"),
    );
    warn(
        Key::EntryTries,
        spec.entry_tries > 1 && spec.start_on_board,
        message!("no-piece-enters", "moves.start_on_board is true, so no piece enters"),
    );

    for (key, is_set) in [
        (Key::StackSpends, spec.stack_spends != StackSpends::One),
        (Key::StackMoves, spec.stack_moves != StackMoves::Throw),
    ] {
        warn(key, is_set && spec.stacks == Stacks::None, is_set_to(Key::Stacks, "\"none\""));
    }
    warn(
        Key::EntryCuts,
        spec.entry_cuts == EntryCuts::WhenFull && spec.square_limit == 0,
        is_set_to(Key::SquareLimit, "0"),
    );

    let may_repeat = script_changes_throws || spec.doubles_again || spec.faces.iter().any(|face| face.again);
    let loses_hand = spec.limit_loses == Loss::Hand;
    warn(
        Key::RepeatLimit,
        spec.repeat_limit > 0 && !may_repeat,
        message!("no-throw-repeats", "no throw earns another"),
    );
    warn(Key::LimitLoses, loses_hand && spec.repeat_limit == 0, is_set_to(Key::RepeatLimit, "0"));
    warn(
        Key::LimitLoses,
        loses_hand && spec.throw_by_throw,
        message!("no-hand-is-held", "moves.throw_by_throw is true, so no hand is held"),
    );
    warn(Key::Blank, idle_blank(layers), message!("dice-never-blank", "these dice never total 0"));
    warn(
        Key::Blank,
        spec.apart && !idle_blank(layers),
        message!("dice-are-apart", "the dice are played apart"),
    );
    let has_one_die = spec.long_dice.as_ref().is_some_and(|long| long.count == 1);
    for (key, is_set) in [
        (Key::Apart, spec.apart),
        (Key::DoublesAgain, spec.doubles_again),
        (Key::DoublesTwice, spec.doubles_twice),
    ] {
        warn(key, is_set && has_one_die, message!("one-die-only", "there is only one die"));
    }

    let own = |key: Key| layers.get(key).filter(|value| !value.is_bundled());
    let start_lists = own(Key::StartSteps).map_or(&[][..], |start| {
        if spec.start_steps.len() > 1 { start.items() } else { std::slice::from_ref(start) }
    });
    if let Some(extra) = start_lists.iter().find_map(|steps| steps.items().get(spec.pieces)) {
        let cause = message!(
            "idle-start-step",
            "this step has no effect: players.pieces is {pieces}",
            pieces = spec.pieces
        );
        warnings.push(
            extra
                .problem(cause)
                .help(message!("at-most-one-step-each", "give at most one step for each piece")),
        );
    }
    if let Some((script, game)) = own(Key::Script).zip(layers.replaced_hooks) {
        let cause = message!(
            "replaces-hooks",
            "this replaces the hooks of `{game}`, so some of its rules are lost",
            game
        );
        warnings.push(script.problem(cause).help(message!(
            "keep-game-hooks",
            "to keep them, put \"{game}\" first in the list; to drop them on purpose, put \"\" there",
            game
        )));
    }
    warnings.extend(own(Key::Names).and_then(|names| idle_name(names, &spec.faces)));
    warnings.extend(own(Key::Safe).and_then(|_| idle_safe_square(layers)));
    warnings
}
