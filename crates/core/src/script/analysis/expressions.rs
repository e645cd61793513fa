//! Walks expressions, and chains such as `turn.moves[0].to`.

use std::rc::Rc;

use rhai::{ASTFlags, Expr, FnCallExpr, Position};

use super::dropped::ValueUse;
use super::variables::VariableId;
use super::{Analyser, Name};
use crate::message::suggestion;
use crate::script::api_kinds::{of_operator, of_property, of_square_key};
use crate::script::kinds::{Literals, ValueKind};
use crate::text::quoted;
use crate::{message, problem};

/// Methods that put their last argument into their object.
const ADDERS: [&str; 3] = ["push", "append", "insert"];

/// One step of a chain.
pub enum ChainLink<'a> {
    Property(&'a str, Position),
    Method(&'a FnCallExpr, Position),
    Index(&'a Expr),
}

/// A chain's first value, and its links. rhai nests each link in the right side of the one before.
pub fn unchained(chain: &Expr) -> (&Expr, Vec<ChainLink<'_>>) {
    let (Expr::Dot(first, ..) | Expr::Index(first, ..)) = chain else { return (chain, Vec::new()) };
    let mut links = Vec::new();
    let mut rest = Some(chain);
    while let Some(node @ (Expr::Dot(parts, flags, _) | Expr::Index(parts, flags, _))) = rest {
        let is_index = matches!(node, Expr::Index(..));
        let ends_here = is_index && flags.contains(ASTFlags::BREAK);
        let link;
        (link, rest) = match &parts.rhs {
            next @ (Expr::Dot(inner, ..) | Expr::Index(inner, ..)) if !ends_here => (&inner.lhs, Some(next)),
            last => (last, None),
        };
        links.push(match link {
            Expr::Property(names, at) if !is_index => ChainLink::Property(&names.2, *at),
            Expr::MethodCall(call, at) if !is_index => ChainLink::Method(call, *at),
            index => ChainLink::Index(index),
        });
    }
    (&first.lhs, links)
}

/// A call that ends an expression, whether it is written `list.sort()` or `sort(list)`.
pub struct LastCall<'a> {
    pub name: &'a str,
    pub at: Position,
    /// There is none if it works on the result of a chain.
    pub object: Option<&'a Expr>,
    /// What holds its object, as `plan` does in `plan.all.sort()`.
    pub holder: Option<&'a Expr>,
}

/// The root of `plan.all[0]`. There is none where a method gives a fresh value on the way.
pub fn holder_of(expression: &Expr) -> Option<&Expr> {
    let (root, links) = unchained(expression);
    are_parts(&links).then_some(root)
}

fn are_parts(links: &[ChainLink<'_>]) -> bool {
    !links.iter().any(|link| matches!(link, ChainLink::Method(..)))
}

pub fn last_call(expression: &Expr) -> Option<LastCall<'_>> {
    if let Expr::FnCall(call, at) = expression {
        let object = call.args.first();
        return Some(LastCall { name: &call.name, at: *at, object, holder: object.and_then(holder_of) });
    }
    let (root, links) = unchained(expression);
    let (&ChainLink::Method(call, at), parts) = links.split_last()? else { return None };
    let object = parts.is_empty().then_some(root);
    Some(LastCall { name: &call.name, at, object, holder: are_parts(parts).then_some(root) })
}

impl Analyser<'_> {
    /// Walks an expression that stands as a statement.
    pub(super) fn value(&mut self, expression: &Expr, usage: ValueUse) -> ValueKind {
        if let Expr::Stmt(block) = expression {
            return self.block(block.statements(), usage);
        }
        let before = self.side_effects;
        let kind = self.expression(expression);
        self.drop_value(expression, &kind, usage, self.side_effects != before);
        self.note_changing_call(expression, usage, before);
        if self.last_values.contains(&expression.start_position()) {
            self.answer(expression, &kind, false);
        }
        kind
    }

    pub(super) fn expression(&mut self, expression: &Expr) -> ValueKind {
        self.budget.spend(1);
        if let Some(closure) = self.closure_of(expression) {
            let start = self.variables.access_count();
            let result = self.closure(closure, &[], ValueUse::Used);
            self.variables.capture_since(start);
            return ValueKind::function(result);
        }
        match expression {
            Expr::Unit(_) => ValueKind::Nothing,
            Expr::BoolConstant(..) => ValueKind::Flag,
            Expr::IntegerConstant(..) | Expr::FloatConstant(..) => ValueKind::Number,
            Expr::CharConstant(..) => ValueKind::Text,
            Expr::StringConstant(text, at) => {
                // `Fn` and some of rhai's methods take a function by its name.
                self.point_to(text);
                ValueKind::Literal(Rc::new(Literals::from([(*at, text.clone())])))
            }
            Expr::InterpolatedString(parts, _) => {
                self.either(parts);
                ValueKind::Text
            }
            Expr::Array(items, _) => ValueKind::array(self.either(items)),
            Expr::Map(entries, _) => ValueKind::record(
                entries.0.iter().map(|(key, value)| (key.name.as_str(), self.expression(value))),
            ),
            Expr::Variable(..) => {
                let kind = self.variable(expression);
                self.analysis.uses_whole_square |= kind == ValueKind::Square;
                kind
            }
            Expr::Stmt(block) => self.block(block.statements(), ValueUse::Used),
            Expr::FnCall(call, at) => self.call(call, *at),
            Expr::Dot(..) | Expr::Index(..) => self.chain(expression),
            Expr::And(operands, _) | Expr::Or(operands, _) => {
                for operand in operands.iter() {
                    self.condition(operand);
                }
                ValueKind::Flag
            }
            Expr::Coalesce(choices, _) => self.either(choices),
            Expr::ThisPtr(_) => {
                self.side_effects.lasting += 1;
                self.side_effects.uses_of_this += 1;
                ValueKind::Any
            }
            _ => ValueKind::Any,
        }
    }

    /// The kind that covers all of these.
    fn either(&mut self, expressions: &[Expr]) -> ValueKind {
        let mut all = ValueKind::Nothing;
        for expression in expressions {
            let kind = self.expression(expression);
            all = self.budget.or(&all, &kind);
        }
        all
    }

    pub(super) fn variable_of(&self, expression: &Expr) -> Option<VariableId> {
        let Expr::Variable(variable, ..) = expression else { return None };
        let (_, name, namespace, _) = &**variable;
        if namespace.is_empty() {
            return self.variables.find(name);
        }
        self.variables.constant(name).or_else(|| self.variables.find(name))
    }

    fn variable(&mut self, expression: &Expr) -> ValueKind {
        if let Some(id) = self.variable_of(expression) {
            return self.variables.read(id);
        }
        let Expr::Variable(variable, _, at) = expression else { return ValueKind::Any };
        let name = &variable.1;
        if self.point_to(name) {
            // Functions that share a name may give different kinds.
            return match self.by_name[name][..] {
                [only] if !self.budget.is_spent() => ValueKind::function(self.functions[only].result.clone()),
                _ => ValueKind::Any,
            };
        }
        if !self.outline.lends_scopes {
            self.analysis.names.insert(*at, Name::Variable(name.to_string()));
        }
        ValueKind::Any
    }

    fn chain(&mut self, chain: &Expr) -> ValueKind {
        let (root, links) = unchained(chain);
        // The variable that a method would change, until one has given a fresh value.
        let mut holder = self.variable_of(root);
        let mut kind = match (holder, &links[..]) {
            // Adding to an array is no use of what it holds.
            (Some(id), [parts @ .., ChainLink::Method(call, _)])
                if ADDERS.contains(&call.name.as_str()) && are_parts(parts) =>
            {
                self.variables.kind(id)
            }
            (Some(id), [ChainLink::Property(..) | ChainLink::Index(_), ..]) => self.variables.read(id),
            _ => self.expression(root),
        };
        for (number, link) in links.iter().enumerate() {
            kind = match *link {
                ChainLink::Property(name, at) => self.property(&kind, name, at),
                ChainLink::Index(index) => self.index(&kind, index),
                ChainLink::Method(call, at) => {
                    self.method(kind, holder.take().map(|id| (id, number == 0)), call, at)
                }
            };
        }
        kind
    }

    fn index(&mut self, container: &ValueKind, index: &Expr) -> ValueKind {
        let key = self.expression(index);
        if *container == ValueKind::SquareName {
            self.analysis.square_letters.insert(index.start_position());
        }
        match (container, index) {
            (ValueKind::Record(_) | ValueKind::Square, Expr::StringConstant(name, at)) => {
                self.property(container, name, *at)
            }
            _ if container.is_map() || *container == ValueKind::Any => {
                self.look_up(container, &key, index.start_position());
                container.item()
            }
            _ => container.item(),
        }
    }

    fn property(&mut self, owner: &ValueKind, name: &str, at: Position) -> ValueKind {
        let is_optional = self.optional.contains(&at);
        let (found, keys): (_, Vec<&str>) = match owner {
            ValueKind::Record(fields) if let Some(kind) = fields.get(name) => return kind.clone(),
            ValueKind::Record(fields) => (None, fields.keys().map(String::as_str).collect()),
            ValueKind::Square => (of_square_key(name), vec!["name", "file", "rank", "ring", "safe"]),
            ValueKind::Map => return ValueKind::Any,
            ValueKind::Nothing | ValueKind::Any if is_optional || self.outline.may_be_key(name) => {
                return owner.clone();
            }
            _ => {
                self.analysis.names.insert(at, Name::Property(name.into(), owner.clone()));
                return if *owner == ValueKind::Nothing {
                    ValueKind::Nothing
                } else {
                    of_property(owner, name).unwrap_or(ValueKind::Any)
                };
            }
        };
        if found.is_none() && !is_optional && !self.outline.may_be_key(name) {
            let problem = problem!("no-map-property", "this map has no property {name}", name = quoted(name));
            let remedy = if keys.is_empty() {
                message!("give-default", "give a default with ??")
            } else {
                suggestion(name, &keys)
            };
            self.fault(at, problem.help(remedy));
        }
        found.unwrap_or(ValueKind::Nothing)
    }

    /// Walks an assignment such as `counts[key] += 1`.
    pub(super) fn assign_to_part(&mut self, target: &Expr, operator: Option<&str>, value: &ValueKind) {
        let (root, links) = unchained(target);
        for link in &links {
            match link {
                ChainLink::Index(index) => _ = self.expression(index),
                ChainLink::Method(call, _) => _ = self.either(&call.args),
                ChainLink::Property(..) => {}
            }
        }
        let Some(id) = self.variable_of(root) else {
            self.expression(root);
            return;
        };
        let whole = self.variables.kind(id);
        let assigned = |old: ValueKind| {
            operator.map_or(value.clone(), |symbol| of_operator(symbol, &[old, value.clone()]))
        };
        let changed = match (&whole, &links[..]) {
            (ValueKind::Nothing | ValueKind::Game(_), _) => ValueKind::Nothing,
            (ValueKind::Array(_), [ChainLink::Index(_)]) => ValueKind::array(assigned(whole.item())),
            (ValueKind::Record(fields), [ChainLink::Property(name, _)]) => ValueKind::record([(
                *name,
                assigned(fields.get(*name).cloned().unwrap_or(ValueKind::Nothing)),
            )]),
            _ => whole.with_any_parts(),
        };
        self.variables.assign(id, &changed);
    }
}

impl ValueKind {
    /// What it is after a change inside it that is not followed.
    pub(super) fn with_any_parts(&self) -> Self {
        match self {
            Self::Nothing | Self::Game(_) => self.clone(),
            Self::Array(_) => Self::array(Self::Any),
            Self::Record(_) | Self::Map => Self::Map,
            _ => Self::Any,
        }
    }
}
