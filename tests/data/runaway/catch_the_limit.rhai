fn choose(turn) { loop { try { loop {} } catch {} } }
