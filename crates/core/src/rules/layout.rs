//! The rules compiled into small look-ups, so that generality costs no speed.

use std::sync::Arc;

use super::choices::Gate;
use super::landings::{Landings, Landmarks};
use super::spec::Spec;
use crate::board::{Edge, MAX_SEATS, Seat, Seats, Square, Step, Steps};
use crate::dice::{Dice, Throw};

/// For each step of another seat, the steps of this one that are the same square.
pub type Meetings = [Steps; 128];

/// The board as one seat goes round it.
#[derive(Clone)]
pub struct Route {
    pub track: Vec<Square>,
    pub rivals: Seats,
    pub next_seat: Seat,
    /// By the other seat, which may be this one.
    pub meets: [Meetings; MAX_SEATS],
    /// The steps that are not safe.
    pub exposed: Steps,
    pub castles: Steps,
    /// The steps that earn another throw, and those that earn another turn.
    pub throw_steps: Steps,
    pub turn_steps: Steps,
    /// The steps on which twins may join.
    pub joins: Steps,
    /// The steps that two of the seat's own pieces may not share. Where the rules
    /// let them share safe squares, those are left out only when a move is made.
    pub unshared: Steps,
    /// Those of them that may not be shared even while they are safe.
    pub never_shared: Steps,
    /// With the gate open, and with it shut.
    pub landings: [Arc<Landings>; 2],
}

/// What a counter counts, and how far.
#[derive(Clone)]
pub struct CounterSpec {
    pub name: String,
    pub most: u8,
}

#[derive(Clone)]
pub struct Layout {
    pub spec: Spec,
    pub dice: Dice,
    /// The listed safe squares as a `safe(square)` hook has amended them, and the castles.
    pub safe: Vec<Square>,
    /// The names of the marks that a seat can hold, by [`crate::position::Mark`].
    pub marks: Vec<String>,
    /// The counters that each seat has, by [`crate::position::Counter`].
    pub counters: Vec<CounterSpec>,
    /// The names of those marks and counters that players are not told of.
    pub hidden: Vec<String>,
    pub landmarks: Landmarks,
    /// Where pieces start, and where they go when cut.
    pub start: Step,
    routes: [Route; MAX_SEATS],
    /// Whether the pieces on a square can keep another from landing there.
    pub minds_landings: bool,
    /// Whether the tables are too plain for these rules, so that each move is found by walking it.
    pub walks_moves: bool,
    /// Whether the throws that a piece can use depend on where the seat's other pieces are.
    pub minds_own_pieces: bool,
    /// Whether a piece that reaches the centre is home.
    pub is_home_at_once: bool,
    /// Whether any square earns a throw or a turn.
    pub has_rewards: bool,
    /// Whether the game goes on after a seat has won. That takes more than two sides.
    pub plays_on: bool,
    /// Whether a game could get stuck; if not, nobody need look.
    pub may_stall: bool,
}

/// The steps of a track whose squares are among these.
#[inline]
fn steps_on(track: &[Square], squares: &[Square]) -> Steps {
    track.iter().zip(1..).filter(|(square, _)| squares.contains(square)).map(|(_, step)| Step(step)).collect()
}

#[inline]
fn landmarks(spec: &Spec) -> Landmarks {
    let gate = spec.gate_step.unwrap_or_else(|| spec.tracks().usual_gate());
    let at_the_gate = spec.track.get(..gate.number()).and_then(<[Square]>::last);
    // A track that comes back to a square goes round again from there.
    let earlier = steps_on(&spec.track, at_the_gate.copied().as_slice()).filter(|&step| step < gate).last();
    let lap_start = earlier.map_or(Step::ENTRY, |step| Step(step.0 + 1));
    Landmarks { centre: Step(spec.track.len() as u8), gate, lap_start }
}

