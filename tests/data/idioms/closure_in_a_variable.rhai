// Gives: [7]
fn answer(position) {
    let is_ahead = |piece| piece.step > position.progress / 2;
    position.mine.filter(is_ahead).map(|piece| piece.step)
}
