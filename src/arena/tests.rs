//! The arena against the log and the save, and its intervals against the truth.

use super::lineups::Lineups;
use super::schedule::Schedule;
use super::{Keep, Match, Observer};
use crate::board::MAX_SEATS;
use crate::dice::{Seed, Stream};
use crate::engine::{Draw, Event, Rules, Verdict};
use crate::entrant::Entrant;
use crate::fixtures::{ANY_SCALE, assert_covers, random_rules, stream};
use crate::judge::Judge;
use crate::record::Game;
use crate::referee::{Deed, EntrantId, Situation, Watcher};
use crate::statistics::{Rate, WIN};
use crate::workers::SILENT;

const FICKLE: &str = "fn choose(turn) { if random(40) == 0 { throw \"no\"; } pick(turn.moves) }";
const IDLE: &str = "fn choose(turn) { if turn.can_end { () } else { turn.moves[0] } }";

/// Each game's events, as the arena's own referee reports them.
#[derive(Default)]
struct Heard {
    games: Vec<(Vec<Event>, Option<Verdict>)>,
    this_game: Vec<Event>,
}

impl Watcher for Heard {
    fn done(&mut self, _: &Rules, _: Deed, events: Vec<Event>, _: &Situation) {
        self.this_game.extend(events);
    }
}

impl Observer for Heard {
    fn game_over(&mut self, _: &Rules, last: &Situation, _: Option<u64>) {
        self.games.push((std::mem::take(&mut self.this_game), last.verdict()));
    }

    fn merge(&mut self, later: Self) {
        self.games.extend(later.games);
    }
}

#[test]
fn a_game_has_the_same_events_in_the_arena_in_a_log_and_from_its_save() {
    let (fickle, idle) = (Entrant::script("fickle", FICKLE), Entrant::script("idle", IDLE));
    let random = Entrant::find("random").unwrap();
    let lineups =
        [vec![random.clone()], vec![fickle.clone(), random.clone(), fickle], vec![idle.clone(), idle]];
    let (mut verdicts, mut played_on_after_a_forfeit) = (Vec::new(), 0);
    for ((rules, entrants), seed) in random_rules(ANY_SCALE).zip(lineups.iter().cycle()).zip(0..60) {
        let judge = Judge::without_table(rules);
        let contest = Match { keep: (Keep::All, 2), ..Match::new(&judge, entrants, 2, Seed(seed)) };
        let (standings, heard) = contest.observe::<Heard>(SILENT).unwrap();
        // With nobody listening, the referee takes its short cuts.
        assert_eq!(format!("{:?}", contest.run().unwrap()), format!("{standings:?}"));
        for (fixture, (events, verdict)) in standings.kept.iter().zip(heard.games) {
            let logged = contest.replay(fixture).unwrap();
            let loaded = Game::from_save(&logged.to_save().unwrap()).unwrap();
            for game in [logged, loaded] {
                assert!(
                    game.events().eq(&events) && game.verdict() == verdict,
                    "{}",
                    judge.rules.spec().flattened()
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

/// A made-up match. In half of the rounds the dice alone decide, so each entrant wins one game;
/// otherwise an entrant wins in proportion to its strength.
fn made_up(schedule: &Schedule, strengths: &[usize], stream: &mut Stream) -> (Lineups, Vec<Rate>) {
    let (mut lineups, mut rates) = (Lineups::default(), vec![Rate::default(); strengths.len()]);
    for round in 0..schedule.rounds() {
        let (lineup, _) = schedule.round(round);
        let (met, is_luck) = (lineup.entrants(), stream.below(2) == 0);
        let tickets: Vec<usize> =
            (0..met.len()).flat_map(|index| vec![index; strengths[met[index].0]]).collect();
        let mut points = [0; MAX_SEATS];
        for game in 0..met.len() {
            points[if is_luck { game } else { tickets[stream.below(tickets.len())] }] += WIN;
        }
        lineups.record(lineup, points, met.len() as u64);
        for (entrant, points) in met.iter().zip(points) {
            rates[entrant.0].record(points, met.len() as u64);
        }
    }
    (lineups, rates)
}

#[test]
fn rates_and_leads_are_covered_among_several_entrants() {
    let mut stream = stream(4);
    for (strengths, seats) in [(&[5, 4, 1][..], 2), (&[9, 6, 3, 1], 2), (&[3, 2, 1], 3), (&[4, 4, 2, 1], 4)] {
        // Whole cycles of lineups, so that a long match has the same mix as a short one.
        let schedule = |games| Schedule::new(strengths.len(), seats, games, Seed(0), None);
        let (_, truth) = made_up(&schedule(720_000), strengths, &mut stream);
        let (short, [one, other]) = (schedule(720), [EntrantId(0), EntrantId(1)]);
        assert_covers(&format!("a rate among {strengths:?} on {seats} seats"), || {
            let (lineups, rates) = made_up(&short, strengths, &mut stream);
            lineups.win_rate(other, &rates[1]).allows(truth[1].value())
        });
        assert_covers(&format!("a lead among {strengths:?} on {seats} seats"), || {
            let (lineups, rates) = made_up(&short, strengths, &mut stream);
            lineups.lead((one, &rates[0]), (other, &rates[1])).allows(truth[0].value() - truth[1].value())
        });
    }
}
