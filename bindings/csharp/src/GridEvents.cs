using System.Collections.Generic;

namespace Cardgolf
{
    /// <summary>A seat cuts a card for the deal.</summary>
    public sealed class CutEvent : GameEvent
    {
        internal CutEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>The seat concerned.</summary>
        public int Seat => Raw.seat;

        /// <summary>The card's number.</summary>
        public int Card => Raw.card;
    }

    /// <summary>The cut is tied.</summary>
    public sealed class RecutEvent : GameEvent
    {
        internal RecutEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>The seats that cut again.</summary>
        public IReadOnlyList<int> Seats => Fields.Members(Raw.detail);
    }

    /// <summary>A seat turns a card up.</summary>
    public sealed class FlipEvent : GameEvent
    {
        internal FlipEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>The seat concerned.</summary>
        public int Seat => Raw.seat;

        /// <summary>Where the card lies.</summary>
        public int Slot => Raw.slot;

        /// <summary>The card's number.</summary>
        public int Card => Raw.card;
    }

    /// <summary>A seat turns nothing up.</summary>
    public sealed class SkipEvent : GameEvent
    {
        internal SkipEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>The seat concerned.</summary>
        public int Seat => Raw.seat;
    }

    /// <summary>The discards under the top one become the stock.</summary>
    public sealed class RestockEvent : GameEvent
    {
        internal RestockEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>How many cards that is.</summary>
        public int Count => Raw.value;
    }

    /// <summary>A seat has put out.</summary>
    public sealed class OutEvent : GameEvent
    {
        internal OutEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>The seat concerned.</summary>
        public int Seat => Raw.seat;
    }

    /// <summary>The hole is cut short.</summary>
    public sealed class TurnLimitEvent : GameEvent
    {
        internal TurnLimitEvent(cardgolf_event raw) : base(raw) { }
    }

    /// <summary>A card shows at the end of the hole.</summary>
    public sealed class RevealEvent : GameEvent
    {
        internal RevealEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>The seat concerned.</summary>
        public int Seat => Raw.seat;

        /// <summary>Where the card lies.</summary>
        public int Slot => Raw.slot;

        /// <summary>The card's number.</summary>
        public int Card => Raw.card;
    }

    /// <summary>A column is counted.</summary>
    public sealed class ColumnEvent : GameEvent
    {
        internal ColumnEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>The seat concerned.</summary>
        public int Seat => Raw.seat;

        /// <summary>From 0.</summary>
        public int Column => Raw.slot;

        /// <summary>What it counts.</summary>
        public int Score => Raw.value;

        /// <summary>The card, if the column is a pair.</summary>
        public int? Pair => Fields.Optional(Raw.card);
    }

    /// <summary>Matched columns earn a bonus.</summary>
    public sealed class BonusEvent : GameEvent
    {
        internal BonusEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>The seat concerned.</summary>
        public int Seat => Raw.seat;

        /// <summary>The card that is matched.</summary>
        public int Card => Raw.card;

        /// <summary>In how many columns.</summary>
        public int Columns => Raw.detail;

        /// <summary>What that adds.</summary>
        public int Score => Raw.value;
    }

    /// <summary>The game is tied.</summary>
    public sealed class PlayoffEvent : GameEvent
    {
        internal PlayoffEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>The seats that play on.</summary>
        public IReadOnlyList<int> Seats => Fields.Members(Raw.detail);
    }
}
