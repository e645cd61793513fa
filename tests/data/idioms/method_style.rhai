// Gives: [20, 3]
fn doubled() { this * 2 }
fn hindmost() { this.mine[0] }
fn answer(position) { [position.progress.doubled(), position.hindmost().step] }
