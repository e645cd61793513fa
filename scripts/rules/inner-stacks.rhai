// Your own pieces may stand together on the inner rings, as many Chowka Bhara families play.

fn share(square) {
    if square.ring > 0 { true }
}
