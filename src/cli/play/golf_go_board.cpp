// Golf-Go on the screen.
#include <algorithm>
#include <array>
#include <numeric>
#include <span>

#include "base/format.hpp"
#include "cli/play/seated_game.hpp"
#include "cli/scorecard/sheet.hpp"

namespace cardgolf::cli {
namespace {

using View = cardgolf_golf_go_view;

constexpr int grades = 6;
constexpr int shots = 3;

std::string percent(const View& course, int copies) {
  const int all = std::accumulate(course.grade_odds, course.grade_odds + grades, 0);
  return format("{}%", ((200 * copies) + all) / (2 * all));
}

/// The landing spots, nearest first.
std::vector<int> spots(const SeatedGame& seated) {
  std::vector<int> lies{CARDGOLF_LIE_HOLED};
  lies.insert(lies.end(), std::rbegin(seated.info.lie_order), std::rend(seated.info.lie_order));
  return lies;
}

std::string spot_mark(int lie, const Paint& paint) {
  Ink ink = Ink::plain;
  if (lie == CARDGOLF_LIE_HOLED) ink = Ink::good;
  if (lie == CARDGOLF_LIE_OUT_OF_BOUNDS) ink = Ink::bad;
  return paint(ink, cardgolf_name(CARDGOLF_NAMES_LIE, lie));
}

std::string balls(const SeatedGame& seated, const cardgolf_view& view, const View& course,
                  const Paint& paint) {
  const Sheet sheet(seated.rules.get());
  const std::string heading = format("{}, par {}", seated.hole_title(view.hole), course.par);
  std::string text = paint(Ink::bold, align_left(heading, 26)) +
                     paint(Ink::faint, "Lie             Strokes  Total  Cards") + "\n";
  for (int seat = 0; seat < seated.info.players; ++seat) {
    const bool moving = seat == view.to_move;
    const std::string name = (moving ? "> " : "  ") + seated.name(seat, 22);
    text += format(
        "{}{:<16}{:>7}{:>7}{:>7}\n", align_left(paint(moving ? Ink::accent : Ink::plain, name), 26),
        seated.has_retired(seat) ? "Retired"
                                 : cardgolf_name(CARDGOLF_NAMES_LIE_FULL, course.lies[seat]),
        course.strokes[seat], sheet.written(view.totals[seat]), course.hand_sizes[seat]);
  }
  return text;
}

std::string shot_row(const SeatedGame& seated, const View& course, int shot, const Paint& paint) {
  std::string row = align_left("  " + spoken(CARDGOLF_NAMES_SHOT, shot), 12);
  std::array<int, CARDGOLF_LIE_HOLED + 1> copies{};
  for (int grade = 0; grade < grades; ++grade) {
    const int lie = course.table[shot][grade];
    copies[lie] += course.grade_odds[grade];
    row += align_right(course.grade_odds[grade] > 0
                           ? spot_mark(lie, paint)
                           : paint(Ink::faint, cardgolf_name(CARDGOLF_NAMES_LIE, lie)),
                       4);
  }
  Lines odds;
  for (const int lie : spots(seated)) {
    if (copies[lie] > 0) odds.push_back(spot_mark(lie, paint) + " " + percent(course, copies[lie]));
  }
  return row + "  " + join(odds, " ") + "\n";
}

/// What the abbreviations in the table stand for.
std::string legend(const SeatedGame& seated, const View& course, const Paint& paint) {
  Lines entries;
  for (const int lie : spots(seated)) {
    const auto has_lie = [lie](const auto& row) { return std::ranges::count(row, lie) > 0; };
    if (std::ranges::none_of(course.table, has_lie)) continue;
    entries.push_back(format("  {} {}", cardgolf_name(CARDGOLF_NAMES_LIE, lie),
                             cardgolf_name(CARDGOLF_NAMES_LIE_FULL, lie)));
  }
  return paint(Ink::faint, join(wrapped(entries, "", screen_width - 2), "\n")) + "\n";
}

std::string outcomes(const SeatedGame& seated, const View& course, const Paint& paint) {
  std::string heading = "  Grade     ";
  std::string odds = "  Odds      ";
  for (int grade = 0; grade < grades; ++grade) {
    heading += format("{:>4}", grade + 1);
    odds += format("{:>4}", percent(course, course.grade_odds[grade]));
  }
  std::string text = paint(Ink::faint, heading + "  Lands on") + "\n" + odds + "\n";
  for (int shot = 0; shot < shots; ++shot) text += shot_row(seated, course, shot, paint);
  return text + legend(seated, course, paint);
}

std::string list_or_none(const Lines& items, std::string_view separator = ", ") {
  return items.empty() ? "none" : join(items, separator);
}

std::string cards(const View& course, int seat) {
  Lines drawn;
  for (const int grade : std::span(course.drawn_grades, course.drawn_grade_count)) {
    drawn.push_back(std::to_string(grade));
  }
  Lines discards;
  for (int n = course.discard_count - 1; n >= 0 && discards.size() < 2; --n) {
    discards.push_back(spoken(CARDGOLF_NAMES_IMPACT, course.discards[n]));
  }
  Lines hand;
  for (int kind = 0; kind < std::ssize(course.hands[seat]); ++kind) {
    hand.insert(hand.end(), course.hands[seat][kind], spoken(CARDGOLF_NAMES_IMPACT, kind));
  }
  return format("Grades drawn: {}   Top discards: {}\nYour hand: {}\n", list_or_none(drawn, " "),
                list_or_none(discards), list_or_none(hand));
}

}  // namespace

std::string golf_go_board(const SeatedGame& seated, const Paint& paint) {
  const cardgolf_view view = seated.view(seated.to_move());
  const View course = seated.golf_go_view(view.seat);
  return format("\n{}\n{}\n{}", balls(seated, view, course, paint), outcomes(seated, course, paint),
                cards(course, view.seat));
}

}  // namespace cardgolf::cli
