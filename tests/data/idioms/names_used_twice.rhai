// Gives: [[[1, 3]], 2, [1, 2]]
const ROW = [1, 2];
const TOOLS = #{ set: |x| x + 1 };
fn own_moves() {
    let position = #{ moves: [1] };
    position.moves.push(2);
    position.moves
}
fn answer(position) { [[[1]].map(|ROW| { ROW.push(3); ROW }), TOOLS.set(1), own_moves()] }
