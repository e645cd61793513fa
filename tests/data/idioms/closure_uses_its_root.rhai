// Gives: [1, 1]
fn answer(position) { position.mine.map(|piece| position.at(piece.square).len()) }
