"""A bot's analysis, and its skill."""

import pickle

import cardgolf
import pytest
from cardgolf import Bot, Game, Reason, Rules


def test_an_analysis_has_every_move_and_starts_with_the_bots_own(rules):
    game, bot = Game(rules, 1), Bot(rules)
    moves = bot.analyze(game)
    assert sorted(each.move for each in moves) == game.legal_moves()
    assert (moves[0].move, moves[0].loss) == (bot.choose(game), 0)
    advice = {each.move: (each.strokes, each.landings) for each in bot.advise(game)}
    assert {each.move: (each.strokes, each.landings) for each in moves} == advice
    assert all(0 < each.win < 1 and each.reasons for each in moves)
    with pytest.raises(cardgolf.InputError):
        bot.analyze(game, "easy")


def test_a_draw_has_its_reason():
    game = Game(Rules("play_nine", tee_off_cards=0), 1)
    reasons = {game.rules.move_text(m.move): m.reasons for m in Bot(game.rules).analyze(game)}
    assert Reason.TRIES_THE_STOCK in reasons["draw"]


def test_a_skill_replaces_the_level_and_is_pickled(play_nine):
    bot, easy, game = Bot(play_nine, "random"), Bot(play_nine, "easy"), Game(play_nine, 1)
    bot.set_skill(0)
    with pytest.raises(cardgolf.InputError):
        bot.set_skill(cardgolf.MAX_SKILL + 1)
    twin = pickle.loads(pickle.dumps(bot))
    for _ in range(30):
        assert twin.choose(game) == bot.choose(game) == easy.choose(game)
        game.apply(easy.choose(game))
