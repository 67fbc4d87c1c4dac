using System;
using System.Collections.Generic;

namespace Cardgolf
{
    /// <summary>The expert's opinion of one move.</summary>
    public sealed class Advice
    {
        internal unsafe Advice(cardgolf_advice* raw)
        {
            Move = raw->move;
            Strokes = raw->strokes;
            Loss = raw->loss;
            Landings = new Span<double>(raw->landings, cardgolf_advice.landings_length).ToArray();
        }

        /// <summary>The move's id.</summary>
        public int Move { get; }

        /// <summary>The mover's expected strokes for the whole hole.</summary>
        public double Strokes { get; }

        /// <summary>Strokes behind the first move; grid games count rivals' scores too.</summary>
        public double Loss { get; }

        /// <summary>Golf-Go: the chance of each spot, by Lie.</summary>
        public IReadOnlyList<double> Landings { get; }
    }
}
