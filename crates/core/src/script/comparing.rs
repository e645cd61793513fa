//! Comparisons in a running script.
//!
//! rhai calls values of different kinds unequal, without a word, and its operators on plain values cannot be
//! replaced. So each comparison that reading the script has not shown to be sound is rewritten to an operator
//! of ours. `in`, `index_of` and the comparison of arrays look `==` up, and find the one that is registered here.

use std::any::TypeId;
use std::cmp::Ordering;
use std::ops::{Range, RangeInclusive};

use rhai::{
    Dynamic, Engine, FLOAT, FuncRegistration, INT, ImmutableString, Module, NativeCallContext, RhaiFunc,
    Shared,
};

use super::kinds::{GameType, ValueKind, is_a_square};
use super::meter::refund_operation;
use super::values::{ScriptResult, raised};
use crate::board::Square;
use crate::message;
use crate::problem::Problem;
use crate::text::quoted;

#[derive(Clone, Copy)]
pub struct ComparisonOperator {
    pub symbol: &'static str,
    /// The operator that checks the kinds first.
    pub checked: &'static str,
    /// As rhai has it for the symbol.
    precedence: u8,
    test: fn(Ordering) -> bool,
}

const EQUAL: ComparisonOperator =
    ComparisonOperator { symbol: "==", checked: "equal__", precedence: 90, test: Ordering::is_eq };
const UNEQUAL: ComparisonOperator =
    ComparisonOperator { symbol: "!=", checked: "unequal__", precedence: 90, test: Ordering::is_ne };
pub const COMPARISONS: [ComparisonOperator; 6] = [
    EQUAL,
    UNEQUAL,
    ComparisonOperator { symbol: "<", checked: "less__", precedence: 130, test: Ordering::is_lt },
    ComparisonOperator { symbol: "<=", checked: "at_most__", precedence: 130, test: Ordering::is_le },
    ComparisonOperator { symbol: ">", checked: "greater__", precedence: 130, test: Ordering::is_gt },
    ComparisonOperator { symbol: ">=", checked: "at_least__", precedence: 130, test: Ordering::is_ge },
];

thread_local! {
    static EQUALITY: Shared<Module> = Shared::new(equality());
}

pub fn register(engine: &mut Engine) {
    engine.register_global_module(EQUALITY.with(Shared::clone));
    for comparison in COMPARISONS {
        // This fails only for a name that is in use.
        _ = engine.register_custom_operator(comparison.checked, comparison.precedence);
        // rhai's own operators count no operation for the call, and a script's budget must not shrink.
        engine.register_fn(comparison.checked, move |left: INT, right: INT| {
            refund_operation();
            (comparison.test)(left.cmp(&right))
        });
        engine.register_fn(
            comparison.checked,
            move |context: NativeCallContext<'_>, left: Dynamic, right: Dynamic| {
                refund_operation();
                match comparison.settle(&left, &right)? {
                    Some(holds) => Ok(holds),
                    None => context.call_native_fn::<bool>(comparison.symbol, (left, right)),
                }
            },
        );
    }
}

/// `==` and `!=` for every two kinds that differ, and for text.
fn equality() -> Module {
    let plain = [
        ValueKind::Number,
        ValueKind::Flag,
        ValueKind::Text,
        ValueKind::array(ValueKind::Any),
        ValueKind::Map,
        ValueKind::function(ValueKind::Any),
    ];
    let kinds: Vec<ValueKind> = plain.into_iter().chain(GameType::all().map(ValueKind::Game)).collect();
    let mut pairs = vec![[TypeId::of::<ImmutableString>(); 2]];
    for left in &kinds {
        for right in kinds.iter().filter(|&right| right != left) {
            for one in left.type_ids() {
                pairs.extend(right.type_ids().into_iter().map(|other| [one, other]));
            }
        }
    }
    let mut module = Module::new();
    for comparison in [EQUAL, UNEQUAL] {
        let function = RhaiFunc::Method {
            func: Shared::new(move |_, operands: &mut [&mut Dynamic]| {
                Ok(comparison.settle(operands[0], operands[1])?.unwrap_or_default().into())
            }),
            has_context: false,
            is_pure: true,
            is_volatile: false,
        };
        for pair in &pairs {
            FuncRegistration::new(comparison.symbol).set_into_module_raw(&mut module, pair, function.clone());
        }
    }
    module
}

