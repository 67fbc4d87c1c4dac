namespace Cardgolf
{
    /// <summary>The names in JSON and move text. A value that has none gives "".</summary>
    public static unsafe class Names
    {
        /// <summary>For a broken rule or claim, its id, such as "skip_not_allowed".</summary>
        public static string Name(this Status status) =>
            Native.Ascii(Native.cardgolf_status_name((int)status));

        /// <summary>Such as "play_nine".</summary>
        public static string Name(this GameKind value) => Find(NameTable.Game, (int)value);

        /// <summary>Such as "tee_off".</summary>
        public static string Name(this Phase value) => Find(NameTable.Phase, (int)value);

        /// <summary>Such as "swap".</summary>
        public static string Name(this MoveKind value) => Find(NameTable.Move, (int)value);

        /// <summary>Such as "SF".</summary>
        public static string Name(this Lie value) => Find(NameTable.Lie, (int)value);

        /// <summary>Such as "Short Fairway".</summary>
        public static string FullName(this Lie value) => Find(NameTable.LieFull, (int)value);

        /// <summary>Such as "neutral".</summary>
        public static string Name(this Shot value) => Find(NameTable.Shot, (int)value);

        /// <summary>Such as "hawkeye".</summary>
        public static string Name(this Impact value) => Find(NameTable.Impact, (int)value);

        /// <summary>Such as "long_game".</summary>
        public static string Name(this Category value) => Find(NameTable.Category, (int)value);

        /// <summary>Such as "hard".</summary>
        public static string Name(this Difficulty value) => Find(NameTable.Difficulty, (int)value);

        /// <summary>Such as "card_moved".</summary>
        public static string Name(this EventKind value) => Find(NameTable.Event, (int)value);

        /// <summary>Such as "stock".</summary>
        public static string Name(this Zone value) => Find(NameTable.Zone, (int)value);

        /// <summary>Such as "tenth_grade".</summary>
        public static string Name(this Reshuffle value) => Find(NameTable.Reshuffle, (int)value);

        /// <summary>Such as "expert".</summary>
        public static string Name(this Level value) => Find(NameTable.Level, (int)value);

        static string Find(NameTable table, int value) =>
            Native.Ascii(Native.cardgolf_name((int)table, value));
    }
}
