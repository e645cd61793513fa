fn choose(turn) {
    let s = "x"; for i in 0..13 { s += s; }
    let row = []; row.pad(500, 0);
    let b = []; b.pad(600, 0);
    for i in 0..600 { b[i] = row; for j in 0..500 { b[i][j] = s; } }
    `${b}`
}
