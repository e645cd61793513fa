// Gives: [4, 8]
fn answer(position) {
    let steps = position.steps(1);
    steps.for_each(|| this += 1);
    steps
}
