#include "cli/fit/grids.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <span>
#include <string>

#include "base/format.hpp"
#include "cli/fit/neighbours.hpp"
#include "cli/rules/games.hpp"

namespace cardgolf::cli::fit {
namespace {

void add_grids(const json::Node& scored, const Result& result, std::vector<ScoredGrid>& grids) {
  const std::vector<int>& row = result.scores[scored.at("hole").integer(0, CARDGOLF_MAX_HOLES)];
  for (const json::Node& seat : items_in(scored.at("seats"))) {
    const int number = seat.at("seat").integer(0, CARDGOLF_MAX_PLAYERS);
    if (number >= std::ssize(row)) continue;
    ScoredGrid& grid = grids.emplace_back();
    grid.claimed = row[number];
    for (const json::Node& card : items_in(seat.at("grid"))) {
      grid.cards.push_back(static_cast<std::int32_t>(card.whole().value_or(0)));
    }
  }
}

}  // namespace

std::vector<ScoredGrid> scored_grids(const Records& records, const Changes& changes) {
  Referee referee(CARDGOLF_NO_ALTERNATIVES);
  std::vector<ScoredGrid> grids;
  for (const Record* record : records) {
    const json::Value verdict = referee.judge(record->misscored_text(changes));
    for (const json::Node& fault : faults_in(json::Node(verdict))) {
      if (const auto scored = fault.find("scored")) add_grids(*scored, record->result(), grids);
    }
  }
  return grids;
}

std::vector<Changes> other_cuts(const Record& record, const Changes& changes) {
  const Range values =
      range_of(option_schemas(record.game()).at("strokes").at("additionalProperties"));
  const auto cards =
      std::span(record.first_cards())
          .first(std::min<std::size_t>(record.first_cards().size(), CARDGOLF_MAX_PLAYERS));
  std::vector<Changes> all;
  for (const std::string& card : std::set(cards.begin(), cards.end())) {
    for (const int value : {values.least, values.most}) {
      all.emplace_back(changes)["strokes"] = format("{{{}:{}}}", json::escape(card), value);
    }
  }
  return all;
}

}  // namespace cardgolf::cli::fit
