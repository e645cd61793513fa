// Always ends its turn where its exact chance to win is highest.

fn choose(turn) {
    if !turn.position.exact {
        throw "perfect play needs a table: run `thayam solve` with the same rules";
    }
    turn.best
}
