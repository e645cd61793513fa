//! The arena against the log and the save, and its intervals against the truth.

use std::collections::BTreeMap;

use thayam_ai::judge::Judge;
use thayam_core::dice::{Seed, Stream};
use thayam_core::engine::{Draw, Event, Rules, Verdict};
use thayam_core::fixtures::{ANY_SCALE, assert_covers, random_rules, stream};
use thayam_core::problem::Problem;
use thayam_core::referee::{EntrantId, GameAction, RefereeState, Watcher};
use thayam_core::statistics::WIN;
use thayam_core::workers::SILENT;
use thayam_game::entrant::Entrant;
use thayam_game::record::Game;

use super::conduct::Conduct;
use super::lineup_stats::LineupStats;
use super::round::Round;
use super::schedule::{Lineup, Meeting, Schedule};
use super::{Logged, Match, MatchListener, MatchState, Observer, Sprt, SprtResult, Standings};

const FICKLE: &str = "fn choose(turn) { if random(40) == 0 { throw \"no\"; } pick(turn.moves) }";
const IDLE: &str = "fn choose(turn) { if turn.can_end { () } else { turn.moves[0] } }";

/// Each game's events, as the arena's own referee reports them.
#[derive(Default)]
struct Notifications {
    games: Vec<(Vec<Event>, Option<Verdict>)>,
    this_game: Vec<Event>,
}

impl Watcher for Notifications {
    fn done(&mut self, _: &Rules, _: GameAction, events: Vec<Event>, _: &RefereeState) {
        self.this_game.extend(events);
    }
}

impl Observer for Notifications {
    fn game_over(&mut self, _: &Rules, last: &RefereeState, _: Option<u64>) {
        self.games.push((std::mem::take(&mut self.this_game), last.verdict()));
    }

    fn merge(&mut self, later: Self) {
        self.games.extend(later.games);
    }
}

/// Keeps a match's games, and its state as it stood from time to time.
#[derive(Default)]
struct Recorder {
    games: Vec<Game>,
    state: Vec<MatchState>,
}

impl MatchListener for Recorder {
    fn wants_games(&self) -> bool {
        true
    }

    fn see(&mut self, logged: &Logged) -> Result<(), Problem> {
        self.games.push(logged.game.clone());
        Ok(())
    }

    fn note(&mut self, state: &MatchState, _: bool) -> Result<(), Problem> {
        self.state.push(state.clone());
        Ok(())
    }
}

#[test]
fn a_game_has_the_same_events_in_the_arena_in_a_log_and_from_its_save() {
    let fickle = Entrant::script("fickle", FICKLE);
    let idle = Entrant::script("idle", IDLE);
    let random = Entrant::find("random").unwrap();
    let lineups =
        [vec![random.clone()], vec![fickle.clone(), random.clone(), fickle], vec![idle.clone(), idle]];
    let mut verdicts = Vec::new();
    let mut played_on_after_a_forfeit = 0;
    for ((rules, entrants), seed) in random_rules(ANY_SCALE).zip(lineups.iter().cycle()).zip(0..60) {
        let judge = Judge::without_table(rules);
        let contest = Match::new(&judge, entrants, 2, Seed(seed));
        let (standings, heard) = contest.observe::<Notifications>(SILENT).unwrap();
        // With nobody listening, the referee takes its short cuts.
        assert_eq!(format!("{:?}", contest.run().unwrap()), format!("{standings:?}"));
        let mut recorder = Recorder::default();
        contest.resume(MatchState::new(&contest), &mut recorder, SILENT).unwrap();
        for (logged, (events, verdict)) in recorder.games.into_iter().zip(heard.games) {
            let loaded = Game::from_save(&logged.to_save().unwrap()).unwrap();
            for game in [logged, loaded] {
                assert!(
                    game.events().eq(&events) && game.verdict() == verdict,
                    "{}",
                    judge.rules().spec().flattened()
                );
            }
            let since_a_forfeit = events.iter().skip_while(|event| !matches!(event, Event::Forfeited { .. }));
            played_on_after_a_forfeit += usize::from(since_a_forfeit.count() > 4);
            verdicts.extend(verdict);
        }
    }
    assert!(played_on_after_a_forfeit > 0 && verdicts.contains(&Verdict::Unfinished));
    assert!(verdicts.iter().any(|verdict| matches!(verdict, Verdict::Won(_))));
    assert!(
        verdicts.iter().any(|verdict| matches!(verdict, Verdict::Drawn(Draw::Frozen | Draw::NoCutPossible)))
    );
}

