// Your first piece of the game enters only with a tayam. Two pieces that were cut together
// may enter again together, with one throw.

const MARKS = ["begun"];
const COUNTERS = #{ pairs: 2 };
const HIDDEN = ["begun", "pairs"];

// Only a cut can bring a seat that has begun back to no progress, so only that sets the mark.
fn allow(move, position) {
    if move.from == 0 && move.value != 1 && position.progress == 0 && !position.has_mark(move.seat, "begun") {
        "your first piece enters only with a tayam"
    }
}

fn more_moves(position, turn) {
    if position.count(position.seat, "pairs") > 0 && position.steps(position.seat).get(1) == 0 {
        for move in turn.moves {
            if move.from == 0 { offer(move.value, 0, 1, 0, 1); }
        }
    }
}

fn after(move, position) {
    // Our ruling: a pair's right ends when too few pieces wait to make it up.
    let pairs = position.count(move.seat, "pairs");
    if move.from == 0 && pairs > 0 {
        let waiting = position.mine.filter(|piece| piece.waiting).len();
        set_count(move.seat, "pairs", min(pairs - move.legs.len() / 2, waiting / 2));
    }
    if move.from == 0 { unmark(move.seat, "begun"); }
    for victim in move.victims {
        let seat = victim.seat;
        let cut = move.victims.filter(|piece| piece.seat == seat).len();
        set_count(seat, "pairs", min(position.count(seat, "pairs") + cut / 2, 2));
        if position.seen_from(seat).progress == 0 { mark(seat, "begun"); }
    }
    if move.cuts > 1 { say("two of them may enter again together"); }
}
