#include "rulesets/options.hpp"

#include <array>

#include "text/names.hpp"

namespace cardgolf::options {
namespace {

using Grid = grid::Options;
using GolfGo = golf_go::Options;
using enum Basis;

constexpr Games grids = Games::of(GameKind::play_nine, GameKind::six_card_golf);
constexpr Games six_card = Games::of(GameKind::six_card_golf);
constexpr Games golf = Games::of(GameKind::golf_go);

constexpr auto skip_rules = text::names("one_down", "always", "never");
constexpr auto tie_rules = text::names("shared", "playoff");
constexpr auto stackings = text::names("each", "largest");
constexpr auto tee_offs = text::names("in_turn", "first_turn", "any_order");
constexpr auto impact_draws = text::names("refill", "one", "none");

// clang-format off
constexpr auto rows = std::to_array<Option>({
    {"players", grids, printed, &number<&Grid::players, grid::min_players, grid::max_players>,
     "Players", "How many play."},
    {"players", golf, printed, &number<&GolfGo::players, golf_go::min_players, golf_go::max_players>,
     "Players", "How many play."},
    {"holes", grids, printed, &number<&Grid::holes, 1, max_holes>,
     "Holes", "How many holes are played. With a target, the default is 18."},
    {"holes", golf, printed, &number<&GolfGo::holes, 1, max_holes>,
     "Holes", "How many holes are played."},

    {"first_dealer", grids, printed, &first_dealer,
     "First dealer", "The seat that deals first, counted from 0. With cut, the lowest card deals."},
    {"last_shot", grids, printed, &boolean<&Grid::last_shot>,
     "Last shots", "The others play one more turn after someone puts out."},
    {"skip", grids, printed, &choice<&Grid::skip, skip_rules>,
     "Skipping", "When a drawn card may be discarded without turning a card up."},
    {"ties", grids, printed, &choice<&Grid::ties, tie_rules>,
     "Ties", "Whether tied leaders share the win or play further holes."},
    {"turn_limit", grids, printed, &number<&Grid::turn_limit, 0, grid::max_turn_limit>,
     "Turn limit", "The most turns that each player has on a hole, or 0 for no limit."},

    {"difficulty", golf, printed, &choice<&GolfGo::difficulty, text::difficulties>,
     "Difficulty", "Which Outcomes cards are used. A card set with no hard cards is normal."},
    {"impact_draw", golf, printed, &choice<&GolfGo::impact_draw, impact_draws>,
     "Impact draw", "Between holes, each player refills to two Impact cards, draws one, or draws none."},
    {"cards", golf, printed, &card_set,
     "Card set", "The decks and tables. The default is cardgolf's own, not the publisher's."},

    {"decks", six_card, house, &number<&Grid::decks, 1, grid::max_decks>,
     "Decks", "Standard decks shuffled together. With five or six players, the default is 2."},
    {"jokers", six_card, house, &number<&Grid::jokers, 0, grid::max_jokers>,
     "Jokers", "How many jokers are added. A joker counts -2 and is not wild."},
    {"strokes", grids, house, &card_values,
     "Card values", "New values for cards that should not count their printed value."},
    {"never_cancel", grids, house, &never_cancel,
     "Cards that never cancel", "A matched column of one of these cards keeps its value."},
    {"bonuses", grids, house, &bonuses,
     "Bonuses", "The bonus for two matched columns of one rank, then for three, and so on."},
    {"bonus_stacking", grids, house, &choice<&Grid::bonus_stacking, stackings>,
     "Bonus stacking", "Whether each bonus in a grid counts, or only the largest."},
    {"tee_off_cards", grids, house, &tee_off_cards,
     "Tee-off cards", "The cards that each player turns up to start a hole."},
    {"tee_off", grids, house, &choice<&Grid::tee_off, tee_offs>,
     "Teeing off", "Players tee off in turn, at the start of their first turn, or in any order."},
    {"opening_discard", grids, house, &boolean<&Grid::opening_discard>,
     "Opening discard", "A card from the stock starts the discard pile."},
    {"rotate_deal", grids, house, &boolean<&Grid::rotate_deal>,
     "Rotate the deal", "The next seat deals each new hole."},
    {"flip_after_discard", grids, house, &boolean<&Grid::flip_after_discard>,
     "Flip after a discard", "A player who discards a drawn card turns a card up. If this is off, they skip."},
    {"flip_as_turn", grids, house, &boolean<&Grid::flip_as_turn>,
     "Flip as a turn", "A player may turn a card up in place of drawing."},
    {"skip_as_turn", grids, house, &boolean<&Grid::skip_as_turn>,
     "Skip as a turn", "A player may pass in place of drawing."},
    {"replace_face_up", grids, house, &boolean<&Grid::replace_face_up>,
     "Replace face-up cards", "A card that is face up may still be replaced."},
    {"restock", grids, house, &boolean<&Grid::restock>,
     "Restock", "The discards become a new stock when it runs out. If not, the hole ends."},
    {"target", grids, house, &number<&Grid::target, 0, grid::max_target>,
     "Target", "The game ends after a hole on which a total reaches this. 0 means no target."},
    {"handicaps", grids | golf, house, &handicaps,
     "Handicaps", "The total that each seat starts with: one number for each player."},
});
// clang-format on

}  // namespace

std::span<const Option> table() noexcept { return rows; }

}  // namespace cardgolf::options
