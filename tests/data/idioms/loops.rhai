// Gives: [7, 4, 17, 30]
fn answer(position) {
    let found = for piece in position.mine { if piece.step > 3 { break piece.step; } };
    let n = 0;
    do { n += 1; } until n >= 4;
    let weighted = 0;
    for (step, index) in position.steps(1) { weighted += step * (index + 1); }
    let down = 0;
    for x in range(10, 0, -2) { down += x; }
    [found, n, weighted, down]
}
