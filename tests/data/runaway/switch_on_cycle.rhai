fn choose(turn) { let f; f = || f; switch f { 1 => (), _ => () } }
