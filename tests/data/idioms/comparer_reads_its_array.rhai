// Gives: [7, 3]
fn answer(position) {
    let steps = position.steps(1);
    steps.sort(|a, b| (b - a) * steps.len());
    steps
}
