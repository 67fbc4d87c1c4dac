from concurrent.futures import ProcessPoolExecutor

import cardgolf
from cardgolf import tournament


def first_legal(view: cardgolf.GolfGoView) -> int:
    return view.legal[0]


if __name__ == "__main__":
    rules = cardgolf.Rules("golf_go", holes=3)
    with ProcessPoolExecutor(2) as pool:
        for bot in tournament.play(rules, ["medium", first_legal], games=200, executor=pool):
            print(bot.name, bot.win_rate, bot.strokes_per_hole)
