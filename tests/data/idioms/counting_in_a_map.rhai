// Gives: [2, 2]
fn answer(position) {
    let counts = #{};
    for piece in position.mine + position.theirs {
        let key = `seat ${piece.seat}`;
        counts[key] = (counts[key] ?? 0) + 1;
    }
    counts.values()
}
