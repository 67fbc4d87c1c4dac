namespace Cardgolf
{
    /// <summary>An Outcomes card is drawn.</summary>
    public sealed class OutcomesEvent : GameEvent
    {
        internal OutcomesEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>What it covers.</summary>
        public Category Category => (Category)Raw.slot;

        /// <summary>Which card it is.</summary>
        public Difficulty Difficulty => (Difficulty)Raw.card;
    }

    /// <summary>A Course card is turned.</summary>
    public sealed class CourseEvent : GameEvent
    {
        internal CourseEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>3 to 5.</summary>
        public int Par => Raw.card;
    }

    /// <summary>A seat plays an Impact card.</summary>
    public sealed class ImpactEvent : GameEvent
    {
        internal ImpactEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>The seat concerned.</summary>
        public int Seat => Raw.seat;

        /// <summary>The card that takes effect.</summary>
        public Impact Card => (Impact)Raw.card;

        /// <summary>Whether an Opportunist was spent on it.</summary>
        public bool Reused => Raw.detail == 1;

        /// <summary>How many of the worst grades are now ruled out.</summary>
        public int RuledOut => Raw.value;
    }

    /// <summary>A seat chooses a shot type.</summary>
    public sealed class ShotEvent : GameEvent
    {
        internal ShotEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>The seat concerned.</summary>
        public int Seat => Raw.seat;

        /// <summary>The type.</summary>
        public Shot Shot => (Shot)Raw.value;
    }

    /// <summary>A ball lands.</summary>
    public sealed class LandingEvent : GameEvent
    {
        internal LandingEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>The seat concerned.</summary>
        public int Seat => Raw.seat;

        /// <summary>The Shot Grade drawn.</summary>
        public int Grade => Raw.card;

        /// <summary>Where it was.</summary>
        public Lie From => (Lie)Raw.from;

        /// <summary>Where it landed.</summary>
        public Lie To => (Lie)Raw.to;

        /// <summary>The seat's strokes on this hole so far.</summary>
        public int Strokes => Raw.value;
    }

    /// <summary>A seat is done with the hole.</summary>
    public sealed class FinishedEvent : GameEvent
    {
        internal FinishedEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>The seat concerned.</summary>
        public int Seat => Raw.seat;

        /// <summary>Against par.</summary>
        public int Score => Raw.value;

        /// <summary>False if it was stopped at three over.</summary>
        public bool Holed => Raw.detail == 1;
    }

    /// <summary>Cards are shuffled back.</summary>
    public sealed class ReshuffleEvent : GameEvent
    {
        internal ReshuffleEvent(cardgolf_event raw) : base(raw) { }

        /// <summary>Which cards, and why.</summary>
        public Reshuffle Cause => (Reshuffle)Raw.value;
    }
}
