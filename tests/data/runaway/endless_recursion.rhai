fn score(position) { score(position) }
