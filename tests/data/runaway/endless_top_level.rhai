loop {} fn choose(turn) { () }
