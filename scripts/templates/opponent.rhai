// An opponent. The engine calls `score` for every way in which the turn can
// end, and plays toward the highest.
//
// Play it; `reload` picks up your edits:
//   thayam --opponent FILE FLAGS
// See whether it is better than RIVAL:
//   thayam arena FILE RIVAL FLAGS
// Find its strength, and its worst habits:
//   thayam grade FILE FLAGS
// Find better values for the marked constants:
//   thayam tune FILE FLAGS

// How much a piece in danger worries it.
const FEAR = 1.0;  // tune 0 to 3

fn score(position) {
    let total = position.lead;
    for piece in position.mine {
        total -= FEAR * piece.risk * piece.step;
    }
    total
}

// To pick single moves instead, define `choose`. It is called until the turn
// is over, and returns one of turn.moves, one of turn.ends, or () to stop.
//
// fn choose(turn) {
//     for m in turn.moves { if m.cuts > 0 { return m; } }
//     turn.moves[0]
// }
//
// turn       hand moves ends position can_end best after(move) search(nodes)
//            look_ahead(rolls)
// move       from to value cuts square safe
// end        position moves cuts win_chance value
// position   mine theirs progress lead won win_chance exact text
//            hands with_hand(hand) seen_from(seat) key rollout(games)
// piece      step square safe risk waiting home
// rules()    size seats pieces centre home throws blocking compulsory
// also       print(x) random() random(n) pick(array) remember(key, x) recall(key)
//            budget() import "file" as name;
