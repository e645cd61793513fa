// Gives: [12, 7, 3, 0]
fn answer(position) {
    let pieces = position.mine + position.theirs;
    pieces.sort(|a, b| b.step - a.step);
    pieces.map(|piece| piece.step)
}
