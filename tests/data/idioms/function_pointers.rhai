// Gives: [9, 49, 16]
fn square_of(n) { n * n }
fn answer(position) { position.steps(1).map(Fn("square_of")) + [square_of.call(4)] }
