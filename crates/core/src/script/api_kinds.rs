//! The kinds of value that the script API and rhai's library give. What is not listed may be anything.

use super::house_views::{CastView, EffectView, OfferView, PieceMoveView, TurnContextView};
use super::kinds::ValueKind;
use super::views::{AfterstateView, MoveView, PieceView, PositionView, RulesView, TurnView};
use crate::engine::Hook;

/// The kind of one of a hook's parameters.
pub fn of_hook_parameter(hook: Hook, form: &[&str], parameter: &str) -> ValueKind {
    let is_a_whole_move = [Hook::Allow, Hook::After].contains(&hook) && form.contains(&"position");
    match parameter {
        "square" => ValueKind::Square,
        "roll" => ValueKind::game::<CastView>(),
        "throws" => ValueKind::array(ValueKind::Number),
        "move" if is_a_whole_move => ValueKind::game::<MoveView>(),
        "move" => ValueKind::game::<PieceMoveView>(),
        "pieces" => ValueKind::array(ValueKind::game::<PieceView>()),
        "position" => ValueKind::game::<PositionView>(),
        "turn" => ValueKind::game::<TurnContextView>(),
        _ => ValueKind::Any,
    }
}

/// The keys of the map that `safe` is given.
pub fn of_square_key(key: &str) -> Option<ValueKind> {
    match key {
        "name" => Some(ValueKind::SquareName),
        "safe" => Some(ValueKind::Flag),
        "file" | "rank" | "ring" => Some(ValueKind::Number),
        _ => None,
    }
}

/// The kind of a property of the game's or of rhai's, if there is one of this name.
pub fn of_property(owner: &ValueKind, name: &str) -> Option<ValueKind> {
    let is_of_rules = *owner == ValueKind::game::<RulesView>();
    Some(match name {
        "home" | "pieces" if is_of_rules => ValueKind::Number,
        "home" if owner.is_known() => ValueKind::Flag,
        "home" | "pieces" => ValueKind::Any,
        "from" | "to" | "value" | "seat" | "cuts" | "step" | "progress" | "lead" | "risk" | "win_chance"
        | "size" | "files" | "ranks" | "seats" | "centre" | "gate" | "chance" | "file" | "rank" | "ring"
        | "len" => ValueKind::Number,
        "safe" | "twin" | "waiting" | "offered" | "join" | "again" | "won" | "lost" | "exact" | "can_end"
        | "ends_complete" | "blocking" | "compulsory" | "cut_earns_turn" | "cut_earns_throw"
        | "throw_by_throw" | "must_cut" | "twins" | "partners" | "is_empty" => ValueKind::Flag,
        "text" | "key" | "basis" | "name" => ValueKind::Text,
        "square" => ValueKind::SquareName,
        "safe_squares" => ValueKind::array(ValueKind::SquareName),
        "hand" | "kept" | "faces" | "thrown" | "bonuses" | "repeats" | "enter_with" | "finish_with" => {
            ValueKind::array(ValueKind::Number)
        }
        "mine" | "theirs" | "victims" => ValueKind::array(ValueKind::game::<PieceView>()),
        "moves" => ValueKind::array(ValueKind::game::<MoveView>()),
        "ends" => ValueKind::array(ValueKind::game::<AfterstateView>()),
        "best" => ValueKind::game::<AfterstateView>(),
        "position" => ValueKind::game::<PositionView>(),
        "rules" => ValueKind::game::<RulesView>(),
        "legs" => {
            ValueKind::array(ValueKind::record([("from", ValueKind::Number), ("to", ValueKind::Number)]))
        }
        "moved" => ValueKind::array(ValueKind::record([
            ("from", ValueKind::Number),
            ("to", ValueKind::Number),
            ("value", ValueKind::Number),
            ("cuts", ValueKind::Number),
            ("this_roll", ValueKind::Flag),
        ])),
        "hands" => ValueKind::array(ValueKind::record([
            ("hand", ValueKind::array(ValueKind::Number)),
            ("chance", ValueKind::Number),
        ])),
        "throws" => ValueKind::array(ValueKind::record([
            ("value", ValueKind::Number),
            ("chance", ValueKind::Number),
            ("again", ValueKind::Flag),
            ("name", ValueKind::Text),
        ])),
        _ => return None,
    })
}

