// Landing on the centre earns another turn.

// That first comment is what `thayam rules` shows to players. To use this
// file, put script = "FILE" at the top of a rules file.

fn after(move, position) {
    if move.to == rules().centre { another_turn() }
}

// Define only the hooks that you need. Returning nothing changes nothing.
//
// fn safe(square)              true or false; square has name safe file rank ring
// fn on_throw(roll)            #{ value: 5, again: false }; roll has value again kept
// fn hand(throws)              the array of throws that the seat gets to play
// fn allow(move, position)     the reason, as text, why the move is forbidden
// fn after(move, position)     another_turn(), send(seat, from, to),
//                              mark(seat, name), unmark(seat, name), or an array
// fn winner(position)          a seat's number, or "draw"
//
// The first three may also take the position. Marks are named in
// const MARKS = ["tired"];
//
// move       from to value cuts square safe
// position   seat mine theirs lead steps(seat) at(square) has_mark(seat, name)
// piece      seat step square
// rules()    size seats pieces centre home repeats step(seat, square)
