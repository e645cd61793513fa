// Gives: [103, 107]
const BASE = 100;
fn answer(position) { position.steps(1).map(|step| step + global::BASE) }
