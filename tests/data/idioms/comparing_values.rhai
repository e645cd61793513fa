// Gives: [true, false, true, true, 1, true, false]
fn answer(position) {
    let piece = position.mine[1];
    [
        position == position, piece == position.mine[0], piece != position.theirs[0],
        piece in position.mine, position.mine.index_of(piece), rules() == position.rules, piece == (),
    ]
}
