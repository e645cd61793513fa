// Gives: no case
fn answer(position) {
    let a; let b; let c;
    a = || [a, b, c]; b = || [a, b, c]; c = || [a, b, c];
    switch [a, b, c] { 1 => "one", _ => "no case" }
}
