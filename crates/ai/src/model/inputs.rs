//! Finds the [features](super::shape) that a position has, as rows of the first layer.

use rustc_hash::FxHashMap;
use thayam_core::board::{MAX_PIECES, MAX_SEATS, Seat, Step};
use thayam_core::engine::Rules;
use thayam_core::position::{MAX_COUNT, Mark, Piece, Position, Side};

use super::network::{ActiveInputs, Row, ScaledRow};
use super::outputs::Outputs;
use super::shape::{Feature, Offset, Shape, SideFeature, ThreatKind};
use super::threats::{SURE, Threats};

/// The rows of one side's features. A feature that the shape lacks has the bias's row, and is never looked up.
struct SideRows {
    /// By whether the gate is shut, and by [`Piece::index`].
    pieces: [[Row; 256]; 2],
    /// By [`Piece::index`].
    stacks: [Row; 256],
    /// These two go by count.
    at_the_start: [Row; MAX_PIECES + 1],
    not_home: [Row; MAX_PIECES + 1],
    marks: Vec<Row>,
    counters: Vec<[Row; MAX_COUNT as usize + 1]>,
    /// By the attacker's offset, by [`ThreatKind`], and by the victim's [`Piece::index`].
    threats: [[[Row; 256]; 3]; MAX_SEATS],
}

pub struct Inputs {
    rules: Rules,
    /// By the mover and a seat.
    offsets: [[Offset; MAX_SEATS]; MAX_SEATS],
    sides: Vec<SideRows>,
    threats: Threats,
    /// There are none on a board that is the same for every seat.
    movers: Option<[Row; MAX_SEATS]>,
    partners: Option<[Row; 2]>,
    repeats: Vec<Row>,
}

fn by_piece(row: impl Fn(Piece) -> Row) -> [Row; 256] {
    std::array::from_fn(|index| row(Piece::new(Step(index as u8 / 2), index % 2 == 1)))
}

impl SideRows {
    fn new(shape: &Shape, side: Offset, row_of: impl Fn(Feature) -> Row) -> Self {
        let row = |feature| row_of(Feature::Side(side, feature));
        let pieces = |is_shut: bool| {
            // A gate that a hook has shut again does not hold a piece that is past it.
            let is_held = |piece: Piece| is_shut && shape.gate.is_some_and(|gate| piece.step().0 <= gate);
            by_piece(|piece| row(SideFeature::Piece { piece, is_shut: is_held(piece) }))
        };
        let counts = |counter| std::array::from_fn(|count| row(SideFeature::Counter { counter, count }));
        let threats = |attacker| {
            [ThreatKind::Plain, ThreatKind::FirstCut, ThreatKind::OnStack].map(|kind| {
                by_piece(|piece| {
                    row_of(Feature::Threat { attacker, victim: side, kind, zone: shape.zone(piece.step()) })
                })
            })
        };
        Self {
            pieces: [false, true].map(pieces),
            stacks: by_piece(|piece| row(SideFeature::Stack(shape.zone(piece.step())))),
            at_the_start: std::array::from_fn(|count| row(SideFeature::AtTheStart(count))),
            not_home: std::array::from_fn(|count| row(SideFeature::NotHome(count))),
            marks: (0..shape.marks).map(|mark| row(SideFeature::Mark(mark))).collect(),
            counters: (0..shape.counters.len()).map(counts).collect(),
            threats: std::array::from_fn(threats),
        }
    }
}

impl Inputs {
    /// The shape is that of these rules, or of the same rules with more pieces or seats.
    pub fn new(rules: &Rules, shape: &Shape) -> Self {
        let rows: FxHashMap<Feature, Row> = shape.features().into_iter().zip(0..).collect();
        let row = |feature| rows.get(&feature).copied().unwrap_or_default();
        let offsets: [[Offset; MAX_SEATS]; MAX_SEATS] = std::array::from_fn(|mover| {
            // Three seats leave an edge empty: seen from the third, the first is 2 round and the second 3.
            std::array::from_fn(|seat| (seat + 2 * shape.sides - mover) % shape.sides)
        });
        let offset = |pair: [Seat; 2]| offsets[pair[0].index()][pair[1].index()];
        let pairs = || rules.seats().flat_map(|one| rules.seats().map(move |other| [one, other]));
        let is_fair = pairs().all(|pair| {
            pairs().all(|other| offset(pair) != offset(other) || rules.layout().is_alike_for(pair, other))
        });
        let partners = [false, true].map(|is_partners_turn| row(Feature::Partners { is_partners_turn }));
        Self {
            rules: rules.clone(),
            offsets,
            sides: (0..shape.sides).map(|side| SideRows::new(shape, side, row)).collect(),
            threats: Threats::new(rules),
            movers: (!is_fair).then(|| std::array::from_fn(|seat| row(Feature::Mover(seat)))),
            partners: rules.spec().partners.then_some(partners),
            repeats: (0..shape.repeat_counts.into()).map(|count| row(Feature::Repeats(count))).collect(),
        }
    }

