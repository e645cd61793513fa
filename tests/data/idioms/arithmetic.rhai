// Gives: [3, 3.5, 2, 8, 3.0, 1]
fn answer(position) {
    let step = position.mine[1].step;
    [step / 2, step / 2.0, abs(position.lead), 2 ** 3, (step * 0.5).floor(), step % 3]
}