/// The jumps whose two squares are both on a seat's track. Where it passes the second more than once,
/// a piece goes to the next such step, or else back to the last.
fn jumps_of(spec: &Spec, seat: Seat) -> Vec<(Step, Step)> {
    let tracks = spec.tracks();
    let track = tracks.at(Edge::of(seat, spec.seats)).unwrap_or_default();
    let mut jumps = Vec::new();
    for &(from, to) in &spec.jumps {
        let targets = steps_on(track, &[to]);
        for from in steps_on(track, &[from]).filter(|step| step.number() < track.len()) {
            jumps.extend(targets.without(Steps::up_to(from)).min().or(targets.max()).map(|to| (from, to)));
        }
    }
    jumps.sort_unstable();
    jumps
}

impl Route {
    fn new(spec: &Spec, safe: &[Square], seat: Seat, landings: [Arc<Landings>; 2]) -> Self {
        let tracks = spec.tracks();
        let seats = Seats::first(spec.seats);
        let track_of =
            |seat| tracks.at(Edge::of(seat, spec.seats)).filter(|_| seats.has(seat)).unwrap_or_default();
        let track = track_of(seat);
        let is_friend =
            |other: Seat| other == seat || (spec.partners && other.index() % 2 == seat.index() % 2);
        let meetings = |other: usize| {
            let theirs = track_of(Seat::at(other));
            let square = |step: usize| step.checked_sub(1).and_then(|index| theirs.get(index..=index));
            std::array::from_fn(|step| steps_on(track, square(step).unwrap_or_default()))
        };
        let all = steps_on(track, track);
        let short_of_the_centre = all.without(Steps::of(Step(track.len() as u8)));
        let listed_joins = steps_on(track, &spec.join_squares).and(short_of_the_centre);
        let opposite = track.first().map(|&entry| spec.grid.turned(entry, Edge::North));
        let unshared = match spec.share_only_safe || spec.never_share {
            false => Steps::default(),
            true if spec.shares_join_squares() => short_of_the_centre.without(listed_joins),
            true => short_of_the_centre,
        };
        Self {
            track: track.to_vec(),
            rivals: seats.filter(|&other| !is_friend(other)).collect(),
            next_seat: Seat::at(
                (seat.index() + if spec.clockwise { spec.seats - 1 } else { 1 }) % spec.seats,
            ),
            meets: std::array::from_fn(meetings),
            exposed: all.without(steps_on(track, safe)),
            castles: steps_on(track, &spec.castles),
            throw_steps: steps_on(track, &spec.throw_squares),
            turn_steps: steps_on(track, &spec.turn_squares),
            joins: match spec.twins {
                false => Steps::default(),
                true if spec.join_squares.is_empty() => {
                    steps_on(track, opposite.as_slice()).and(short_of_the_centre)
                }
                true => listed_joins,
            },
            unshared,
            never_shared: if spec.never_share { unshared } else { Steps::default() },
            landings,
        }
    }

    /// The steps of this seat that are the square on which `other` has this step.
    #[inline]
    pub fn meeting(&self, other: Seat, step: Step) -> Steps {
        self.meets[other.index()][step.number() % 128]
    }

    #[inline]
    pub fn steps_on(&self, square: Square) -> Steps {
        steps_on(&self.track, &[square])
    }
}

