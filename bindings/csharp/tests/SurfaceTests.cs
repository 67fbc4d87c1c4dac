using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using Cardgolf;
using static Expect;

/// <summary>The wrapper covers the declarations that generate.py takes from cardgolf.h.</summary>
static class SurfaceTests
{
    const BindingFlags Statics = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;

    static readonly Assembly Wrapper = typeof(Game).Assembly;

    static readonly string Source = string.Concat(Directory.GetFiles("bindings/csharp/src")
        .Where(path => !path.EndsWith(".g.cs", StringComparison.Ordinal))
        .Select(File.ReadAllText));

    public static void EveryFunctionIsWrapped()
    {
        string[] functions = Wrapper.GetType("Cardgolf.Native").GetMethods(Statics)
            .Where(method => method.Attributes.HasFlag(MethodAttributes.PinvokeImpl))
            .Select(method => method.Name).ToArray();
        True(functions.Contains("cardgolf_game_apply"));
        Equal("[]", functions.Where(name => !Source.Contains(name + "(")));
    }

    public static void EveryFieldIsUsed()
    {
        string[] fields = Wrapper.GetTypes()
            .Where(type => type.Name.StartsWith("cardgolf_", StringComparison.Ordinal))
            .SelectMany(type => type.GetFields(BindingFlags.Instance | BindingFlags.Public))
            .Select(field => field.Name).ToArray();
        Equal("[reserved]", fields.Where(
            name => !Regex.IsMatch(Source, $@"[Rr]aw(\.|->)@?{name}\b|  {name} = |{{ {name} = ")));
    }

    public static void EveryEventKindHasItsClass()
    {
        foreach (EventKind kind in Enum.GetValues(typeof(EventKind)))
        {
            Equal($"{kind}Event", EventOfKind((int)kind).GetType().Name);
        }
    }

    public static void UnknownValuesAreHarmless()
    {
        Equal(typeof(GameEvent), EventOfKind(999).GetType());
        Equal(999, EventOfKind(999).Kind);
        Equal("", ((Phase)999).Name());
        Equal("unknown_status", ((Status)(-999)).Name());
        Refused(Status.InvalidArgument, () => new Bot(new Rules(GameKind.GolfGo), (Level)999));
    }

    public static void NamesComeFromTheRightTables() => Equal(
        "[golf_go,tee_off,swap,SF,Short Fairway,neutral,hawkeye," +
        "putting,hard,undo,hand,reshuffler,easy]",
        new[]
        {
            GameKind.GolfGo.Name(), Phase.TeeOff.Name(), MoveKind.Swap.Name(),
            Lie.ShortFairway.Name(), Lie.ShortFairway.FullName(), Shot.Neutral.Name(),
            Impact.Hawkeye.Name(), Category.Putting.Name(), Difficulty.Hard.Name(),
            EventKind.Undo.Name(), Zone.Hand.Name(), Reshuffle.Reshuffler.Name(), Level.Easy.Name(),
        });

    public static void ThePackageHasTheLibrarysVersion() => Contains(
        File.ReadAllText("bindings/csharp/Cardgolf.csproj"), $"<Version>{Library.Version}<");

    static GameEvent EventOfKind(int kind)
    {
        object raw = Activator.CreateInstance(Wrapper.GetType("Cardgolf.cardgolf_event"));
        raw.GetType().GetField("kind").SetValue(raw, kind);
        MethodInfo create = typeof(GameEvent).GetMethod("Create", Statics);
        return (GameEvent)create.Invoke(null, new[] { raw });
    }
}
