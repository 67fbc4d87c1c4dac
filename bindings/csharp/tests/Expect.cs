using System;
using System.Collections;
using System.Globalization;
using System.Linq;
using Cardgolf;

static class Expect
{
    /// <summary>Numbers, nulls and lists as compact JSON, by which they are compared.</summary>
    public static string Show(object value)
    {
        if (value is IEnumerable items && !(value is string))
        {
            return "[" + string.Join(",", items.Cast<object>().Select(Show)) + "]";
        }
        return value == null ? "null" : Convert.ToString(value, CultureInfo.InvariantCulture);
    }

    public static void True(bool condition, string what = "a condition")
    {
        if (!condition) throw new Exception("expected " + what);
    }

    public static void Equal(object expected, object actual) =>
        True(Show(expected) == Show(actual), $"{Show(expected)}, not {Show(actual)}");

    public static void Contains(string text, string part) =>
        True(text.Contains(part), $"{part} in {text}");

    public static T Throws<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T error)
        {
            return error;
        }
        throw new Exception("expected " + typeof(T).Name);
    }

    public static CardgolfException Refused(Status status, Action action)
    {
        var error = Throws<CardgolfException>(action);
        Equal(status, error.Status);
        return error;
    }
}
