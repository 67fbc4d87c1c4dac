using System.Collections.Generic;

namespace Cardgolf
{
    /// <summary>A seat must decide.</summary>
    public sealed class TurnEvent : GameEvent
    {
        internal TurnEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>The seat concerned.</summary>
        public int Seat => Raw.seat;

        /// <summary>What it must decide.</summary>
        public Phase Phase => (Phase)Raw.value;

        /// <summary>Its legal moves; empty for other viewers.</summary>
        public IReadOnlyList<int> Legal => Fields.Members(Raw.detail);
    }

    /// <summary>A hole starts.</summary>
    public sealed class DealEvent : GameEvent
    {
        internal DealEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>From 0.</summary>
        public int Hole => Raw.value;

        /// <summary>The seats that play it.</summary>
        public IReadOnlyList<int> Seats => Fields.Members(Raw.detail);

        /// <summary>Null in Golf-Go.</summary>
        public int? Dealer => Fields.Optional(Raw.seat);
    }

    /// <summary>A card goes from one zone to another.</summary>
    public sealed class CardMovedEvent : GameEvent
    {
        internal CardMovedEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>Whose hand or grid, if either is involved.</summary>
        public int? Seat => Fields.Optional(Raw.seat);

        /// <summary>Where it was.</summary>
        public Zone From => (Zone)Raw.from;

        /// <summary>Where it is.</summary>
        public Zone To => (Zone)Raw.to;

        /// <summary>Where in the grid, if one is involved.</summary>
        public int? Slot => Fields.Optional(Raw.slot);

        /// <summary>Its number, or in Golf-Go an Impact; null if hidden.</summary>
        public int? Card => Fields.Optional(Raw.card);
    }

    /// <summary>A seat scores for the hole.</summary>
    public sealed class ScoreEvent : GameEvent
    {
        internal ScoreEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>The seat concerned.</summary>
        public int Seat => Raw.seat;

        /// <summary>In Golf-Go, against par.</summary>
        public int Score => Raw.value;
    }

    /// <summary>A hole has been scored.</summary>
    public sealed class HoleEndEvent : GameEvent
    {
        internal HoleEndEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>From 0.</summary>
        public int Hole => Raw.value;
    }

    /// <summary>The game is over.</summary>
    public sealed class GameEndEvent : GameEvent
    {
        internal GameEndEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>The winning seats.</summary>
        public IReadOnlyList<int> Winners => Fields.Members(Raw.detail);
    }

    /// <summary>A move has been taken back.</summary>
    public sealed class UndoEvent : GameEvent
    {
        internal UndoEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>The table is as it was just before the event of this number.</summary>
        public int Before => Raw.value;
    }
}
