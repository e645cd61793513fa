// Gives: [2, 3]
fn answer(position) {
    let counts = #{ a: 1, b: 2 };
    counts.keys().for_each(|| counts[this] += 1);
    counts.values()
}
