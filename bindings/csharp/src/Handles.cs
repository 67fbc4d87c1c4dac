using System;
using System.Runtime.InteropServices;

namespace Cardgolf
{
    /// <summary>
    /// The runtime holds a reference to a SafeHandle for the length of each native call, so one
    /// that another thread disposes is freed when that call returns, and refuses later ones.
    /// Every handle but that of rules also serves as the lock that keeps it to one thread.
    /// </summary>
    internal abstract class Handle : SafeHandle
    {
        protected Handle(IntPtr pointer) : base(IntPtr.Zero, true) => SetHandle(pointer);

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected abstract void Free();

        protected override bool ReleaseHandle()
        {
            Free();
            return true;
        }
    }

    internal sealed class RulesHandle : Handle
    {
        public RulesHandle(IntPtr pointer) : base(pointer) { }

        protected override void Free() => Native.cardgolf_rules_free(handle);
    }

    internal sealed class GameHandle : Handle
    {
        public GameHandle(IntPtr pointer) : base(pointer) { }

        protected override void Free() => Native.cardgolf_game_free(handle);
    }

    internal sealed class BotHandle : Handle
    {
        /// <summary>Passes as NULL, which a null reference may not.</summary>
        public static readonly BotHandle None = new BotHandle(IntPtr.Zero);

        public BotHandle(IntPtr pointer) : base(pointer) { }

        protected override void Free() => Native.cardgolf_bot_free(handle);
    }

    internal sealed class BatchHandle : Handle
    {
        public BatchHandle(IntPtr pointer) : base(pointer) { }

        protected override void Free() => Native.cardgolf_batch_free(handle);
    }

    internal sealed class VerifierHandle : Handle
    {
        public VerifierHandle(IntPtr pointer) : base(pointer) { }

        protected override void Free() => Native.cardgolf_verifier_free(handle);
    }
}
