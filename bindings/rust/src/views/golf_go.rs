use crate::fields::{list, present, read};
use crate::{sys, Difficulty, Impact, Lie, RulesInfo, Shot};

/// The table in Golf-Go, as one viewer knows it. Lists of grades start with grade 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GolfGoView {
    /// `None` until the Course card is turned.
    pub par: Option<i32>,
    /// By hole; `None` for one whose Course card is not known.
    pub pars: Vec<Option<i32>>,
    /// By [`Category`](crate::Category), the cards drawn so far.
    pub outcomes: Vec<Difficulty>,
    /// The seat that is playing a shot or drawing Impact cards.
    pub active: Option<usize>,
    /// By seat; `None` until the Course card is turned.
    pub lies: Vec<Option<Lie>>,
    /// By seat, on this hole so far.
    pub strokes: Vec<i32>,
    /// By seat, then [`Lie`]: how often it has landed there. These are the Multipliers.
    pub landings: Vec<[i32; 9]>,
    /// Seats still on the hole: farthest first, then by arrival.
    pub order: Vec<usize>,
    /// By [`Shot`], then grade: where the active seat would land.
    pub table: Option<[[Lie; 6]; 3]>,
    /// Copies of each grade that this shot may draw.
    pub grade_odds: [i32; 6],
    /// Copies of each grade in the deck.
    pub grades_left: [i32; 6],
    /// Oldest first.
    pub drawn_grades: Vec<i32>,
    /// How many of the worst grades this shot cannot have: 0 to 2.
    pub ruled_out: usize,
    /// How many were used for this shot.
    pub reshufflers: usize,
    /// The type chosen, while chance must name its grade.
    pub shot: Option<Shot>,
    /// Impact cards that the active seat has yet to draw.
    pub draws_left: usize,
    /// By seat, then [`Impact`]: the copies held, or `None` for a hidden hand.
    pub hands: Vec<Option<[i32; 6]>>,
    /// By seat.
    pub hand_sizes: Vec<usize>,
    /// Oldest first.
    pub discards: Vec<Impact>,
    /// Cards in the Impact deck.
    pub impact_deck_size: usize,
    /// By [`Impact`]: copies in the deck, or in a hand that the viewer cannot see.
    pub impact_unseen: [i32; 6],
    /// Course cards of par 3, 4 and 5.
    pub course_left: [i32; 3],
    /// The last finished hole. The next three describe it, or are empty.
    pub last_hole: Option<usize>,
    /// By seat, where its ball ended.
    pub last_lies: Vec<Lie>,
    /// By seat.
    pub last_strokes: Vec<i32>,
    /// By seat, then [`Lie`].
    pub last_landings: Vec<[i32; 9]>,
}

impl GolfGoView {
    pub(crate) fn read(raw: &sys::cardgolf_golf_go_view, rules: &RulesInfo) -> Self {
        let seats = rules.players;
        let last_hole: Option<usize> = read(raw.last_hole);
        let last_seats = last_hole.map_or(0, |_| seats);
        let has_shot = raw.table[0][0] != sys::CARDGOLF_NONE;
        let seen = |hand: &[i32; 6]| (hand[0] != sys::CARDGOLF_HIDDEN).then_some(*hand);
        Self {
            par: read(raw.par),
            pars: list(&raw.pars, rules.holes),
            outcomes: present(&raw.outcomes),
            active: read(raw.active),
            lies: list(&raw.lies, seats),
            strokes: list(&raw.strokes, seats),
            landings: raw.landings[..seats].to_vec(),
            order: list(&raw.order, read(raw.order_count)),
            table: has_shot.then(|| raw.table.map(|row| row.map(read))),
            grade_odds: raw.grade_odds,
            grades_left: raw.grades_left,
            drawn_grades: list(&raw.drawn_grades, read(raw.drawn_grade_count)),
            ruled_out: read(raw.ruled_out),
            reshufflers: read(raw.reshufflers),
            shot: read(raw.shot),
            draws_left: read(raw.draws_left),
            hands: raw.hands[..seats].iter().map(seen).collect(),
            hand_sizes: list(&raw.hand_sizes, seats),
            discards: list(&raw.discards, read(raw.discard_count)),
            impact_deck_size: read(raw.impact_deck_size),
            impact_unseen: raw.impact_unseen,
            course_left: raw.course_left,
            last_hole,
            last_lies: list(&raw.last_lies, last_seats),
            last_strokes: list(&raw.last_strokes, last_seats),
            last_landings: raw.last_landings[..last_seats].to_vec(),
        }
    }
}
