fn choose(turn) { let a = []; a.pad(9000, 0); let b = []; b.pad(9000, a); 0 }