    #[inline(always)]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    #[inline(always)]
    pub fn offset(&self, position: &Position, seat: Seat) -> Offset {
        self.offsets[position.mover().index()][seat.index()]
    }

    #[inline(always)]
    pub fn outputs(&self, position: &Position) -> Outputs {
        Outputs::new(&self.rules, position, &self.offsets[position.mover().index()])
    }

    #[inline(always)]
    fn not_home<'a>(&self, side: &'a Side) -> &'a [Piece] {
        let home = Piece::single(self.rules.home());
        // A side that is out has nothing left to bring home.
        if side.is_out() { &[] } else { &side.pieces()[..side.count_before(home)] }
    }

    /// Adds the rows that follow from one side alone.
    #[inline(always)]
    pub fn read_side(&self, side: &Side, offset: Offset, active: &mut Vec<Row>) {
        let rows = &self.sides[offset];
        let pieces = self.not_home(side);
        if pieces.is_empty() {
            return;
        }
        let start = Piece::single(self.rules.layout().start);
        let piece_rows = &rows.pieces[usize::from(self.rules.is_shut(side))];
        let mut at_the_start = 0;
        let mut previous = Piece::ABSENT;
        active.push(rows.not_home[pieces.len()]);
        for &piece in pieces {
            if piece <= start {
                at_the_start += 1;
                continue;
            }
            active.push(piece_rows[piece.index()]);
            if std::mem::replace(&mut previous, piece) == piece {
                active.push(rows.stacks[piece.index()]);
            }
        }
        if at_the_start > 0 {
            active.push(rows.at_the_start[at_the_start]);
        }
        for (mark, &row) in rows.marks.iter().enumerate() {
            if side.has(Mark::at(mark)) {
                active.push(row);
            }
        }
        for ((counter, _), counts) in self.rules.counters().zip(&rows.counters) {
            if side.count(counter) > 0 {
                active.push(counts[usize::from(side.count(counter))]);
            }
        }
    }

    /// Adds the rows that no side decides alone.
    #[inline(always)]
    pub fn read_shared(&self, position: &Position, active: &mut ActiveInputs) {
        active.whole.push(Row::default());
        active.whole.extend(self.movers.map(|movers| movers[position.mover().index()]));
        active.whole.extend(self.partners.map(|partners| partners[usize::from(position.is_partners_turn)]));
        if position.repeats > 0 {
            active.whole.extend(self.repeats.get(usize::from(position.repeats)));
        }
        for attacker in self.rules.seats().filter(|&seat| !position.is_out(seat)) {
            self.read_threats(position, attacker, &mut active.scaled);
        }
    }

    #[inline(always)]
    fn read_threats(&self, position: &Position, seat: Seat, active: &mut Vec<ScaledRow>) {
        let is_shut = self.rules.is_shut(position.side(seat));
        let usual_kind = if is_shut { ThreatKind::FirstCut } else { ThreatKind::Plain };
        let attackers = position.side(seat).distinct_slots();
        let attackers = &attackers[..position.side(seat).pieces().len()];
        for rival in self.rules.rivals(seat) {
            let threats = self.threats.between(seat, is_shut, rival);
            let rows = &self.sides[self.offset(position, rival)].threats[self.offset(position, seat)];
            let mut previous = Piece::ABSENT;
            for &victim in position.side(rival).pieces() {
                let Some(Some(chances)) = threats.get(victim.index()) else { continue };
                let is_on_stack = std::mem::replace(&mut previous, victim) == victim;
                let kind = if is_on_stack { ThreatKind::OnStack } else { usual_kind };
                // Attackers on different steps need different throws, so their chances nearly add up.
                let chance: u32 = attackers.iter().map(|piece| u32::from(chances[piece.index()])).sum();
                if chance > 0 {
                    let row = rows[kind as usize][victim.index()];
                    active.push(ScaledRow { row, scale: chance.min(SURE) as i16 });
                }
            }
        }
    }
}