/// In the first edition, a value of the game's is unequal to one of any other kind but a number or a text.
pub fn register_lenient(engine: &mut Engine) {
    let mut others =
        vec![TypeId::of::<char>(), TypeId::of::<Range<INT>>(), TypeId::of::<RangeInclusive<INT>>()];
    others.extend(
        [ValueKind::Flag, ValueKind::array(ValueKind::Any), ValueKind::Map]
            .iter()
            .flat_map(ValueKind::type_ids),
    );
    others.extend(GameType::all().map(|game| game.id));
    let mut module = Module::new();
    for (comparison, holds) in [(EQUAL, false), (UNEQUAL, true)] {
        let function = RhaiFunc::Method {
            func: Shared::new(move |_, _: &mut [&mut Dynamic]| Ok(Dynamic::from_bool(holds))),
            has_context: false,
            is_pure: true,
            is_volatile: false,
        };
        for game in GameType::all() {
            for &other in others.iter().filter(|&&other| other != game.id) {
                FuncRegistration::new(comparison.symbol).set_into_module_raw(
                    &mut module,
                    [game.id, other],
                    function.clone(),
                );
            }
        }
    }
    engine.register_global_module(Shared::new(module));
}

impl ComparisonOperator {
    pub fn is_equality(self) -> bool {
        self.precedence == EQUAL.precedence
    }

    /// Whether it holds, or `None` where rhai knows how to compare the two.
    fn settle(self, left: &Dynamic, right: &Dynamic) -> ScriptResult<Option<bool>> {
        if let (Some(left), Some(right)) = (float(left), float(right)) {
            return Ok(Some(order_of_floats(left, right).is_some_and(self.test)));
        }
        if let (Some(left), Some(right)) = (text(left), text(right)) {
            if left != right && left.eq_ignore_ascii_case(&right) && Square::parse(&left).is_some() {
                let cause = message!(
                    "square-spelt-twice",
                    "{left} and {right} are one square, but not the same text",
                    left = quoted(&left),
                    right = quoted(&right)
                );
                return Err(raised(
                    Problem::from(cause).help(message!("lower-case-squares", "write squares in lower case")),
                ));
            }
            return Ok(Some((self.test)(left.cmp(&right))));
        }
        ValueKind::of(left).mismatch(&ValueKind::of(right)).map_or(Ok(None), |problem| Err(raised(problem)))
    }
}

fn float(value: &Dynamic) -> Option<FLOAT> {
    value.as_float().ok().or_else(|| value.as_int().ok().map(|whole| whole as FLOAT))
}

/// As rhai orders them: within a rounding error, two floats are equal.
fn order_of_floats(left: FLOAT, right: FLOAT) -> Option<Ordering> {
    let scale = if left * right == 0.0 { 1.0 } else { left.abs().max(right.abs()) };
    let difference = (left - right) / scale;
    if difference.abs() <= FLOAT::EPSILON { Some(Ordering::Equal) } else { left.partial_cmp(&right) }
}

/// A text, a character, or the name of the square that `safe` is given.
fn text(value: &Dynamic) -> Option<ImmutableString> {
    if let Ok(map) = value.as_map_ref() {
        return map
            .get("name")
            .filter(|_| is_a_square(&map))
            .and_then(|name| name.clone().into_immutable_string().ok());
    }
    let string = value.as_immutable_string_ref().ok().map(|text| text.clone());
    string.or_else(|| value.as_char().ok().map(|letter| letter.to_string().into()))
}

/// The value of a `switch`, as a case like `sample` would spell it. rhai matches a case only by its exact type.
pub fn as_case(sample: &Dynamic, value: Dynamic) -> ScriptResult<Dynamic> {
    if sample.type_id() == value.type_id() || value.is_array() {
        return Ok(value);
    }
    if let Some(problem) = ValueKind::of(&value).mismatch(&ValueKind::of(sample)) {
        return Err(raised(problem));
    }
    Ok(match (float(&value), text(&value)) {
        (Some(number), _) if sample.is_int() && number == (number as INT) as FLOAT => (number as INT).into(),
        (Some(number), _) if sample.is_float() => number.into(),
        (_, Some(text)) if sample.is_string() => text.into(),
        (_, Some(text)) if sample.is_char() => text.parse::<char>().map_or(value, Dynamic::from),
        _ => value,
    })
}
