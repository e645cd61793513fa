fn choose(turn) { loop { turn.search(200000); turn.play(turn.moves[0]).ends; } }
