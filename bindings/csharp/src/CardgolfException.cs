using System;

namespace Cardgolf
{
    /// <summary>The library refused a call, which changed nothing.</summary>
    public sealed class CardgolfException : Exception
    {
        internal CardgolfException(Status status, string reason = "", int? gameIndex = null)
            : base(reason.Length == 0 ? status.Name() : $"{status.Name()}: {reason}")
        {
            Status = status;
            GameIndex = gameIndex;
        }

        /// <summary>Why. A later release may give a value that the enumeration lacks.</summary>
        public Status Status { get; }

        /// <summary>The status's name: for a broken rule or claim, its id.</summary>
        public string Rule => Status.Name();

        /// <summary>For a refused step of a batch, the first game whose move is illegal.</summary>
        public int? GameIndex { get; }
    }
}
