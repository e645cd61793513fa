// Gives: [9, 0]
const BONUS = #{ e1: 9 };
fn answer(position) { position.mine.map(|piece| BONUS[piece.square] ?? 0) }