/// What a function gives for these arguments. A method's object is the first of them.
pub fn of_function(name: &str, arguments: &[ValueKind]) -> ValueKind {
    match (name, arguments) {
        ("rules", []) => ValueKind::game::<RulesView>(),
        (
            "another_turn" | "another_throw" | "send" | "mark" | "unmark" | "set_count" | "bonus" | "put_out"
            | "open_gate" | "shut_gate" | "say",
            _,
        ) => ValueKind::game::<EffectView>(),
        ("offer", _) => ValueKind::game::<OfferView>(),
        ("after" | "seen_from", _) => ValueKind::game::<PositionView>(),
        ("play" | "with_hand", _) => ValueKind::game::<TurnView>(),
        ("search" | "search_unlearned" | "look_ahead", _) => ValueKind::game::<AfterstateView>(),
        ("pieces" | "at", [_, _]) => ValueKind::array(ValueKind::game::<PieceView>()),
        ("steps", _) => ValueKind::array(ValueKind::Number),
        ("keys", _) => ValueKind::array(ValueKind::Text),
        ("values", [map]) => ValueKind::array(map.item()),
        ("range", _) => ValueKind::Range,
        ("min" | "max", [ValueKind::Number, _] | [_, ValueKind::Number] | [_]) => ValueKind::Number,
        ("first" | "last" | "get" | "pop" | "shift" | "remove" | "find" | "pick", [items, ..]) => {
            items.item()
        }
        ("filter" | "extract" | "order" | "order_by" | "drain" | "retain", [items, ..]) => items.clone(),
        (
            "random" | "budget" | "rollout" | "playable" | "count" | "index_of" | "sum" | "abs" | "sign"
            | "to_int" | "to_float" | "parse_int" | "parse_float" | "floor" | "ceiling" | "round" | "sqrt"
            | "exp" | "ln" | "log",
            _,
        ) => ValueKind::Number,
        (
            "has_mark" | "is_out" | "has_room" | "contains" | "some" | "all" | "starts_with" | "ends_with"
            | "is_odd" | "is_even",
            _,
        ) => ValueKind::Flag,
        ("to_string" | "to_debug" | "type_of" | "to_upper" | "to_lower" | "sub_string" | "name_of", _) => {
            ValueKind::Text
        }
        (
            "print" | "debug" | "remember" | "push" | "append" | "insert" | "sort" | "reverse" | "for_each",
            _,
        ) => ValueKind::Nothing,
        // Every property also works with brackets.
        (_, [owner, ..]) => of_property(owner, name).unwrap_or(ValueKind::Any),
        _ => ValueKind::Any,
    }
}

/// What an operator gives, other than a comparison.
pub fn of_operator(operator: &str, operands: &[ValueKind]) -> ValueKind {
    match (operator, operands) {
        ("!", _) => ValueKind::Flag,
        (".." | "..=", _) => ValueKind::Range,
        ("*" | "/" | "%" | "**" | "<<" | ">>", _) | ("+" | "-", [_]) => ValueKind::Number,
        ("-", [ValueKind::Number, _] | [_, ValueKind::Number])
        | (_, [ValueKind::Number, ValueKind::Number]) => ValueKind::Number,
        (_, [ValueKind::Flag, ValueKind::Flag]) => ValueKind::Flag,
        ("+", [items @ ValueKind::Array(_), more @ ValueKind::Array(_)]) => items.or(more),
        ("+", [items @ ValueKind::Array(_), item]) => items.or(&ValueKind::array(item.clone())),
        (_, [ValueKind::Nothing, _] | [_, ValueKind::Nothing]) => ValueKind::Nothing,
        ("+", [left, right]) if left.is_text() || (left.is_known() && right.is_text()) => ValueKind::Text,
        _ => ValueKind::Any,
    }
}
