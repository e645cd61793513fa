//! Positions and moves as text: `0,9=9,12+cut/3,3,7,26:2`.

use super::{Move, Rules};
use crate::board::{MAX_PIECES, MAX_SEATS, Seat, Step};
use crate::dice::Dice;
use crate::position::{Counter, Mark, Piece, Place, Position, Side};
use crate::problem::Problem;
use crate::rules::CounterSpec;
use crate::text::{joined, quoted};
use crate::{message, problem};

/// The note on a seat that has been put out.
pub(crate) const OUT: &str = "out";
/// The note on a seat whose gate has been shut again, where a piece past it would suggest otherwise.
pub(crate) const SHUT: &str = "shut";

/// A move that a house rule offers, as one word: `2+3:c1>e4`, or `5:c1>e1+e2>e5`.
pub fn offer_text(dice: &Dice, mv: Move, name: impl Fn(Step) -> String) -> String {
    let legs = mv.legs().map(|(from, to)| format!("{}>{}", name(from), name(to)));
    format!("{}:{}", dice.words(mv.throws(), "+"), joined(legs, "+"))
}

impl Rules {
    /// Reads a position such as `7/12:2`, and checks that these rules allow it.
    pub fn parse_position(&self, text: &str) -> Result<Position, Problem> {
        self.read_position(&text.to_lowercase()).map_err(|problem| {
            let start = self.position_text(&self.start());
            let home = self.home();
            problem.prefixed(message!("the-position", "position {text}", text = quoted(text))).help(message!(
                "position-form",
                "give each piece's step, up to {home} for home; the start is {start}",
                home,
                start
            ))
        })
    }

    /// A position as [`parse_position`](Self::parse_position) reads it.
    pub fn position_text(&self, position: &Position) -> String {
        format!("{}:{}", self.pieces_text(position), position.thrower())
    }

    /// A seat's move in brief, as scripts print it: `c1→e2 (3)`.
    pub fn move_text(&self, seat: Seat, mv: Move) -> String {
        let from = self.step_name(seat, mv.from());
        let to = self.step_name(seat, mv.to());
        match mv.throw() {
            Some(_) if mv.is_offered() => offer_text(self.dice(), mv, |step| self.step_name(seat, step)),
            Some(throw) => {
                let twins = if mv.is_twin() { "twins " } else { "" };
                format!("{twins}{from}→{to} ({})", self.dice().word(throw))
            }
            None => format!("join on {from}"),
        }
    }

    /// What the house rules call one of their marks.
    pub fn mark_name(&self, mark: Mark) -> &str {
        self.layout.marks.get(mark.index()).map_or("", String::as_str)
    }

    /// What the house rules call one of their counters.
    pub fn counter_name(&self, counter: Counter) -> &str {
        self.layout.counters.get(counter.index()).map_or("", |counted| &counted.name)
    }
}

#[doc(hidden)]
impl Rules {
    /// A position without the seat to move.
    pub fn pieces_text(&self, position: &Position) -> String {
        joined(self.seats().map(|seat| self.side_text(position.side(seat))), "/")
    }

    /// The name of the square at this step. Scripts and typed moves call both ends of the track "home".
    pub fn square_name(&self, seat: Seat, step: Step) -> String {
        self.square(seat, step).map_or("home".into(), |square| square.to_string())
    }

    /// The same, with the step where the track passes that square more than once: `j1@76`.
    pub fn step_name(&self, seat: Seat, step: Step) -> String {
        let name = self.square_name(seat, step);
        if self.route(seat).meeting(seat, step).count() > 1 { format!("{name}@{step}") } else { name }
    }

    /// The names of the marks that a side holds.
    pub fn marks_of(&self, side: &Side) -> Vec<&str> {
        let marks = self.layout.marks.iter().enumerate();
        marks.filter(|&(index, _)| side.has(Mark::at(index))).map(|(_, name)| name.as_str()).collect()
    }

    pub(crate) fn mark_names(&self) -> Vec<&str> {
        self.layout.marks.iter().map(String::as_str).collect()
    }

    pub(crate) fn counter_names(&self) -> Vec<&str> {
        self.layout.counters.iter().map(|counted| counted.name.as_str()).collect()
    }

    pub fn counters(&self) -> impl Iterator<Item = (Counter, &CounterSpec)> {
        self.layout.counters.iter().enumerate().map(|(index, counted)| (Counter::at(index), counted))
    }

    /// A side's counters that are not 0, as `cuts=2`.
    pub fn counts_of(&self, side: &Side) -> Vec<String> {
        let held = self.counters().filter(|&(counter, _)| side.count(counter) > 0);
        held.map(|(counter, counted)| format!("{}={}", counted.name, side.count(counter))).collect()
    }

    /// Whether a script keeps the mark or counter of this name out of the story.
    pub fn is_hidden(&self, name: &str) -> bool {
        self.layout.hidden.iter().any(|hidden| hidden == name)
    }

