// While you trail by ten steps or more, your 2s count as 5s.

fn on_throw(roll, position) {
    if roll.value == 2 && position.lead <= -10 { #{ value: 5 } }
}
