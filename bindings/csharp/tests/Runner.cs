using System;
using System.Linq;
using System.Reflection;

/// <summary>
/// Runs each public method of each class named *Tests, from the project's root. The usual test
/// frameworks come as packages, and these tests run on Mono and with no package source.
/// </summary>
static class Runner
{
    static int Main()
    {
        MethodInfo[] tests = typeof(Runner).Assembly.GetTypes()
            .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
            .ToArray();
        int passed = tests.Count(Passes);
        Console.WriteLine($"{passed} of {tests.Length} tests passed");
        return passed > 0 && passed == tests.Length ? 0 : 1;
    }

    static bool Passes(MethodInfo test)
    {
        try
        {
            test.Invoke(null, null);
            return true;
        }
        catch (TargetInvocationException failure)
        {
            Console.Error.WriteLine($"FAILED {test.Name}: {failure.InnerException}");
            return false;
        }
    }
}
