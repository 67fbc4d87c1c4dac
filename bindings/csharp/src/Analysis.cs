using System;
using System.Collections.Generic;

namespace Cardgolf
{
    /// <summary>Advice on one move for the match. The best for that may give strokes up.</summary>
    public sealed class Analysis
    {
        internal unsafe Analysis(cardgolf_analysis* raw, int n)
        {
            const int spots = cardgolf_advice.landings_length;
            IReadOnlyList<int> reasons = Fields.Members(raw->reasons[n]);
            Move = raw->moves[n];
            Strokes = raw->strokes[n];
            Loss = raw->losses[n];
            Landings = new Span<double>(raw->landings + n * spots, spots).ToArray();
            Win = raw->wins[n];
            Margin = raw->margins[n];
            Reasons = Fields.List(reasons.Count, i => (Reason)reasons[i]);
        }

        /// <summary>The move's id.</summary>
        public int Move { get; }

        /// <summary>The mover's expected strokes for the whole hole.</summary>
        public double Strokes { get; }

        /// <summary>Strokes behind the first move, or 0.</summary>
        public double Loss { get; }

        /// <summary>Golf-Go: the chance of each spot, by Lie.</summary>
        public IReadOnlyList<double> Landings { get; }

        /// <summary>The mover's chance of winning the match; a shared win is a fraction.</summary>
        public double Win { get; }

        /// <summary>Strokes less the mean of the rivals'.</summary>
        public double Margin { get; }

        /// <summary>What can be said for the move, most telling first, then against it.</summary>
        public IReadOnlyList<Reason> Reasons { get; }
    }
}
