// Gives: ["caught 7", "caught"]
fn answer(position) {
    let log = [];
    try { throw position.mine[1].step; } catch (error) { log.push(`caught ${error}`); }
    try { position.mine[9]; } catch { log += "caught"; }
    log
}