impl Layout {
    pub fn new(spec: Spec, mut safe: Vec<Square>, script_marks: &[String], counters: &[CounterSpec]) -> Self {
        safe.extend(spec.castles.iter().filter(|castle| !safe.contains(castle)).collect::<Vec<_>>());
        let dice = Dice::new(&spec.faces, spec.long_dice.as_ref());
        let landmarks = landmarks(&spec);
        let gives = |value| Throw::new(value).is_some_and(|throw| dice.throws().has(throw));
        let has_unusual_throws = dice.throws() != dice.throws().usual();
        // With nothing in its way, the leading piece can always use a 1, and the leading twins a 2 or a 3.
        let may_stall = !spec.scripts.is_empty()
            || spec.gate != Gate::Open
            || !spec.castles.is_empty()
            || spec.gatti
            || !spec.jumps.is_empty()
            || spec.counts_pieces()
            || ((spec.share_only_safe || spec.never_share) && !spec.tracks().are_plain())
            || !gives(1)
            || (spec.twins && !gives(2) && !gives(3));
        let landings_with =
            |jumps: &[_]| [false, true].map(|shut| Arc::new(Landings::new(&spec, landmarks, shut, jumps)));
        let first_jumps = jumps_of(&spec, Seat::FIRST);
        let first_landings = landings_with(&first_jumps);
        // Seats whose landings are alike share them.
        let landings = |seat| match jumps_of(&spec, seat) {
            jumps if jumps == first_jumps => first_landings.clone(),
            jumps => landings_with(&jumps),
        };
        Self {
            routes: std::array::from_fn(|seat| {
                Route::new(&spec, &safe, Seat::at(seat), landings(Seat::at(seat)))
            }),
            landmarks,
            start: if spec.start_on_board { Step::ENTRY } else { Step::WAITING },
            minds_landings: spec.share_only_safe || spec.never_share || !spec.castles.is_empty(),
            walks_moves: has_unusual_throws || spec.counts_pieces(),
            minds_own_pieces: spec.first_enter_with != spec.enter_with || spec.finish_together,
            is_home_at_once: spec.finish_with.is_empty(),
            has_rewards: !spec.throw_squares.is_empty() || !spec.turn_squares.is_empty(),
            plays_on: spec.play_on && !spec.partners && spec.seats > 2,
            may_stall,
            safe,
            marks: ["cut".into()].iter().chain(script_marks).cloned().collect(),
            counters: counters.to_vec(),
            hidden: Vec::new(),
            dice,
            spec,
        }
    }

    #[inline]
    pub fn route(&self, seat: Seat) -> &Route {
        &self.routes[seat.index()]
    }

    /// Lets each seat's own pieces share a square, or not. They always share their last step, and one that they start on.
    /// It says whether that changes anything.
    pub fn set_sharing(&mut self, square: Square, may_share: bool) -> bool {
        let lone = |layout: &Self| {
            layout.routes.each_ref().map(|route| route.unshared.and(route.exposed).or(route.never_shared))
        };
        let before = lone(self);
        let between = Steps::up_to(Step(self.landmarks.centre.0 - 1)).without(Steps::up_to(self.start));
        for route in &mut self.routes {
            let all = route.steps_on(square);
            let is_a_start = all.has(self.start);
            for steps in [&mut route.unshared, &mut route.never_shared] {
                *steps =
                    if may_share || is_a_start { steps.without(all) } else { steps.or(all.and(between)) };
            }
        }
        self.minds_landings |= !may_share;
        lone(self) != before
    }

    /// Gives a seat the landings that hooks have settled. Seats whose landings are alike share them.
    #[inline]
    pub fn set_landings(&mut self, seat: Seat, shut: bool, landings: Landings) {
        let alike =
            self.routes.iter().flat_map(|route| &route.landings).find(|known| ***known == landings).cloned();
        self.routes[seat.index()].landings[usize::from(shut)] = alike.unwrap_or_else(|| Arc::new(landings));
    }

    /// Whether the board is the same to `[one, other]` as it is to the second pair.
    pub fn is_alike_for(&self, [one, other]: [Seat; 2], [second, its_other]: [Seat; 2]) -> bool {
        let looks = |seat: Seat, other: Seat| {
            let Route {
                meets,
                exposed,
                castles,
                throw_steps,
                turn_steps,
                joins,
                unshared,
                never_shared,
                landings,
                track: _,
                rivals: _,
                next_seat: _,
            } = self.route(seat);
            (
                &meets[other.index()],
                &meets[seat.index()],
                [exposed, castles, throw_steps, turn_steps, joins, unshared, never_shared],
                landings,
            )
        };
        looks(one, other) == looks(second, its_other) && looks(other, one) == looks(its_other, second)
    }
}
