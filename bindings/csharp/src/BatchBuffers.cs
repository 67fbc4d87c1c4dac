using System;

namespace Cardgolf
{
    /// <summary>
    /// The arrays that a batch fills, each with one row per game. Leave null those that you do
    /// not need. Seats are absolute, except in observations.
    /// </summary>
    public sealed class BatchBuffers
    {
        /// <summary>ObservationSize each: what the seat to move sees.</summary>
        public short[] Observations { get; set; }

        /// <summary>DecisionCount each: 1 for a legal move.</summary>
        public byte[] Masks { get; set; }

        /// <summary>One each: the seat to move, or Seat.Over.</summary>
        public int[] Seats { get; set; }

        /// <summary>Players each: minus the scores of the holes that this step ended.</summary>
        public float[] Rewards { get; set; }

        /// <summary>Players each: on the step that ends a game, each share of the win.</summary>
        public float[] Wins { get; set; }

        /// <summary>One each: 1 if the game has been played to its end.</summary>
        public byte[] Terminated { get; set; }

        /// <summary>One each: 1 if the game was stopped at its step limit.</summary>
        public byte[] Truncated { get; set; }

        /// <summary>
        /// ObservationSize each, written only on the step that ends a game: what the seat in
        /// LastSeats then saw.
        /// </summary>
        public short[] FinalObservations { get; set; }

        /// <summary>One each: the seed of the game that Observations shows.</summary>
        public ulong[] Seeds { get; set; }

        /// <summary>
        /// One each: the seat that the last step played for, even if another game has begun since.
        /// </summary>
        public int[] LastSeats { get; set; }

        /// <summary>Checks the arrays, pins them and steps; with null moves, observes.</summary>
        internal unsafe int Fill(
            BatchHandle batch, int games, RulesInfo rules, int* moves, int* badIndex)
        {
            // Each property is read once, so the array that is checked is the one that is filled.
            int width = rules.ObservationSize;
            fixed (short* observations = Sized(Observations, games, width, nameof(Observations)))
            fixed (byte* masks = Sized(Masks, games, rules.DecisionCount, nameof(Masks)))
            fixed (int* seats = Sized(Seats, games, 1, nameof(Seats)))
            fixed (float* rewards = Sized(Rewards, games, rules.Players, nameof(Rewards)))
            fixed (float* wins = Sized(Wins, games, rules.Players, nameof(Wins)))
            fixed (byte* terminated = Sized(Terminated, games, 1, nameof(Terminated)))
            fixed (byte* truncated = Sized(Truncated, games, 1, nameof(Truncated)))
            fixed (short* last = Sized(FinalObservations, games, width, nameof(FinalObservations)))
            fixed (ulong* seeds = Sized(Seeds, games, 1, nameof(Seeds)))
            fixed (int* lastSeats = Sized(LastSeats, games, 1, nameof(LastSeats)))
            {
                RequireDistinct(observations, last);
                RequireDistinct(seats, lastSeats);
                RequireDistinct(rewards, wins);
                RequireDistinct(terminated, truncated);
                var raw = new cardgolf_batch_buffers
                {
                    size = sizeof(cardgolf_batch_buffers),
                    count = games,
                    observations = observations,
                    masks = masks,
                    seats = seats,
                    rewards = rewards,
                    wins = wins,
                    terminated = terminated,
                    truncated = truncated,
                    final_observations = last,
                    seeds = seeds,
                };
                int result = moves == null
                    ? Native.cardgolf_batch_observe(batch, &raw)
                    : Native.cardgolf_batch_step(batch, moves, games, &raw, badIndex);
                if (Native.Failed(result) || lastSeats == null) return result;
                return Native.cardgolf_batch_last_seats(batch, lastSeats, games);
            }
        }

        static T[] Sized<T>(T[] array, long games, int row, string name) =>
            array == null || array.Length == games * row
                ? array
                : throw new ArgumentException($"{name} must have {games * row} values.");

        static unsafe void RequireDistinct(void* left, void* right)
        {
            if (left != null && left == right)
            {
                throw new ArgumentException("Two buffers are the same array.");
            }
        }
    }
}
