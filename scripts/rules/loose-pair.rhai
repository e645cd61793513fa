// A single piece that lands on a loose pair cuts only one of the two. Twins cut as usual.

fn victims(move, pieces) {
    if !move.twin { pieces.filter(|piece| !piece.twin).extract(0, 1) }
}
