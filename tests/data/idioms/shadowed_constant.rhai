// Gives: [15, 2]
const N = 2;
fn plain() { N }
fn answer(position) {
    let N = 5;
    [[3].map(|x| x * N)[0], plain()]
}
