using System.Collections.Generic;
using Raw = Cardgolf.cardgolf_rules_info;

namespace Cardgolf
{
    /// <summary>What a host needs to size its arrays and lay out its table.</summary>
    public sealed class RulesInfo
    {
        internal unsafe RulesInfo(Raw* raw)
        {
            int lies = Fields.Present(raw->lie_order, Raw.lie_order_length);
            Game = (GameKind)raw->game;
            Players = raw->players;
            Holes = raw->holes;
            MoveCount = raw->move_count;
            DecisionCount = raw->decision_count;
            ObservationSize = raw->observation_size;
            ObservationVersion = raw->observation_version;
            Slots = raw->slots;
            RankNumbers = Fields.List(raw->rank_numbers, raw->rank_count);
            RankStrokes = Fields.List(raw->rank_strokes, raw->rank_count);
            Bonuses = Fields.List(raw->bonuses, Fields.Present(raw->bonuses, Raw.bonuses_length));
            LieOrder = Fields.List(raw->lie_order, lies, value => (Lie)value);
        }

        /// <summary>Which game is played.</summary>
        public GameKind Game { get; }

        /// <summary>How many seats there are.</summary>
        public int Players { get; }

        /// <summary>How many holes are played, playoffs apart.</summary>
        public int Holes { get; }

        /// <summary>Move ids run from 0 to this, less one.</summary>
        public int MoveCount { get; }

        /// <summary>Ids below this are decisions; the rest are chance moves.</summary>
        public int DecisionCount { get; }

        /// <summary>Values in one observation.</summary>
        public int ObservationSize { get; }

        /// <summary>The layout of one observation.</summary>
        public int ObservationVersion { get; }

        /// <summary>Cards in a grid: 8, 6, or 0 in Golf-Go.</summary>
        public int Slots { get; }

        /// <summary>The number of each card, ascending. Counts by rank use this order.</summary>
        public IReadOnlyList<int> RankNumbers { get; }

        /// <summary>What each rank counts when it is not cancelled.</summary>
        public IReadOnlyList<int> RankStrokes { get; }

        /// <summary>What 0 to 4 matched columns of one rank add; empty in Golf-Go.</summary>
        public IReadOnlyList<int> Bonuses { get; }

        /// <summary>The lies, farthest first; empty in the grid games.</summary>
        public IReadOnlyList<Lie> LieOrder { get; }
    }
}
