using System;
using System.Linq;
using Cardgolf;
using static Expect;

static class OnlineTests
{
    public static void AKeyDealsWhatTheManualSaysAndTheGameStaysKeyed()
    {
        var rules = new Rules(@"{""game"": ""play_nine"", ""first_dealer"": 1}");
        Game game = Game.Keyed(rules, new byte[32]);
        game.Apply("flip a1");
        game.Apply("flip b1");
        Equal("[9,8,null]", game.GridView(0).Grids[0].Take(3));
        Refused(Status.KeyNeeded, () => game.Reset(1));
        Throws<ArgumentException>(() => Game.Keyed(rules, new byte[31]));
        Equal(Limits.KeyBytes, Library.NewKey().Length);
        True(!Library.NewKey().SequenceEqual(Library.NewKey()));
    }

    public static void EveryoneTeesOffAtOnce()
    {
        Game game = ThreePlayers(@"""tee_off"": ""any_order""");
        game.ApplyAs(2, "flip a1");
        Contains(Refused(Status.AlreadyFaceUp, () => game.ApplyAs(2, "flip a1")).Message, "a1");
        game.ApplyAs(2, "flip b1");
        Equal("[0,1]", game.Movers());
        Equal(Status.Ok, game.CheckAs(1, game.View(1).Legal[0]));
        Refused(Status.NotYourTurn, () => game.ApplyAs(2, "fly"));
    }

    public static void ASeatRetires()
    {
        Game game = ThreePlayers(@"""holes"": 1");
        game.Retire(1);
        Equal(1, game.Events(0).OfType<RetireEvent>().Single().Seat);
        Refused(Status.AlreadyRetired, () => game.Retire(1));
        game.Playout(Until.GameEnd, 1);
        View view = game.View(0);
        Equal("[[1],0,3]", new object[] { view.Retired, view.Scores[0][1], view.Places[1] });
    }

    public static void ACursorIsStaleOnceTheEventsDiffer()
    {
        Game game = ThreePlayers(@"""holes"": 1");
        game.Apply("flip a1");
        ulong cursor = game.Cursor(1);
        Equal(game.EventCount, game.CheckCursor(1, cursor));
        game.Undo();
        game.Apply("flip b1");
        Refused(Status.StaleCursor, () => Game.Load(game.Save()).CheckCursor(1, cursor));
    }

    public static void JsonForTheWire()
    {
        Game game = ThreePlayers(@"""holes"": 1");
        Equal(game.ViewJson(0), game.ViewJsonWith(0, JsonFlags.None));
        True(!game.ViewJsonWith(0, JsonFlags.WithoutRules).Contains("\"rules\""));
        Contains(game.EventsJsonWith(0, 0, JsonFlags.NamedFields), "\"legal\":[\"flip a1\"");
    }

    public static void OnlyTheDrawerWouldUnseeADrawnCardAndARecordLoadsUpToThatMove()
    {
        Game game = ThreePlayers(@"""tee_off_cards"": 0");
        game.Apply("draw");
        True(game.UndoHidesCard(0) && !game.UndoHidesCard(1));
        string early = game.Save();
        int count = game.Moves().Length;
        game.Playout(Until.HoleEnd, 1);
        Equal(early, Game.LoadAt(game.Save(), count).Save());
    }

    static Game ThreePlayers(string more) => new Game(new Rules(
        @"{""game"": ""play_nine"", ""players"": 3, ""first_dealer"": 2, " + more + "}"), 1);
}
