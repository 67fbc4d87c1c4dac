using System.Collections.Generic;
using Raw = Cardgolf.cardgolf_grid_view;

namespace Cardgolf
{
    /// <summary>The table in Play Nine and six-card Golf, as one viewer knows it.</summary>
    public sealed class GridView
    {
        internal unsafe GridView(Raw* raw, RulesInfo rules)
        {
            int seats = rules.Players, slots = rules.Slots, ranks = rules.RankNumbers.Count;
            Grids = Fields.Rows(raw->grids, Raw.grids_stride, seats, slots, Fields.Optional);
            Showing = Fields.List(raw->showing, seats);
            Playing = Fields.List(raw->playing, seats, value => value == 1);
            Top = Fields.Optional(raw->top);
            Holding = raw->drawn != Marker.None;
            Drawn = Fields.Optional(raw->drawn);
            Dealer = Fields.Optional(raw->dealer);
            Out = Fields.Optional(raw->@out);
            Turns = raw->turns;
            Active = Fields.Optional(raw->active);
            Slot = Fields.Optional(raw->slot);
            Cut = Fields.List(raw->cut, seats, Fields.Optional);
            StockSize = raw->stock_size;
            Restocked = raw->restocked == 1;
            Unseen = Fields.List(raw->unseen, ranks);
            Stock = Fields.List(raw->stock, ranks);
            Discards = Fields.List(raw->discards, ranks);
            PlayoffScores = Fields.Rows(raw->playoff_scores, Raw.playoff_scores_stride,
                raw->playoff_holes, seats, Fields.Optional);
            LastHole = Fields.Optional(raw->last_hole);
            LastGrids = Fields.Rows(raw->last_grids, Raw.last_grids_stride,
                LastHole == null ? 0 : seats, slots, Fields.Optional);
            LastOut = Fields.Optional(raw->last_out);
            LastCutShort = raw->last_cut_short == 1;
        }

        /// <summary>By seat, then slot: a card, or null if it is face down.</summary>
        public IReadOnlyList<IReadOnlyList<int?>> Grids { get; }

        /// <summary>What each grid scores if its face-down cards count nothing.</summary>
        public IReadOnlyList<int> Showing { get; }

        /// <summary>False for a seat that sits out a playoff or a repeated cut.</summary>
        public IReadOnlyList<bool> Playing { get; }

        /// <summary>The top discard.</summary>
        public int? Top { get; }

        /// <summary>Whether the mover holds a drawn card.</summary>
        public bool Holding { get; }

        /// <summary>The card in the mover's hand, if this viewer may see it.</summary>
        public int? Drawn { get; }

        /// <summary>A seat, or null during the cut.</summary>
        public int? Dealer { get; }

        /// <summary>The seat that has put out.</summary>
        public int? Out { get; }

        /// <summary>Finished on this hole, by all seats together.</summary>
        public int Turns { get; }

        /// <summary>The seat that decides, or whose card chance must name.</summary>
        public int? Active { get; }

        /// <summary>Where the card that chance must name lies.</summary>
        public int? Slot { get; }

        /// <summary>By seat, the cards cut so far while a cut is under way.</summary>
        public IReadOnlyList<int?> Cut { get; }

        /// <summary>Cards in the stock.</summary>
        public int StockSize { get; }

        /// <summary>Whether the discards have been made into a new stock on this hole.</summary>
        public bool Restocked { get; }

        /// <summary>
        /// By rank, what a face-down card may be; until a restock, also a drawn one. Counts still
        /// include a card that another seat has drawn.
        /// </summary>
        public IReadOnlyList<int> Unseen { get; }

        /// <summary>By rank, what a drawn card may be after a restock.</summary>
        public IReadOnlyList<int> Stock { get; }

        /// <summary>By rank, the discards under the top one.</summary>
        public IReadOnlyList<int> Discards { get; }

        /// <summary>By finished playoff hole, then seat; null for one that sat out.</summary>
        public IReadOnlyList<IReadOnlyList<int?>> PlayoffScores { get; }

        /// <summary>The last finished hole, which the next three describe.</summary>
        public int? LastHole { get; }

        /// <summary>The grids as that hole ended; empty if there is none.</summary>
        public IReadOnlyList<IReadOnlyList<int?>> LastGrids { get; }

        /// <summary>The seat that put out on that hole.</summary>
        public int? LastOut { get; }

        /// <summary>Whether the turn limit ended that hole.</summary>
        public bool LastCutShort { get; }
    }
}
