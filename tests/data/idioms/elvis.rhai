// Gives: [4, -1, -1]
fn answer(position) {
    let plan = #{ cut: #{ worth: 4 } };
    [plan.cut?.worth ?? -1, plan.hide?.worth ?? -1, plan?["run"]?["worth"] ?? -1]
}
