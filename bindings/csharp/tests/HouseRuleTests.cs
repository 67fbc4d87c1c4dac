using System.Linq;
using Cardgolf;
using static Expect;

static class HouseRuleTests
{
    public static void ASchemaHasItsOwnGamesOptions()
    {
        Contains(Rules.Schema(GameKind.SixCardGolf), "\"jokers\":{");
        True(!Rules.Schema(GameKind.PlayNine).Contains("\"jokers\""));
        Refused(Status.InvalidArgument, () => Rules.Schema((GameKind)9));
    }

    public static void AJokerIsACard()
    {
        var rules = new Rules(@"{""game"": ""six_card_golf"", ""jokers"": 2}");
        Equal("[14,-2]", new[] { rules.Info.RankNumbers[13], rules.Info.RankStrokes[13] });
        Equal(6, rules.ScoreGrid(rules.ParseGrid("joker 4 K / A 3 K")));
        Equal(14, new Game(rules, 1).GridView(0).Unseen.Count);
    }

    public static void VectorsAreLegalGamesOfTheSameRules()
    {
        var rules = new Rules(@"{""game"": ""six_card_golf"", ""holes"": 1, ""jokers"": 2}");
        Game game = Game.Load(rules.Vectors(1).Split('\n')[0], GameFlags.ManualChance);
        Equal(rules.ToJson(), game.GetRules().ToJson());
    }

    public static void HouseRulesReachViewsRefusalsAndEvents()
    {
        var game = new Game(new Rules(@"{""game"": ""six_card_golf"", ""holes"": 1,
            ""tee_off_cards"": 0, ""restock"": false, ""opening_discard"": false,
            ""flip_after_discard"": false, ""handicaps"": [5, -5]}"), 1);
        Equal(null, game.GridView(0).Top);
        Equal("[5,-5]", game.View(0).Totals);
        Refused(Status.NoDiscard, () => game.Apply("take a1"));
        while (!game.IsOver)
        {
            game.Apply("draw");
            game.Apply("skip");
        }
        Equal(1, game.Events(0).OfType<StockEmptyEvent>().Count());
    }
}
