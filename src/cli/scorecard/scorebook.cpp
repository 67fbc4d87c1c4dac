#include "cli/scorecard/scorebook.hpp"

#include <algorithm>
#include <utility>

#include "base/format.hpp"
#include "base/limits.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli {
namespace {

constexpr int most_games = 10'000;
constexpr int largest_number = 999;

/// Runs `read`, and adds the place in the file to its complaint.
template <class Read>
auto read_at(const json::Node& node, Read read) {
  try {
    return read();
  } catch (const Failure& failure) {
    node.fail(failure.what());
  }
}

int read_number(const json::Node& node) { return node.integer(-largest_number, largest_number); }

Entry read_entry(const Scorer& scorer, const json::Node& node) {
  return read_at(node, [&] {
    if (!node.is<json::Array>() || scorer.info().slots == 0) {
      return scorer.from_strokes(read_number(node));
    }
    std::vector<std::int32_t> cards;
    for (const json::Node& card : node.items(scorer.info().slots)) {
      cards.push_back(read_number(card));
    }
    return scorer.from_cards(cards);
  });
}

KeptHole read_hole(const Scorebook& book, const json::Node& node, bool is_last) {
  KeptHole hole;
  if (book.has_par()) {
    node.allow_only({"par", "entries"});
    const json::Node par = node.at("par");
    hole.par = read_at(par, [&] { return book.scorer.checked_par(read_number(par)); });
  } else {
    node.allow_only({"entries"});
  }
  for (const json::Node& entry :
       node.at("entries").items(is_last ? 0 : book.players(), book.players())) {
    hole.entries.push_back(read_entry(book.scorer, entry));
  }
  return hole;
}

KeptGame read_game(const Scorebook& book, const json::Node& node) {
  node.allow_only({"first_dealer", "holes"});
  KeptGame game;
  if (const auto dealer = node.given("first_dealer")) {
    if (book.has_par()) dealer->fail("Golf-Go has no dealer");
    game.first_dealer = dealer->integer(0, book.players() - 1);
  }
  const auto holes = node.at("holes").items(0, book.scorer.info().holes);
  for (const json::Node& hole : holes) {
    game.holes.push_back(read_hole(book, hole, &hole == &holes.back()));
  }
  return game;
}

Owned<cardgolf_rules> read_kept_rules(const json::Node& root, int players) {
  const int game = game_named(root.at("game").text());
  const int holes = root.at("holes").integer(1, CARDGOLF_MAX_HOLES);
  const json::Value none = json::parse("{}");
  const auto changes = root.find("rules");
  if (!changes) return rules_with_changes(game, players, holes, json::Node(none));
  return read_at(*changes, [&] { return rules_with_changes(game, players, holes, *changes); });
}

std::string game_text(const KeptGame& game) {
  Lines holes;
  for (const KeptHole& hole : game.holes) {
    json::Writer out;
    out.object([&] {
      if (hole.par) out.key("par").number(*hole.par);
      out.key("entries").array(hole.entries, [&](const Entry& entry) {
        entry.cards.empty() ? out.number(entry.strokes) : out.numbers(entry.cards);
      });
    });
    holes.push_back("\n      " + out.finish());
  }
  return format("\n    {{{}\"holes\": [{}\n    ]}}",
                game.first_dealer ? format("\"first_dealer\": {}, ", *game.first_dealer) : "",
                join(holes, ","));
}

}  // namespace

void check_name(std::string_view name) {
  if (name.size() > limits::name_bytes || !json::is_utf8(name)) {
    throw Failure(format("a name is UTF-8 of at most {} bytes", limits::name_bytes));
  }
}

Scorebook::Scorebook(Owned<cardgolf_rules> rules, std::vector<std::string> player_names)
    : scorer(std::move(rules)),
      blank(scorer.rules()),
      names(std::move(player_names)),
      games{new_game()} {}

KeptGame Scorebook::new_game() const {
  KeptGame game;
  if (const auto seat = json::Node(blank.changes).find("first_dealer")) {
    game.first_dealer = seat->integer(0, players() - 1);
  }
  return game;
}

Scorebook Scorebook::read(const json::Node& root) {
  json::check_format(root.at("format"));
  root.allow_only({"format", "game", "holes", "rules", "names", "games"});
  std::vector<std::string> names;
  for (const json::Node& name : root.at("names").items(1, CARDGOLF_MAX_PLAYERS)) {
    read_at(name, [&] { check_name(name.text()); });
    names.push_back(name.text());
  }
  Scorebook book(read_kept_rules(root, static_cast<int>(names.size())), names);
  book.games.clear();
  for (const json::Node& game : root.at("games").items(1, most_games)) {
    if (!book.games.empty() && !book.is_over(book.games.back())) {
      game.fail("the game before this one is not over");
    }
    book.games.push_back(read_game(book, game));
  }
  return book;
}

/// A hole to a line, so that people can read and mend it.
std::string Scorebook::file_text() const {
  Lines quoted;
  for (const std::string& name : names) quoted.push_back(json::escape(name));
  Lines kept;
  for (const KeptGame& game : games) kept.push_back(game_text(game));
  const std::string changes = json::to_text(blank.changes);
  return format(R"({{
  "format": 1,
  "game": "{}",
  "holes": {},{}
  "names": [{}],
  "games": [{}
  ]
}}
)",
                cardgolf_name(CARDGOLF_NAMES_GAME, scorer.info().game), scorer.info().holes,
                changes == "{}" ? "" : format("\n  \"rules\": {},", changes), join(quoted),
                join(kept, ","));
}

int Scorebook::finished_holes(const KeptGame& game) const noexcept {
  return static_cast<int>(std::ranges::count_if(
      game.holes, [&](const KeptHole& hole) { return std::ssize(hole.entries) == players(); }));
}

Sheet Scorebook::sheet(const KeptGame& game) const {
  Sheet card = blank;
  card.names = names;
  for (std::size_t hole = 0; hole < game.holes.size(); ++hole) {
    const KeptHole& kept = game.holes[hole];
    card.holes[hole].par = kept.par;
    for (std::size_t seat = 0; seat < kept.entries.size(); ++seat) {
      card.holes[hole].scores[seat] = scorer.score(kept.entries[seat], kept.par);
      if (card.totals.empty()) card.totals = card.starting_totals();
      card.totals[seat] += *card.holes[hole].scores[seat];
    }
  }
  const int finished = finished_holes(game);
  const bool between_holes = finished == std::ssize(game.holes);
  if (finished == scorer.info().holes || (between_holes && card.reached_target(finished - 1))) {
    for (int seat = 0; seat < players(); ++seat) {
      if (card.totals[seat] == std::ranges::min(card.totals)) card.winners.push_back(seat);
    }
    card.playoff_owed =
        card.winners.size() > 1 && !has_par() && card.option("ties").text() == "playoff";
  } else if (game.first_dealer) {
    const bool rotates = card.option("rotate_deal").boolean();
    card.dealer = (*game.first_dealer + (rotates ? finished : 0)) % players();
  }
  return card;
}

}  // namespace cardgolf::cli
