"""Usage: cardgolf probe --game six_card_golf "exec:python3 adapter.py" """

import json
import sys

from six_card import IllegalMoveError, SixCardGolf

shuffles: list[list[int]] = []  # How each is to come out, top card first.


class Stacked(SixCardGolf):
    def shuffled(self, cards: list[int]) -> list[int]:
        return shuffles.pop(0) if shuffles else cards


for request in map(json.loads, sys.stdin):
    ok = True
    if start := request.get("start"):
        shuffles.clear()
        for deal in start["deals"]:
            dealt = [card for grid in deal["grids"] for card in grid]
            shuffles += [[*dealt, deal["discard"], *deal["stock"]], *deal["restocks"]]
        game = Stacked(start["rules"]["players"], start["rules"]["holes"], start["dealer"])
    else:
        try:
            game.play(request["move"])
        except IllegalMoveError:
            ok = False
    grids = [[place.card if place.up else None for place in grid] for grid in game.grids]
    table = {"to_move": game.seat, "grids": grids, "top": game.discards[-1], "scores": game.scores}
    print(json.dumps({"ok": ok, "table": table}), flush=True)
