// A piece that lands at the foot of a ladder climbs it, and cuts whatever
// stands at the top. If it may not stand there, it stays at the foot.

const LADDERS = #{ e1: "e2", a5: "a4" };

fn after(move, position) {
    if move.square in LADDERS {
        let top = rules().step(position.seat, LADDERS[move.square]);
        if position.has_room(position.seat, top) { send(position.seat, move.to, top) }
    }
}
