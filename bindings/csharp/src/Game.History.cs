using System;
using static Cardgolf.Native;

namespace Cardgolf
{
    // Under GameFlags.NoHistory all of these throw with Status.HistoryNeeded.
    public sealed unsafe partial class Game
    {
        /// <summary>The sequence number that the next event will have.</summary>
        public int EventCount
        {
            get { lock (Handle) return Native.Check(cardgolf_game_event_count(Handle)); }
        }

        /// <summary>The host's own JSON value, kept in the record; "null" until set.</summary>
        public string Meta
        {
            get => LockedText((buffer, capacity) => cardgolf_game_meta(Handle, buffer, capacity));
            set => CheckWithMessage((message, capacity) => LockedInput(value, nameof(value),
                (text, length) => cardgolf_game_set_meta(Handle, text, length, message, capacity)));
        }

        /// <summary>The events from a sequence number on, as a viewer may see them.</summary>
        public GameEvent[] Events(int viewer, int since = 0) => Array.ConvertAll(
            LockedList<cardgolf_event>(0, (events, capacity) =>
                cardgolf_game_events(Handle, viewer, since, (cardgolf_event*)events, capacity)),
            GameEvent.Create);

        /// <summary>The same events as a JSON array.</summary>
        public string EventsJson(int viewer, int since = 0) => LockedText((buffer, capacity) =>
            cardgolf_game_events_json(Handle, viewer, since, buffer, capacity));

        /// <summary>Takes back the caller's last move and what was dealt after it.</summary>
        public void Undo()
        {
            lock (Handle) Native.Check(cardgolf_game_undo(Handle));
        }

        /// <summary>Whether Undo would take back a card that a viewer has seen.</summary>
        public bool UndoHidesCard(int viewer)
        {
            lock (Handle) return Native.Check(cardgolf_game_undo_hides_card(Handle, viewer)) == 1;
        }

        /// <summary>The moves played so far, chance moves included.</summary>
        public int[] Moves() => LockedList<int>(
            0, (moves, capacity) => cardgolf_game_moves(Handle, (int*)moves, capacity));

        /// <summary>The game as a record on one line, which Load continues exactly.</summary>
        public string Save() =>
            LockedText((buffer, capacity) => cardgolf_game_save(Handle, buffer, capacity));

        /// <summary>A seat's name, which is "" until it is set.</summary>
        public string GetName(int seat) =>
            LockedText((buffer, capacity) => cardgolf_game_name(Handle, seat, buffer, capacity));

        /// <summary>Names a seat in the record, with at most 256 bytes of UTF-8.</summary>
        public void SetName(int seat, string name) => Native.Check(LockedInput(name, nameof(name),
            (text, length) => cardgolf_game_set_name(Handle, seat, text, length)));

        int LockedInput(string text, string name, TextInput call)
        {
            lock (Handle) return WithText(text, name, call);
        }
    }
}
