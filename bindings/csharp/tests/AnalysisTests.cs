using System.Linq;
using Cardgolf;
using static Expect;

static class AnalysisTests
{
    public static void AnAnalysisAgreesWithTheAdviceAndGivesReasons()
    {
        var rules = new Rules(@"{""game"": ""golf_go"", ""holes"": 1}");
        var game = new Game(rules, 1);
        var bot = new Bot(rules, Level.Expert);
        Analysis[] moves = bot.Analyze(game).OrderBy(each => each.Move).ToArray();
        Advice[] advice = bot.Advise(game).OrderBy(each => each.Move).ToArray();
        Equal(game.LegalMoves(), moves.Select(each => each.Move));
        Equal(advice.Select(each => each.Landings), moves.Select(each => each.Landings));
        True(moves.Any(each => each.Reasons.Contains(Reason.FewestStrokes)));
        Equal("makes_pair", Reason.MakesPair.Name());
        Refused(Status.InvalidArgument, () => bot.Analyze(game, Level.Easy));
    }

    public static void ASkillReplacesTheLevel()
    {
        var rules = new Rules(GameKind.PlayNine);
        var game = new Game(rules, 1);
        Bot bot = new Bot(rules, Level.Random), easy = new Bot(rules, Level.Easy);
        bot.SetSkill(0);
        Refused(Status.InvalidArgument, () => bot.SetSkill(Limits.MaxSkill + 1));
        for (int n = 0; n < 30; n++)
        {
            Equal(easy.Choose(game), bot.Choose(game));
            game.Apply(easy.Choose(game));
        }
    }
}
