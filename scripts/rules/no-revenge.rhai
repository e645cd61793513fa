// A seat that has cut may not cut again until it has rested on a safe square.

const MARKS = ["tired"];

fn allow(move, position) {
    if move.cuts > 0 && position.has_mark(position.seat, "tired") {
        "you must rest on a safe square before you cut again"
    }
}

fn after(move, position) {
    if move.cuts > 0 {
        mark(position.seat, "tired")
    } else if move.safe && position.has_mark(position.seat, "tired") {
        unmark(position.seat, "tired")
    }
}
