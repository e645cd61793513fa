// Plays perfectly where the rules are solved, and otherwise searches by what
// it has learned. More nodes look further ahead and take longer.

const NODES = 4000;

fn choose(turn) {
    turn.search(NODES)
}
