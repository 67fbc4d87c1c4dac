using System.Collections.Generic;
using Raw = Cardgolf.cardgolf_golf_go_view;

namespace Cardgolf
{
    /// <summary>The table in Golf-Go, as one viewer knows it. Lists of grades start at 1.</summary>
    public sealed class GolfGoView
    {
        internal unsafe GolfGoView(Raw* raw, RulesInfo rules)
        {
            const int spots = Raw.landings_stride, grades = Raw.table_stride;
            const int impacts = Raw.hands_stride;
            int seats = rules.Players, lastSeats = raw->last_hole == Marker.None ? 0 : seats;
            int outcomes = Fields.Present(raw->outcomes, Raw.outcomes_length);
            int shots = raw->table[0] == Marker.None ? 0 : Raw.table_length;
            Par = Fields.Optional(raw->par);
            Pars = Fields.List(raw->pars, rules.Holes, Fields.Optional);
            Outcomes = Fields.List(raw->outcomes, outcomes, value => (Difficulty)value);
            Active = Fields.Optional(raw->active);
            Lies = Fields.List(raw->lies, seats, value => (Lie?)Fields.Optional(value));
            Strokes = Fields.List(raw->strokes, seats);
            Landings = Fields.Rows(raw->landings, Raw.landings_stride, seats, spots);
            Order = Fields.List(raw->order, raw->order_count);
            Table = Fields.Rows(raw->table, Raw.table_stride, shots, grades, value => (Lie)value);
            GradeOdds = Fields.List(raw->grade_odds, grades);
            GradesLeft = Fields.List(raw->grades_left, grades);
            DrawnGrades = Fields.List(raw->drawn_grades, raw->drawn_grade_count);
            RuledOut = raw->ruled_out;
            Reshufflers = raw->reshufflers;
            Shot = (Shot?)Fields.Optional(raw->shot);
            DrawsLeft = raw->draws_left;
            Hands = Fields.Rows(raw->hands, Raw.hands_stride, seats, impacts, Fields.Optional);
            HandSizes = Fields.List(raw->hand_sizes, seats);
            Discards = Fields.List(raw->discards, raw->discard_count, value => (Impact)value);
            ImpactDeckSize = raw->impact_deck_size;
            ImpactUnseen = Fields.List(raw->impact_unseen, impacts);
            CourseLeft = Fields.List(raw->course_left, Raw.course_left_length);
            LastHole = Fields.Optional(raw->last_hole);
            LastLies = Fields.List(raw->last_lies, lastSeats, value => (Lie)value);
            LastStrokes = Fields.List(raw->last_strokes, lastSeats);
            LastLandings = Fields.Rows(
                raw->last_landings, Raw.last_landings_stride, lastSeats, spots);
        }

        /// <summary>Null until the Course card is turned.</summary>
        public int? Par { get; }

        /// <summary>By hole; null for one whose Course card is not known.</summary>
        public IReadOnlyList<int?> Pars { get; }

        /// <summary>By Category, the cards drawn so far.</summary>
        public IReadOnlyList<Difficulty> Outcomes { get; }

        /// <summary>The seat that is playing a shot or drawing Impact cards.</summary>
        public int? Active { get; }

        /// <summary>By seat; null until the Course card is turned.</summary>
        public IReadOnlyList<Lie?> Lies { get; }

        /// <summary>By seat, on this hole so far.</summary>
        public IReadOnlyList<int> Strokes { get; }

        /// <summary>
        /// By seat, then Lie: how often it has landed there. These are the Multipliers.
        /// </summary>
        public IReadOnlyList<IReadOnlyList<int>> Landings { get; }

        /// <summary>Seats still on the hole: farthest first, then by arrival.</summary>
        public IReadOnlyList<int> Order { get; }

        /// <summary>
        /// By Shot, then grade: where the active seat would land. Empty with no shot to play.
        /// </summary>
        public IReadOnlyList<IReadOnlyList<Lie>> Table { get; }

        /// <summary>Copies of each grade that this shot may draw.</summary>
        public IReadOnlyList<int> GradeOdds { get; }

        /// <summary>Copies of each grade in the deck.</summary>
        public IReadOnlyList<int> GradesLeft { get; }

        /// <summary>Oldest first.</summary>
        public IReadOnlyList<int> DrawnGrades { get; }

        /// <summary>How many of the worst grades this shot cannot have: 0 to 2.</summary>
        public int RuledOut { get; }

        /// <summary>How many were used for this shot.</summary>
        public int Reshufflers { get; }

        /// <summary>The type chosen, while chance must name its grade.</summary>
        public Shot? Shot { get; }

        /// <summary>Impact cards that the active seat has yet to draw.</summary>
        public int DrawsLeft { get; }

        /// <summary>By seat, then Impact: the copies held, or null where hidden.</summary>
        public IReadOnlyList<IReadOnlyList<int?>> Hands { get; }

        /// <summary>By seat.</summary>
        public IReadOnlyList<int> HandSizes { get; }

        /// <summary>Oldest first.</summary>
        public IReadOnlyList<Impact> Discards { get; }

        /// <summary>Cards in the Impact deck.</summary>
        public int ImpactDeckSize { get; }

        /// <summary>
        /// By Impact: copies in the deck, or in a hand that the viewer cannot see.
        /// </summary>
        public IReadOnlyList<int> ImpactUnseen { get; }

        /// <summary>Course cards of par 3, 4 and 5.</summary>
        public IReadOnlyList<int> CourseLeft { get; }

        /// <summary>The last finished hole. The next three describe it, or are empty.</summary>
        public int? LastHole { get; }

        /// <summary>By seat, where its ball ended.</summary>
        public IReadOnlyList<Lie> LastLies { get; }

        /// <summary>By seat.</summary>
        public IReadOnlyList<int> LastStrokes { get; }

        /// <summary>By seat, then Lie.</summary>
        public IReadOnlyList<IReadOnlyList<int>> LastLandings { get; }
    }
}
