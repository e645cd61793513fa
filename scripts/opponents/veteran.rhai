// Plays perfectly where the rules are solved. Otherwise it searches by rules of
// thumb, and heeds no model.

const NODES = 2000;

fn choose(turn) {
    turn.search_unlearned(NODES)
}
