// Gives: [true, false, true, ["a"]]
fn answer(position) {
    let map = #{ a: 1 };
    ["a" in map, map.contains("b"), map.b == (), map.keys()]
}
