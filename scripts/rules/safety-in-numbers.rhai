// A square is also safe while two or more pieces stand on it.

fn safe(square, position) {
    square.safe || position.at(square.name).len() >= 2
}
