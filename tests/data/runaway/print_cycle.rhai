fn choose(turn) { let f; f = || f; let a = [f]; loop { debug(f); `${a}`; } }
