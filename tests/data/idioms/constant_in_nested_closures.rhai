// Gives: [[13, 23], [17, 27]]
const OFFSETS = [10, 20];
fn answer(position) { position.mine.map(|piece| OFFSETS.map(|offset| piece.step + offset)) }
