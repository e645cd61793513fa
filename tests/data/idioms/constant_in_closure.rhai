// Gives: [6, 14]
const WEIGHT = 2;
fn answer(position) { position.mine.map(|piece| piece.step * WEIGHT) }
