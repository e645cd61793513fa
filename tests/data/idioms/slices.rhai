// Gives: [[7, 0], [0, 12], 12, [3, 7]]
fn answer(position) {
    let all = position.steps(1) + position.steps(2);
    [all.extract(1..3), all.extract(2), all[-1], all.drain(0..2)]
}