#[test]
fn a_match_that_is_taken_up_at_any_point_ends_the_same() {
    let judge = Judge::without_table(Rules::load("default", &[]).unwrap());
    let mut entrants =
        vec![Entrant::script("fickle", FICKLE), Entrant::script("broken", "fn choose(turn) { 0 }")];
    entrants.extend(["random", "greedy", "hunter"].map(|name| Entrant::find(name).unwrap()));
    let contest = Match { is_without_luck: true, ..Match::new(&judge, &entrants, 120, Seed(1)) };
    let summary = |standings: Standings| {
        let forfeits =
            standings.records.iter().map(|record| record.first_forfeit.as_ref().map(|first| first.game));
        format!(
            "{:?}",
            (standings.win_rates(), standings.ratings(), standings.void_games, Vec::from_iter(forfeits))
        )
    };
    let mut recorder = Recorder::default();
    let whole = contest.resume(MatchState::new(&contest), &mut recorder, SILENT).unwrap();
    assert!(whole.records[1].is_disqualified && whole.games == 120);
    let whole = summary(whole);
    for state in recorder.state.iter().step_by(recorder.state.len() / 4) {
        let state = MatchState::from_json(&state.to_json(judge.rules()), &contest).unwrap();
        assert_eq!(summary(contest.resume(state, &mut (), SILENT).unwrap()), whole);
    }
}

fn schedule(entrants: usize, seats: usize, games: u64) -> Schedule {
    Schedule::new(&(0..entrants).map(EntrantId).collect::<Vec<_>>(), seats, games, Seed(0))
}

#[test]
fn many_entrants_get_like_shares_of_a_short_match_and_each_two_meet_in_a_long_one() {
    for (entrants, seats) in [(17, 2), (128, 2), (16, 4), (31, 3), (127, 4)] {
        let schedule = schedule(entrants, seats, 40 * entrants as u64);
        let mut rounds = vec![0; entrants];
        for round in 0..schedule.rounds() {
            let mut met = schedule.round(round).0.lineup.entrants().to_vec();
            for entrant in met.iter() {
                rounds[entrant.0] += 1;
            }
            met.sort();
            met.dedup();
            assert_eq!(met.len(), seats);
        }
        assert!(rounds.iter().all(|rounds| (36..=46).contains(rounds)), "{entrants} on {seats}: {rounds:?}");
    }
    for entrants in [17, 30] {
        let schedule = schedule(entrants, 2, u64::MAX);
        let pairs = entrants * (entrants - 1) / 2;
        let pair =
            |round| schedule.round(round).0.lineup.entrants().iter().map(|entrant| 1 << entrant.0).sum();
        assert_eq!((0..pairs as u64).map(pair).collect::<std::collections::BTreeSet<u64>>().len(), pairs);
    }
}

/// A made-up round. So often the dice alone decide, and then each entrant wins one game; otherwise an
/// entrant wins in proportion to its strength.
fn made_up_round(meeting: Meeting, strengths: &[f64], by_dice: f64, stream: &mut Stream) -> Round {
    let mut round = Round::new(meeting);
    let met = meeting.lineup.entrants();
    let is_luck = stream.fraction() < by_dice;
    for game in 0..met.len() {
        let mut ticket = stream.fraction() * met.iter().map(|entrant| strengths[entrant.0]).sum::<f64>();
        let drawn = met.iter().position(|entrant| {
            ticket -= strengths[entrant.0];
            ticket <= 0.0
        });
        round.points[if is_luck { game } else { drawn.unwrap_or(0) }] += WIN;
    }
    round.counts.games = met.len() as u64;
    round
}

/// Each wave's dice suit some entrants, and make them up to `swing` times as strong in all its rounds.
fn made_up(
    schedule: &Schedule,
    strengths: &[f64],
    by_dice: f64,
    swing: f64,
    stream: &mut Stream,
) -> Standings {
    let mut lineup_stats = BTreeMap::<Lineup, LineupStats>::new();
    let mut in_this_wave = (None, Vec::new());
    for round in 0..schedule.rounds() {
        let meeting = schedule.round(round).0;
        if in_this_wave.0 != Some(meeting.wave) {
            let swung = strengths.iter().map(|strength| strength * libm::pow(swing, stream.fraction()));
            in_this_wave = (Some(meeting.wave), swung.collect());
        }
        let round = made_up_round(meeting, &in_this_wave.1, by_dice, stream);
        lineup_stats.entry(meeting.lineup).or_default().add(&round, 0.0);
    }
    Standings::new(
        lineup_stats,
        &vec![Conduct::default(); strengths.len()],
        schedule.rounds_that_share_dice(),
    )
}

