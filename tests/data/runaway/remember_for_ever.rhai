fn choose(turn) { let n = 0; loop { remember(`${n}`, n); n += 1; } }
