// A quick game: the first piece to come home wins.

fn winner(position) {
    for seat in 1..=rules().seats {
        if rules().home in position.steps(seat) { return seat; }
    }
}