#[test]
fn rates_and_ratings_are_covered_among_several_entrants() {
    let mut stream = stream(4);
    let many: Vec<f64> = (1..=12).map(f64::from).collect();
    // Whole cycles of lineups, so that a long match has the same mix as a short one.
    let cases = [
        (&[5.0, 4.0, 1.0][..], 2, 720, 1.0),
        (&[9.0, 6.0, 3.0, 1.0], 2, 720, 1000.0),
        (&[3.0, 2.0, 1.0], 3, 720, 1.0),
        (&[4.0, 4.0, 2.0, 1.0], 4, 720, 1.0),
        (&[4.0, 4.0, 2.0, 1.0, 3.0], 4, 720, 1000.0),
        (&many, 2, 792, 1000.0),
    ];
    for (strengths, seats, games, swing) in cases {
        let long = schedule(strengths.len(), seats, 2_000 * games);
        let truth = made_up(&long, strengths, 0.5, swing, &mut stream);
        let rate = truth.win_rates()[1].value;
        let ratings = truth.ratings();
        let short = schedule(strengths.len(), seats, games);
        let [one, other] = [EntrantId(0), EntrantId(1)];
        let mut trial = || made_up(&short, strengths, 0.5, swing, &mut stream);
        let among = format!("among {} on {seats} seats", strengths.len());
        assert_covers(&format!("a rate {among}"), || trial().win_rates()[1].allows(rate));
        assert_covers(&format!("a rating {among}"), || {
            trial().ratings().of(other).unwrap().allows(ratings.of(other).unwrap().value)
        });
        assert_covers(&format!("a lead {among}"), || {
            trial().ratings().lead(one, other).unwrap().allows(ratings.lead(one, other).unwrap().value)
        });
    }
}

#[test]
fn every_pair_meets_the_same_dice_also_after_one_is_put_out() {
    for count in [4, 20] {
        let entrants: Vec<EntrantId> = (0..count).map(EntrantId).collect();
        let whole = schedule(count, 2, 3 * (count * (count - 1)) as u64);
        let stopped_at = whole.rounds() / 2;
        let mut rest = schedule(count, 2, whole.games / 4)
            .going_on(Some(whole.round(stopped_at).0), &entrants[1..])
            .unwrap();
        rest.games = rest.games_to_end_of_wave();
        let before = (0..=stopped_at).map(|round| whole.round(round));
        let mut dice = BTreeMap::<Lineup, Vec<_>>::new();
        for (meeting, fixtures) in before.chain((0..rest.rounds()).map(|round| rest.round(round))) {
            dice.entry(meeting.lineup).or_default().extend(fixtures.map(|game| (game.seed, game.first)));
        }
        dice.retain(|lineup, _| lineup.index_of(entrants[0]).is_none());
        let first = dice.values().next().unwrap();
        assert!(dice.len() == (count - 1) * (count - 2) / 2 && first.len() >= 6);
        assert!(dice.values().all(|other| other == first) && first[0].0 != first[2].0);
    }
}

#[test]
fn odds_of_ten_to_one_are_400_points_on_any_number_of_seats() {
    for seats in [2, 3, 4] {
        let strengths = [10.0, 1.0, 3.0, 2.0, 5.0];
        let ratings = made_up(&schedule(5, seats, 240_000), &strengths, 0.0, 1.0, &mut stream(5)).ratings();
        let lead = ratings.lead(EntrantId(0), EntrantId(1)).unwrap().value;
        assert!((lead - 400.0).abs() < 8.0, "{lead} on {seats} seats");
    }
}

#[test]
fn the_sequential_test_keeps_to_its_risk() {
    const TRIALS: usize = 2_000;
    let entrants = [EntrantId(0), EntrantId(1)];
    let meeting = Meeting { lineup: Lineup::new(&entrants), wave: 0 };
    let mut stream = stream(6);
    for (margin, risk, by_dice) in
        [(0.02, 0.05, 0.0), (0.02, 0.05, 0.5), (0.02, 0.05, 0.95), (0.1, 0.05, 0.0), (0.05, 0.01, 0.5)]
    {
        for (lead, right) in [(0.0, SprtResult::WithinMargin), (margin, SprtResult::Stronger(entrants[0]))] {
            let strengths = [0.5 + lead / (1.0 - by_dice), 0.5 - lead / (1.0 - by_dice)];
            let mut wrong = 0;
            let mut games = 0;
            for _ in 0..TRIALS {
                let mut stats = LineupStats::default();
                let answer = std::iter::repeat_with(|| {
                    stats.add(&made_up_round(meeting, &strengths, by_dice, &mut stream), 0.0);
                    Sprt { margin, risk }.result(entrants, &stats)
                });
                wrong += usize::from(answer.flatten().next() != Some(right));
                games += stats.counts.games;
            }
            let share = wrong as f64 / TRIALS as f64;
            let games = games / TRIALS as u64;
            println!(
                "margin {margin}, risk {risk}, dice {by_dice}, lead {lead}: {share} wrong in {games} games"
            );
            // The trials have an error of their own.
            assert!(share <= risk + 2.0 * (risk / TRIALS as f64).sqrt());
        }
    }
}
