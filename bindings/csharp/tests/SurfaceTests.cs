using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using Cardgolf;
using static Expect;

/// <summary>The generated declarations work with the library that is loaded.</summary>
static class SurfaceTests
{
    const BindingFlags Statics = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;

    static readonly Assembly Wrapper = typeof(Game).Assembly;

    public static void TheLibraryHasEveryDeclaredFunction()
    {
        MethodInfo[] functions = Wrapper.GetType("Cardgolf.Native").GetMethods(Statics)
            .Where(method => method.Attributes.HasFlag(MethodAttributes.PinvokeImpl)).ToArray();
        True(functions.Any(function => function.Name == "cardgolf_game_apply"));
        foreach (MethodInfo function in functions) Marshal.Prelink(function);
    }

    public static void EveryStatusHasTheLibrarysName()
    {
        foreach (Status status in Enum.GetValues(typeof(Status)))
        {
            Equal(status.ToString().ToLowerInvariant(), status.Name().Replace("_", ""));
        }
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

    public static void TheAssemblyHasTheLibrarysVersion()
    {
        // Only the project file sets a version, and Mono's compiler is run without it.
        if (Type.GetType("Mono.Runtime") != null) return;
        Equal(Library.Version, Wrapper.GetName().Version.ToString(3));
    }

    static GameEvent EventOfKind(int kind)
    {
        object raw = Activator.CreateInstance(Wrapper.GetType("Cardgolf.cardgolf_event"));
        raw.GetType().GetField("kind").SetValue(raw, kind);
        MethodInfo create = typeof(GameEvent).GetMethod("Create", Statics);
        return (GameEvent)create.Invoke(null, new[] { raw });
    }
}
