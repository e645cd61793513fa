// Gives: 12
fn answer(position) {
    let tally = #{ total: 2, add: |n| this.total += n };
    for piece in position.mine { tally.add(piece.step); }
    tally.total
}
