using System;
using System.Security.Cryptography;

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

        /// <summary>A key for one Game.Keyed, from the system's secure generator.</summary>
        public static byte[] NewKey()
        {
            var key = new byte[Limits.KeyBytes];
            using (var generator = RandomNumberGenerator.Create()) generator.GetBytes(key);
            return key;
        }

        /// <summary>A conformance suite for other engines of one game, as lines of JSON.</summary>
        public static string Vectors(GameKind game, ulong seed) => Native.Text(
            (buffer, capacity) => Native.cardgolf_vectors((int)game, seed, buffer, capacity));
    }
}
