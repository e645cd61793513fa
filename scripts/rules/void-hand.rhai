// Three repeat throws in a row void the hand, as in some Ashta Chamma rules.
// Our ruling: the throwing stops at the third.

// Every throw before this one was a repeat throw, or there would be no more.
fn on_throw(roll) {
    if roll.again && roll.kept.len() == 2 { #{ again: false } }
}

// So only a void hand holds three throws that all repeat.
fn hand(throws) {
    let repeats = throws.filter(|value| value in rules().repeats);
    if repeats.len() >= 3 { [] } else { throws }
}
