// Gives: 2 pieces, lead -2, [3, 7], none
fn answer(position) {
    let steps = position.mine.map(|piece| piece.step);
    `${steps.len} pieces, lead ${position.lead}, ${steps}, ${#{ a: 1 }.b ?? "none"}`
}
