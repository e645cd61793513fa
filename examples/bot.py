"""An outside program that plays Thayam: thayam arena "exec:python3 examples/bot.py" hunter"""

import json
import sys


def worth(move: dict[str, int], safe: set[int]) -> tuple[int, bool, int]:
    """Cut if it can, or else reach safety, or else bring the foremost piece on."""
    return move["cuts"], move["to"] in safe, move["to"]


def main() -> None:
    safe: list[set[int]] = []
    for line in sys.stdin.buffer:  # As bytes, which `json` reads as UTF-8 in any locale.
        message = json.loads(line)
        if message["type"] == "rules":
            squares = message["safe"]
            safe = [
                {step for step, at in enumerate(track, 1) if at in squares} for track in message["tracks"]
            ]
        elif message["type"] == "choose":
            worths = [worth(move, safe[message["seat"] - 1]) for move in message["moves"]]
            print(json.dumps({"move": worths.index(max(worths))}), flush=True)


main()
