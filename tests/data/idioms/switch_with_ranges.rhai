// Gives: ["early", "late"]
fn stage(step) { switch step { 0 => "waiting", 1..=5 => "early", _ => "late" } }
fn answer(position) { position.mine.map(|piece| stage(piece.step)) }
