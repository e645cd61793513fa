// Where the best few ends look alike at a glance, it plays games on from each, with the
// same dice, and takes the one that does best.

const ENDS = 3;
const CLOSE = 0.01;   // in win chance
const GAMES = 4;
const ROLLS = 2;

fn choose(turn) {
    let ends = turn.ends.map(|end| #{ end: end, chance: end.win_chance });
    ends.sort(|a, b| b.chance - a.chance);
    let least = ends[0].chance - CLOSE;
    let close = ends.extract(0, ENDS).filter(|way| way.chance >= least);
    if close.len() > 1 {
        close.for_each(|| this.chance = this.end.position.rollout(GAMES, ROLLS));
        close.sort(|a, b| b.chance - a.chance);
    }
    close[0].end
}
