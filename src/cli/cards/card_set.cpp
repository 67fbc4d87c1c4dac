#include "cli/cards/card_set.hpp"

#include "base/format.hpp"
#include "cli/columns.hpp"
#include "cli/files.hpp"
#include "cli/library.hpp"
#include "cli/rules/games.hpp"
#include "json/node.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli::cards {
namespace {

using json::Member;
using json::Node;

std::string full_name(std::string_view lie) {
  int value = 0;
  while (value < CARDGOLF_LIE_TEE5 && lie != cardgolf_name(CARDGOLF_NAMES_LIE, value)) ++value;
  return cardgolf_name(CARDGOLF_NAMES_LIE_FULL, value);
}

/// Each landing spot's short and full name, farthest first.
std::vector<Cells> legend(const Node& set) {
  std::vector<Cells> rows;
  for (const json::Value& lie : set.at("order").array()) {
    rows.push_back({Node(lie).text(), full_name(Node(lie).text())});
  }
  rows.push_back({"H", full_name("H")});
  return rows;
}

Cells items_as_json(const Node& list) {
  Cells items;
  for (const json::Value& item : list.array()) items.push_back(json::to_text(item));
  return items;
}

std::string decks(const Node& set) {
  Cells grades;
  for (const std::string& copies : items_as_json(set.at("shot_grades"))) {
    grades.push_back(format("{} of grade {}", copies, grades.size() + 1));
  }
  Cells impacts;
  for (const Member& kind : set.at("impact_cards").object()) {
    impacts.push_back(format("{} {}", json::to_text(kind.value), kind.key));
  }
  return in_columns({{"Shot Grades", join(grades)},
                     {"Course pars", join(items_as_json(set.at("course")), " ")},
                     {"Impact cards", join(impacts)}},
                    "");
}

/// One lie's table, with the Normal and the Hard card side by side.
void add_table(std::vector<Cells>& rows, const Node& category, const std::string& lie) {
  rows.push_back({full_name(lie)});
  for (const Member& shot : category.at("normal").at(lie).object()) {
    Cells row{format("  {}", shot.key)};
    for (const Member& card : category.object()) {
      std::string spots;
      for (const auto spot : split(Node(card.value).at(lie).at(shot.key).text(), "")) {
        spots += format("{:<3}", spot);
      }
      row.push_back(spots);
    }
    rows.push_back(row);
  }
}

std::string outcomes(const Node& set) {
  std::vector<Cells> rows;
  for (const Member& member : set.at("outcomes").object()) {
    const Node category(member.value);
    Cells cards{member.key};
    Cells grades{"  grade"};
    for (const Member& card : category.object()) {
      cards.push_back(card.key);
      grades.emplace_back("1  2  3  4  5  6");
    }
    rows.insert(rows.end(), {{}, cards, grades});
    for (const Member& lie : category.at("normal").object()) add_table(rows, category, lie.key);
  }
  return in_columns(rows, "");
}

/// The keys of an object of Outcomes cards, down to the rows, which are left blank.
std::string blanked(const Node& node, const std::string& indent) {
  if (node.is<std::string>()) return R"("? ? ? ? ? ?")";
  Cells members;
  for (const Member& member : node.object()) {
    const Node child(member.value);
    members.push_back(format("{}  {:<{}} {}", indent, json::escape(member.key) + ':',
                             child.is<std::string>() ? 13 : 1, blanked(child, indent + "  ")));
  }
  return format("{{\n{}\n{}}}", join(members, ",\n"), indent);
}

constexpr std::string_view template_pattern =
    R"(// A Golf-Go card set for cardgolf, to be filled in from your own box.
// Check it:  cardgolf cards --check FILE
// Use it:    cardgolf play --cards FILE
{{
  "format": 1,
  "name": "My Golf-Go box",

  // The next four hold the values of cardgolf's own set, which is not the publisher's.
  // Change whatever differs in your box.

  // The eight lies, farthest from the hole first. The farthest player plays next.
  "order": [{}],
  // How many Shot Grade cards there are of grade 1, 2, ... 6.
  "shot_grades": [{}],
  // The par of each Course card.
  "course": [{}],
  // How many Impact cards there are of each kind.
  "impact_cards": {{
{}
  }},

  // The Outcomes cards. A row is where the ball lands with Shot Grade 1, 2, ... 6, such as
  // "SP LP LP GB R OW". Replace every ? with one of these:
{}  // If your box has a lie on another category's card, move its table there, on both cards.
  // To play with the Normal cards alone, replace each "hard": {{...}} with "hard": null.
  "outcomes": {}
}}
)";

}  // namespace

json::Value set_of(const cardgolf_rules* rules) {
  const json::Value options = options_of(rules);
  return Node(options).at("cards").value();
}

json::Value embedded_set() { return set_of(read_rules(R"({"game": "golf_go"})").get()); }

std::string title(const json::Value& set) {
  if (json::to_text(set) == json::to_text(embedded_set())) {
    return "Card set: cardgolf's own, not the publisher's\n";
  }
  const std::string name = Node(set).at("name").text();
  return format("Card set: {}\n", name.empty() ? "(no name)" : shown_path(name));
}

std::string as_tables(const json::Value& set) {
  const Node root(set);
  return format("{}\n{}\nLanding spots, farthest first\n{}{}", title(set), decks(root),
                in_columns(legend(root), ""), outcomes(root));
}

std::string blank_template() {
  const json::Value embedded = embedded_set();
  const Node set(embedded);
  Cells impacts;
  for (const Member& kind : set.at("impact_cards").object()) {
    impacts.push_back(format(R"(    "{}": {})", kind.key, json::to_text(kind.value)));
  }
  std::vector<Cells> spots = legend(set);
  for (Cells& row : spots) row.insert(row.begin(), "  // ");
  return format(template_pattern, join(items_as_json(set.at("order"))),
                join(items_as_json(set.at("shot_grades"))), join(items_as_json(set.at("course"))),
                join(impacts, ",\n"), in_columns(spots, ""), blanked(set.at("outcomes"), "  "));
}

}  // namespace cardgolf::cli::cards
