// Gives: [[1, 2, 3], [3, 1, 2]]
const ORDER = [3, 1, 2];
fn answer(position) {
    let sorted = ORDER;
    sorted.sort();
    [sorted, ORDER]
}
