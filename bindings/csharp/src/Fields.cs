using System;
using System.Collections.Generic;

namespace Cardgolf
{
    /// <summary>Reads the markers, sets and fixed arrays of the C structs.</summary>
    internal static unsafe class Fields
    {
        public static int? Optional(int value) =>
            value == Marker.None || value == Marker.Hidden ? (int?)null : value;

        public static IReadOnlyList<int> Members(int set)
        {
            var members = new List<int>();
            for (int bit = 0; bit < 32; bit++)
            {
                if ((set >> bit & 1) != 0) members.Add(bit);
            }
            return members;
        }

        /// <summary>How many values come before the first that is not there.</summary>
        public static int Present(int* values, int capacity)
        {
            int count = 0;
            while (count < capacity && values[count] != Marker.None) count++;
            return count;
        }

        public static int[] List(int* values, int count) => List(values, count, value => value);

        public static T[] List<T>(int* values, int count, Func<int, T> convert)
        {
            var items = new T[count];
            for (int n = 0; n < count; n++) items[n] = convert(values[n]);
            return items;
        }

        public static int[][] Rows(int* values, int stride, int rows, int columns) =>
            Rows(values, stride, rows, columns, value => value);

        public static T[][] Rows<T>(
            int* values, int stride, int rows, int columns, Func<int, T> convert)
        {
            var table = new T[rows][];
            for (int n = 0; n < rows; n++) table[n] = List(values + n * stride, columns, convert);
            return table;
        }
    }
}
