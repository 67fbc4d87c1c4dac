using System.Collections.Generic;

namespace Cardgolf
{
    /// <summary>How a grid's score comes about. The lists of bonuses run in parallel.</summary>
    public sealed class GridScore
    {
        internal unsafe GridScore(cardgolf_grid_score* raw)
        {
            Score = raw->score;
            ColumnScores = Fields.List(raw->column_scores, raw->column_count);
            ColumnPairs = Fields.List(raw->column_pairs, raw->column_count, Fields.Optional);
            BonusCards = Fields.List(raw->bonus_cards, raw->bonus_count);
            BonusColumns = Fields.List(raw->bonus_columns, raw->bonus_count);
            BonusScores = Fields.List(raw->bonus_scores, raw->bonus_count);
        }

        /// <summary>The sum of the columns and bonuses.</summary>
        public int Score { get; }

        /// <summary>What each column counts; 0 where a pair cancels.</summary>
        public IReadOnlyList<int> ColumnScores { get; }

        /// <summary>The card where a column is a pair, else null.</summary>
        public IReadOnlyList<int?> ColumnPairs { get; }

        /// <summary>Each card that is matched in several columns.</summary>
        public IReadOnlyList<int> BonusCards { get; }

        /// <summary>In how many columns it is matched.</summary>
        public IReadOnlyList<int> BonusColumns { get; }

        /// <summary>What that adds.</summary>
        public IReadOnlyList<int> BonusScores { get; }
    }
}
