// Scores positions much as `hunter` does, but only after the next roll has been played:
// it sees the reply, and what another turn of its own is worth.

const ROLLS = 1;
const FEAR = 1.0;      // tune 0 to 2
const LURK = 0.5;      // tune 0 to 2
const ENTERED = 4.0;   // tune 0 to 20
const HAS_CUT = 10.0;  // tune 0 to 60

fn choose(turn) {
    turn.look_ahead(ROLLS)
}

fn score(position) {
    if position.won { return 1000; }
    if position.lost { return -1000; }
    let total = position.lead;
    for piece in position.mine {
        if !piece.waiting { total += ENTERED - FEAR * piece.step * piece.risk; }
    }
    for piece in position.theirs {
        if !piece.waiting { total += LURK * piece.step * piece.risk - ENTERED; }
    }
    if rules().must_cut && position.has_mark(position.seat, "cut") { total += HAS_CUT; }
    total
}
