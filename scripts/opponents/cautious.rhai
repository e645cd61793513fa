// Runs too, but counts each piece only as far as it is likely to survive.

fn score(position) {
    let total = 0.0;
    for piece in position.mine {
        total += piece.step * (1.0 - piece.risk);
    }
    total
}