    pub fn mark(&self, name: &str) -> Option<Mark> {
        self.layout.marks.iter().position(|known| known == name).map(Mark::at)
    }

    fn side_text(&self, side: &Side) -> String {
        let units = side
            .pieces()
            .chunk_by(|a, b| a == b)
            .flat_map(|run| run.chunks(if run[0].is_twin() { 2 } else { 1 }));
        let pieces = joined(units.map(|unit| joined(unit.iter().map(|piece| piece.step()), "=")), ",");
        let marks = self.marks_of(side);
        let counts = self.counts_of(side);
        let notes =
            marks.into_iter().chain(counts.iter().map(String::as_str)).chain(side.place().map(Place::word));
        let is_shut_again = self.is_shut(side) && side.steps().any(|step| step > self.gate());
        notes
            .chain(side.is_out().then_some(OUT))
            .chain(is_shut_again.then_some(SHUT))
            .fold(pieces, |text, note| format!("{text}+{note}"))
    }

    fn read_position(&self, text: &str) -> Result<Position, Problem> {
        let (sides, mover) = text.split_once(':').unwrap_or((text, "1"));
        let seats = self.spec().seats;
        let mover = mover.trim().parse().ok().and_then(|number| self.seat(number)).ok_or_else(|| {
            problem!("not-a-seat", "{text} is not a seat from 1 to {seats}", text = quoted(mover), seats)
        })?;
        let count = sides.split('/').count();
        if count > MAX_SEATS {
            return Err(problem!(
                "wrong-seat-count",
                "the rules are for {seats} seats, not {count}",
                seats,
                count
            ));
        }
        let sides: Vec<Side> = sides.split('/').map(|side| self.read_side(side)).collect::<Result<_, _>>()?;
        let mut position = Position::new(&sides, mover);
        self.award_places(&mut position, &mut |_| {});
        self.validate(&position)?;
        self.lend_turn(&mut position);
        Ok(position)
    }

    fn read_side(&self, text: &str) -> Result<Side, Problem> {
        let mut parts = text.split('+');
        let mut pieces = Vec::new();
        for unit in parts.next().unwrap_or_default().split(',') {
            let step = |text: &str| match text.trim().parse() {
                Ok(step) if Step(step) <= self.home() => Ok(Step(step)),
                _ => Err(problem!(
                    "not-a-step",
                    "{text} is not a step from 0 to {home}",
                    text = quoted(text.trim()),
                    home = self.home()
                )),
            };
            match unit.split_once('=') {
                Some((one, other)) if step(one)? == step(other)? => {
                    pieces.extend([Piece::new(step(one)?, true); 2])
                }
                Some(_) => {
                    return Err(problem!(
                        "twins-apart",
                        "the twins {text} do not stand together",
                        text = quoted(unit)
                    ));
                }
                None => pieces.push(Piece::single(step(unit)?)),
            }
        }
        if pieces.len() > MAX_PIECES {
            let count = message::pieces(pieces.len());
            return Err(problem!(
                "too-many-pieces",
                "a seat has {count}, and the rules give it {pieces}",
                count,
                pieces = self.spec().pieces
            ));
        }
        let mut side = Side::new(&pieces);
        let (shut, notes): (Vec<&str>, Vec<&str>) =
            parts.map(str::trim).partition(|&note| note == SHUT && self.hooked.shuts_gate);
        notes.into_iter().try_for_each(|note| self.read_note(note, &mut side))?;
        self.infer_cut(&mut side);
        if !shut.is_empty() {
            side.set(Mark::CUT, false);
        }
        Ok(side)
    }

    /// Reads a mark, a count or a place.
    fn read_note(&self, note: &str, side: &mut Side) -> Result<(), Problem> {
        let (name, count) =
            note.split_once('=').map_or((note, ""), |(name, count)| (name.trim(), count.trim()));
        if let Some((counter, CounterSpec { most, .. })) =
            self.counters().find(|(_, counted)| counted.name == name)
        {
            let count = count.parse().ok().filter(|count| count <= most);
            let wrong = || {
                problem!(
                    "not-a-count",
                    "{text} is not a count from {name}=0 to {name}={most}",
                    text = quoted(note),
                    name,
                    most
                )
            };
            side.set_count(counter, count.ok_or_else(wrong)?);
        } else if let Some(mark) = self.mark(note) {
            side.set(mark, true);
        } else if note == OUT && self.hooked.puts_out {
            if side.progress() > 0 {
                return Err(problem!("out-with-pieces", "a seat that is out has all its pieces on step 0"));
            }
            side.put_out();
        } else if let Some(place) =
            Place::ALL.into_iter().find(|place| self.layout.plays_on && place.word() == note)
        {
            side.take_place(place);
        } else {
            return Err(problem!("unknown-mark", "these rules have no mark {mark}", mark = quoted(note)));
        }
        Ok(())
    }
}
