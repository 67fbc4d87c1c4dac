using System;

namespace Cardgolf
{
    /// <summary>The calls that need no object.</summary>
    public static unsafe class Library
    {
        /// <summary>The version of the native library that is loaded.</summary>
        public static Version Version
        {
            get
            {
                int number = Native.cardgolf_version();
                return new Version(number / 10000, number / 100 % 100, number % 100);
            }
        }

        /// <summary>A conformance suite for other engines of one game, as lines of JSON.</summary>
        public static string Vectors(GameKind game, ulong seed) => Native.Text(
            (buffer, capacity) => Native.cardgolf_vectors((int)game, seed, buffer, capacity));
    }
}
