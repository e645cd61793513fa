// Gives: [1, 10]
private fn worth() { 1 }
private fn worth(position) { position.progress }
fn answer(position) { [worth(), worth(position)] }
