// Gives: [10, true, false, 1]
fn answer(position) {
    let steps = position.steps(1);
    [steps.reduce(|sum, step| sum + step, 0), steps.some(|s| s > 5), steps.all(|s| s > 5), steps.index_of(7)]
}
