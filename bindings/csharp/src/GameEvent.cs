namespace Cardgolf
{
    /// <summary>
    /// One thing that happened. Switch on the subclass; a kind from a later release of the native
    /// library arrives as a plain GameEvent, which is safe to ignore.
    /// </summary>
    public class GameEvent
    {
        internal readonly cardgolf_event Raw;

        internal GameEvent(cardgolf_event raw) => Raw = raw;

        /// <summary>From 0, with no gaps, and the same for every viewer.</summary>
        public int Sequence => Raw.sequence;

        /// <summary>Which subclass this is.</summary>
        public EventKind Kind => (EventKind)Raw.kind;

        /// <summary>The sequence number and kind.</summary>
        public override string ToString() => $"{Sequence} {Kind}";

        internal static GameEvent Create(cardgolf_event raw)
        {
            switch ((EventKind)raw.kind)
            {
                case EventKind.Turn: return new TurnEvent(raw);
                case EventKind.Deal: return new DealEvent(raw);
                case EventKind.CardMoved: return new CardMovedEvent(raw);
                case EventKind.Score: return new ScoreEvent(raw);
                case EventKind.HoleEnd: return new HoleEndEvent(raw);
                case EventKind.GameEnd: return new GameEndEvent(raw);
                case EventKind.Undo: return new UndoEvent(raw);
                case EventKind.Cut: return new CutEvent(raw);
                case EventKind.Recut: return new RecutEvent(raw);
                case EventKind.Flip: return new FlipEvent(raw);
                case EventKind.Skip: return new SkipEvent(raw);
                case EventKind.Restock: return new RestockEvent(raw);
                case EventKind.Out: return new OutEvent(raw);
                case EventKind.TurnLimit: return new TurnLimitEvent(raw);
                case EventKind.Reveal: return new RevealEvent(raw);
                case EventKind.Column: return new ColumnEvent(raw);
                case EventKind.Bonus: return new BonusEvent(raw);
                case EventKind.Playoff: return new PlayoffEvent(raw);
                case EventKind.Outcomes: return new OutcomesEvent(raw);
                case EventKind.Course: return new CourseEvent(raw);
                case EventKind.Impact: return new ImpactEvent(raw);
                case EventKind.Shot: return new ShotEvent(raw);
                case EventKind.Landing: return new LandingEvent(raw);
                case EventKind.Finished: return new FinishedEvent(raw);
                case EventKind.Reshuffle: return new ReshuffleEvent(raw);
                default: return new GameEvent(raw);
            }
        }
    }
}
