// Cuts whenever it can, lurks where it may cut next turn, and keeps its own
// pieces out of reach.

const LURK = 0.5;

fn score(position) {
    let total = position.lead;
    for piece in position.mine { total -= piece.step * piece.risk; }
    for piece in position.theirs { total += LURK * piece.step * piece.risk; }
    total
}
