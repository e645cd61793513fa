// Gives: [false, false, false]
fn answer(position) {
    [position, position.mine[0], rules()].map(|value| "::" in `${value} ${[value]} ${value.to_debug()} ${type_of(value)}`)
}
