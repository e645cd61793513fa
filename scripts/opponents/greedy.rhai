// Runs as far as it can, and never looks round.

fn score(position) {
    position.progress
}
