// Gives: ahead
fn answer(position) {
    let least = |a, b| min(a, b);
    switch least.call(position.seat, 2) + 1 {
        1 | 3 => "odd",
        2 if position.progress > 9 => "ahead",
        _ => "behind",
    }
}
