// Gives: [2, (), 5, 6]
fn answer(position) {
    let plan = #{ tally: #{ n: 1, bump: || this.n += 1 } };
    plan.tally?.bump();
    [plan.tally.n, plan.stack?.pop(), (plan.other) ?? 5, plan[position.text[0..1]] ?? 6]
}
