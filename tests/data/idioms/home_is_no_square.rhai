// Gives: [[], ()]
fn answer(position) {
    let square = position.theirs[0].square;
    [position.at(square), rules().step(1, square)]
}
