// Gives: ["E1", "e", 5, ["3,7", "0,12:1"], true]
fn answer(position) {
    let square = position.mine[0].square;
    [square.to_upper(), square[0..1], parse_int(position.mine[1].square[1].to_string()), position.text.split("/"), "e" in square]
}
