fn choose(turn) { loop {} }
