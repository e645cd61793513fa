// Gives: 10
fn answer(position) {
    let total = 0;
    let add = |step| total += step;
    for step in position.steps(1) { add.call(step); }
    total
}
