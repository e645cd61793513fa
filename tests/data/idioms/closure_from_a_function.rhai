// Gives: [8, 12]
fn adder(n) { |x| x + n }
fn answer(position) { position.steps(1).map(adder(5)) }
