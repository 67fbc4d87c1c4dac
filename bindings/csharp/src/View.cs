using System.Collections.Generic;
using Raw = Cardgolf.cardgolf_view;

namespace Cardgolf
{
    /// <summary>What one viewer knows of the parts that all games have. It is a snapshot.</summary>
    public sealed class View
    {
        internal unsafe View(Raw* raw, RulesInfo rules)
        {
            Seat = raw->seat;
            ToMove = raw->to_move;
            Phase = (Phase)raw->phase;
            Hole = raw->hole;
            Scores = Fields.Rows(raw->scores, Raw.scores_stride, raw->holes_scored, rules.Players);
            Totals = Fields.List(raw->totals, rules.Players);
            Places = Fields.List(raw->places, rules.Players);
            Winners = Fields.List(raw->winners, raw->winner_count);
            Legal = Fields.List(raw->legal, raw->legal_count);
        }

        /// <summary>The viewer: a seat, Seat.Spectator or Seat.Referee.</summary>
        public int Seat { get; }

        /// <summary>A seat, Seat.Over or Seat.Chance.</summary>
        public int ToMove { get; }

        /// <summary>What the game waits for.</summary>
        public Phase Phase { get; }

        /// <summary>
        /// From 0. Playoff holes count on; after the end it is the last one played.
        /// </summary>
        public int Hole { get; }

        /// <summary>By finished hole, then seat.</summary>
        public IReadOnlyList<IReadOnlyList<int>> Scores { get; }

        /// <summary>By seat. Lowest wins.</summary>
        public IReadOnlyList<int> Totals { get; }

        /// <summary>By seat, from 1; equal totals share one. Final once the game is over.</summary>
        public IReadOnlyList<int> Places { get; }

        /// <summary>Empty until the game is over.</summary>
        public IReadOnlyList<int> Winners { get; }

        /// <summary>Move ids; empty unless the viewer is to move or is the referee.</summary>
        public IReadOnlyList<int> Legal { get; }
    }
}
