using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Cardgolf;

/// <summary>The seeded games that tests/golden/README.md defines.</summary>
static class Golden
{
    public static List<Game> Play(Action<Game> beforeEachMove) =>
        File.ReadLines("tests/golden/games.tsv")
            .Select(line => Play(line.Split('\t'), beforeEachMove))
            .ToList();

    static Game Play(string[] fields, Action<Game> beforeEachMove)
    {
        var game = new Game(new Rules(fields[2]), ulong.Parse(fields[0]));
        for (int x = 1, stall = int.Parse(fields[1]); !game.IsOver; stall--)
        {
            beforeEachMove(game);
            int[] legal = game.LegalMoves();
            x = (75 * x + 74) % 65537;
            game.Apply(stall > 0 ? legal.Last() : legal[x % legal.Length]);
        }
        return game;
    }
}
