// Landing on the centre earns another turn.

// That first comment is what `thayam rules` shows to players. To use this
// file, put script = "FILE" at the top of a rules file.

fn after(move) {
    if move.to == rules().centre { another_turn() }
}

// Define only the hooks that you need. Returning nothing changes nothing.
//
// fn safe(square)              true or false; square has name safe file rank ring
// fn share(square)             whether your own pieces may stand there together
// fn on_throw(roll)            #{ value: 5, again: false }
// fn hand(throws)              the array of throws that the seat gets to play
// fn destination(move)         the step on which the move ends instead
// fn victims(move, pieces)     those of the rival pieces that a landing cuts
// fn more_moves(position, turn)    offer(throws, from, value), or an array
// fn allow(move)               the reason, as text, why the move is forbidden
// fn after(move)               another_turn(), another_throw(), bonus(steps), say(text),
//                              send(seat, from, to), put_out(seat), shut_gate(seat),
//                              mark(seat, name), unmark(seat, name),
//                              set_count(seat, name, count), or several
// fn allow_end(position, turn) the reason why the turn may not end yet
// fn after_turn(position)      as after
// fn winner(position)          a seat's number, or "draw"
//
// All but `share` may also take the position.
// `on_throw`, `allow`, `after` and `after_turn` may then take the turn.
// Marks and counters are named in
// const MARKS = ["tired"];
// const COUNTERS = #{ cuts: 3 };
//
// roll       value name again faces kept
// move       seat from to value name square safe; with the position, also cuts victims
// turn       hand bonuses thrown moved moves playable(move)
// position   seat mine theirs lead steps(seat) at(square) has_mark(seat, name) count(seat, name)
// piece      seat step square
// rules()    size seats pieces centre home repeats step(seat, square)
