//! The kinds of value that the script API and rhai's library give. What is not listed may be anything.

use super::house_views::{CastView, EffectView, OfferView, StrideView, SurveyView};
use super::kinds::Kind;
use super::views::{EndView, MoveView, PieceView, PositionView, RulesView, TurnView};
use crate::engine::Hook;

/// The kind of one of a hook's parameters.
pub fn of_hook_parameter(hook: Hook, form: &[&str], parameter: &str) -> Kind {
    let is_a_whole_move = [Hook::Allow, Hook::After].contains(&hook) && form.contains(&"position");
    match parameter {
        "square" => Kind::Square,
        "roll" => Kind::game::<CastView>(),
        "throws" => Kind::array(Kind::Number),
        "move" if is_a_whole_move => Kind::game::<MoveView>(),
        "move" => Kind::game::<StrideView>(),
        "pieces" => Kind::array(Kind::game::<PieceView>()),
        "position" => Kind::game::<PositionView>(),
        "turn" => Kind::game::<SurveyView>(),
        _ => Kind::Any,
    }
}

/// The keys of the map that `safe` is given.
pub fn of_square_key(key: &str) -> Option<Kind> {
    match key {
        "name" => Some(Kind::SquareName),
        "safe" => Some(Kind::Flag),
        "file" | "rank" | "ring" => Some(Kind::Number),
        _ => None,
    }
}

/// The kind of a property of the game's or of rhai's, if there is one of this name.
pub fn of_property(owner: &Kind, name: &str) -> Option<Kind> {
    let is_of_rules = *owner == Kind::game::<RulesView>();
    Some(match name {
        "home" | "pieces" if is_of_rules => Kind::Number,
        "home" if owner.is_known() => Kind::Flag,
        "home" | "pieces" => Kind::Any,
        "from" | "to" | "value" | "seat" | "cuts" | "step" | "progress" | "lead" | "risk" | "win_chance"
        | "size" | "files" | "ranks" | "seats" | "centre" | "gate" | "chance" | "file" | "rank" | "ring"
        | "len" => Kind::Number,
        "safe" | "twin" | "waiting" | "offered" | "join" | "again" | "won" | "lost" | "exact" | "can_end"
        | "ends_complete" | "blocking" | "compulsory" | "cut_earns_turn" | "cut_earns_throw"
        | "throw_by_throw" | "must_cut" | "twins" | "partners" | "is_empty" => Kind::Flag,
        "text" | "key" | "basis" | "name" => Kind::Text,
        "square" => Kind::SquareName,
        "safe_squares" => Kind::array(Kind::SquareName),
        "hand" | "kept" | "repeats" | "enter_with" | "finish_with" => Kind::array(Kind::Number),
        "mine" | "theirs" => Kind::array(Kind::game::<PieceView>()),
        "moves" => Kind::array(Kind::game::<MoveView>()),
        "ends" => Kind::array(Kind::game::<EndView>()),
        "best" => Kind::game::<EndView>(),
        "position" => Kind::game::<PositionView>(),
        "rules" => Kind::game::<RulesView>(),
        "legs" => Kind::array(Kind::record([("from", Kind::Number), ("to", Kind::Number)])),
        "hands" => Kind::array(Kind::record([("hand", Kind::array(Kind::Number)), ("chance", Kind::Number)])),
        "throws" => Kind::array(Kind::record([
            ("value", Kind::Number),
            ("chance", Kind::Number),
            ("again", Kind::Flag),
            ("name", Kind::Text),
        ])),
        _ => return None,
    })
}

/// What a function gives for these arguments. A method's object is the first of them.
pub fn of_function(name: &str, arguments: &[Kind]) -> Kind {
    match (name, arguments) {
        ("rules", []) => Kind::game::<RulesView>(),
        ("another_turn" | "another_throw" | "send" | "mark" | "unmark" | "set_count", _) => {
            Kind::game::<EffectView>()
        }
        ("offer", _) => Kind::game::<OfferView>(),
        ("after" | "seen_from", _) => Kind::game::<PositionView>(),
        ("play" | "with_hand", _) => Kind::game::<TurnView>(),
        ("search" | "search_unlearned" | "look_ahead", _) => Kind::game::<EndView>(),
        ("pieces" | "at", [_, _]) => Kind::array(Kind::game::<PieceView>()),
        ("steps", _) => Kind::array(Kind::Number),
        ("keys", _) => Kind::array(Kind::Text),
        ("values", [map]) => Kind::array(map.item()),
        ("range", _) => Kind::Range,
        ("min" | "max", [Kind::Number, _] | [_, Kind::Number] | [_]) => Kind::Number,
        ("first" | "last" | "get" | "pop" | "shift" | "remove" | "find" | "pick", [items, ..]) => {
            items.item()
        }
        ("filter" | "extract" | "order" | "order_by" | "drain" | "retain", [items, ..]) => items.clone(),
        (
            "random" | "budget" | "rollout" | "playable" | "count" | "index_of" | "sum" | "abs" | "sign"
            | "to_int" | "to_float" | "parse_int" | "parse_float" | "floor" | "ceiling" | "round" | "sqrt"
            | "exp" | "ln" | "log",
            _,
        ) => Kind::Number,
        (
            "has_mark" | "contains" | "some" | "all" | "starts_with" | "ends_with" | "is_odd" | "is_even",
            _,
        ) => Kind::Flag,
        ("to_string" | "to_debug" | "type_of" | "to_upper" | "to_lower" | "sub_string", _) => Kind::Text,
        (
            "print" | "debug" | "remember" | "push" | "append" | "insert" | "sort" | "reverse" | "for_each",
            _,
        ) => Kind::Nothing,
        // Every property also works with brackets.
        (_, [owner, ..]) => of_property(owner, name).unwrap_or(Kind::Any),
        _ => Kind::Any,
    }
}

/// What an operator gives, other than a comparison.
pub fn of_operator(operator: &str, operands: &[Kind]) -> Kind {
    match (operator, operands) {
        ("!", _) => Kind::Flag,
        (".." | "..=", _) => Kind::Range,
        ("*" | "/" | "%" | "**" | "<<" | ">>", _) | ("+" | "-", [_]) => Kind::Number,
        ("-", [Kind::Number, _] | [_, Kind::Number]) | (_, [Kind::Number, Kind::Number]) => Kind::Number,
        (_, [Kind::Flag, Kind::Flag]) => Kind::Flag,
        ("+", [items @ Kind::Array(_), more @ Kind::Array(_)]) => items.or(more),
        ("+", [items @ Kind::Array(_), item]) => items.or(&Kind::array(item.clone())),
        (_, [Kind::Nothing, _] | [_, Kind::Nothing]) => Kind::Nothing,
        ("+", [left, right]) if left.is_text() || (left.is_known() && right.is_text()) => Kind::Text,
        _ => Kind::Any,
    }
}
