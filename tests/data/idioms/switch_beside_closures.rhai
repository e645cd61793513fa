// Gives: pair
fn answer(position) {
    let k = 2;
    let doubled = position.steps(1).map(|step| step * k);
    switch doubled { [6, 14] => "pair", _ => "other" }
}
