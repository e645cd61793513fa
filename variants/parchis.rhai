// A 5 must enter a piece. A 6 must open a barrier, and moves 7 once none of your pieces waits.
// A cut earns a bonus of 20 steps, and coming home one of 10. A third 6 in a row sends back the
// piece that last moved in that turn, unless it has reached step 65.

fn on_throw(roll, position) {
    if roll.value == 6 && position.steps(position.seat)[0] > 0 { #{ value: 7 } }
}

fn allow(move, position, turn) {
    if move.value == 5 && move.from > 0 && turn.moves[0].from == 0 { return "a 5 must enter a piece"; }
    if move.value in [6, 7] && !opens(move, position) {
        for other in turn.moves {
            if opens(other, position) { return "a 6 must open your barrier"; }
        }
    }
}

fn opens(move, position) {
    position.steps(position.seat).filter(|step| step == move.from).len() > 1
}

fn after(move, position) {
    if move.cuts > 0 { bonus(20) } else if move.to == rules().home { bonus(10) }
}

fn after_turn(position, turn) {
    if turn.thrown == [6, 6, 6] && !turn.moved.is_empty() {
        let step = turn.moved[-1].to;
        if step < 65 && step in position.steps(position.seat) {
            [say("for three 6s in a row"), send(position.seat, step, 0)]
        }
    }
}
