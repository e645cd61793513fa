// Gives: 5040
fn factorial(n) { if n <= 1 { 1 } else { n * factorial(n - 1) } }
fn answer(position) { factorial(position.mine[-1].step) }
