using System;
using System.Runtime.InteropServices;
using static Cardgolf.Native;

namespace Cardgolf
{
    /// <summary>Many games with one set of rules and no history, that step together.</summary>
    public sealed unsafe class Batch : IDisposable
    {
        readonly BatchHandle handle;

        // The library gets a copy of the moves, which can neither overlap a buffer nor be changed
        // by another thread after they have been checked.
        readonly int[] stepMoves;

        /// <summary>
        /// Starts a game for each seed. One is truncated after maxSteps steps; 0 means never.
        /// The threads, from 1 to 256, include the caller's and change no result.
        /// </summary>
        public Batch(
            Rules rules,
            ReadOnlySpan<ulong> seeds,
            BatchFlags flags = BatchFlags.None,
            int maxSteps = 0,
            int threads = 1)
        {
            Info = Required(rules, nameof(rules)).Info;
            stepMoves = new int[seeds.Length];
            fixed (ulong* first = &MemoryMarshal.GetReference(seeds))
            {
                Check(cardgolf_batch_new(rules.Handle, first, Count, maxSteps, threads,
                    (uint)flags, out IntPtr pointer));
                handle = new BatchHandle(pointer);
            }
        }

        /// <summary>How many games there are.</summary>
        public int Count => stepMoves.Length;

        /// <summary>Facts of the rules, which give the length of a row of each buffer.</summary>
        public RulesInfo Info { get; }

        /// <summary>Buffers with every array, each of the right length.</summary>
        public BatchBuffers CreateBuffers() => new BatchBuffers
        {
            Observations = new short[(long)Count * Info.ObservationSize],
            Masks = new byte[Count * Info.DecisionCount],
            Seats = new int[Count],
            Rewards = new float[Count * Info.Players],
            Wins = new float[Count * Info.Players],
            Terminated = new byte[Count],
            Truncated = new byte[Count],
            FinalObservations = new short[(long)Count * Info.ObservationSize],
            Seeds = new ulong[Count],
        };

        /// <summary>Starts every game again, with one seed each.</summary>
        public void Reset(ReadOnlySpan<ulong> seeds)
        {
            RequireOneEach(seeds.Length, nameof(seeds));
            fixed (ulong* first = &MemoryMarshal.GetReference(seeds)) lock (handle)
            {
                Check(cardgolf_batch_reset(handle, first, Count));
            }
        }

        /// <summary>Fills the buffers for the games as they stand.</summary>
        public void Observe(BatchBuffers buffers)
        {
            Required(buffers, nameof(buffers));
            lock (handle) Check(buffers.Fill(handle, Count, Info, null, null));
        }

        /// <summary>
        /// Plays one move in every game and fills the buffers, without allocating. If a move is
        /// refused, no game changes and the exception has the index of the first such game.
        /// </summary>
        public void Step(ReadOnlySpan<int> moves, BatchBuffers buffers)
        {
            Required(buffers, nameof(buffers));
            RequireOneEach(moves.Length, nameof(moves));
            int result, index = -1;
            fixed (int* first = stepMoves) lock (handle)
            {
                moves.CopyTo(stepMoves);
                result = buffers.Fill(handle, Count, Info, first, &index);
            }
            if (index >= 0) throw new CardgolfException((Status)result, $"in game {index}", index);
            Check(result);
        }

        /// <summary>Copies one of the games into a game with equal rules and no history.</summary>
        public void CopyGame(int index, Game into)
        {
            GameHandle target = Required(into, nameof(into)).Handle;
            lock (handle) lock (target) Check(cardgolf_batch_copy_game(handle, index, target));
        }

        /// <summary>Frees the batch, as soon as any call on another thread has returned.</summary>
        public void Dispose() => handle.Dispose();

        void RequireOneEach(int length, string name)
        {
            if (length == Count) return;
            throw new ArgumentException($"There are {Count} games but {length} {name}.", name);
        }
    }
}
