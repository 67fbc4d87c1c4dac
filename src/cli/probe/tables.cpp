#include "cli/probe/tables.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "base/format.hpp"
#include "cli/terminal/text.hpp"
#include "cli/verify/referee.hpp"

namespace cardgolf::cli::probe {
namespace {

/// An engine can have these wrong and still play on as we do.
constexpr std::array<std::string_view, 7> score_keys{
    "scores", "playoff_scores", "last_hole", "showing", "totals", "places", "winners"};

bool is_score_key(const Members::value_type& claim) {
  return std::ranges::count(score_keys, claim.first) > 0;
}

json::Value verdict_on(const std::string& record) {
  json::Value value = Referee(CARDGOLF_NO_ALTERNATIVES).judge(record);
  const json::Node verdict(value);
  if (verdict.at("ok").boolean() || verdict.find("index")) return value;
  throw Failure(
      format("the adapter's table cannot be checked: {}", inert(verdict.at("message").text())));
}

std::string record_with(const Rules& rules, std::span<const Step> steps, const Tables& tables) {
  std::map<std::size_t, Members> claims;
  for (const auto& [place, table] : tables) claims[place]["after"] = object_text(table);
  return rules.record(steps, claims);
}

std::optional<std::size_t> first_false(const Rules& rules, std::span<const Step> steps,
                                       const Tables& tables) {
  const json::Value verdict = verdict_on(record_with(rules, steps, tables));
  const auto index = json::Node(verdict).find("index");
  return index ? std::optional(static_cast<std::size_t>(index->whole().value_or(0))) : std::nullopt;
}

std::set<std::string> patterns_in(const json::Node& seat) {
  std::set<std::string> patterns;
  if (!seat.find("grid")) return patterns;
  const std::vector<json::Node> cards = items_in(seat.at("grid"));
  const std::size_t columns = cards.size() / 2;
  for (std::size_t slot = 0; slot + 1 < cards.size(); ++slot) {
    if (slot + 1 != columns && cards[slot].whole() == cards[slot + 1].whole()) {
      patterns.insert("equal cards side by side");
    }
    if (slot >= columns || cards[slot].whole() != cards[slot + columns].whole()) continue;
    patterns.insert("a matched column");
    if (seat.at("columns").item(slot).whole() != 0) patterns.insert("a pair that does not cancel");
  }
  if (!seat.at("bonuses").array().empty()) patterns.insert("a bonus");
  return patterns;
}

/// A finding for each grid or ball that the last of `steps` scores otherwise than `claims` do.
std::vector<Finding> wrong_scores(const Rules& rules, const Script& steps, Members claims) {
  std::erase_if(claims, [](const auto& claim) {
    const json::Value rows = json::parse(claim.second);
    return !claim.first.ends_with("scores") || !json::Node(rows).is<json::Array>();
  });
  const std::string record = rules.record(steps, {}, claims);
  const json::Value verdict = verdict_on(record);
  std::vector<Finding> findings;
  for (const json::Node& seat : misscored_seats(json::Node(verdict))) {
    const std::set<std::string> patterns = patterns_in(seat);
    const std::string what = patterns.empty() ? "a hole" : "a grid with " + join(patterns, " and ");
    findings.push_back(
        {{Kind::wrong_score, "", patterns}, format("It misscores {}.", what), steps, record});
  }
  return findings;
}

Finding wrong_table(const Rules& rules, const Script& steps, const Members& claims) {
  if (claims.size() == 1 && claims.contains("winners")) {
    return {{Kind::wrong_winners},
            "It names the wrong winners.",
            steps,
            rules.record(steps, {}, claims)};
  }
  std::set<std::string> keys;
  for (const auto& claim : claims) keys.insert(claim.first);
  return {{Kind::wrong_state, "", keys},
          format("Its table has the wrong {}.", join(keys)),
          steps,
          record_with(rules, steps, {{steps.size() - 1, claims}})};
}

}  // namespace

TableFaults check_tables(const Rules& rules, const Script& script, Tables tables) {
  TableFaults faults;
  while (const auto place = first_false(rules, script, tables)) {
    const Script steps(script.begin(), script.begin() + static_cast<std::ptrdiff_t>(*place) + 1);
    Members wrong = tables.at(*place);
    std::erase_if(
        wrong, [&](const auto& claim) { return !first_false(rules, steps, {{*place, {claim}}}); });

    const bool only_scores = std::ranges::all_of(wrong, is_score_key);
    std::vector<Finding> found =
        only_scores ? wrong_scores(rules, steps, wrong) : std::vector<Finding>();
    // Scores that are wrong in no grid are for a hole that ended too soon or too late.
    faults.astray =
        !only_scores ||
        (found.empty() && (wrong.contains("scores") || wrong.contains("playoff_scores")));
    if (found.empty()) found.push_back(wrong_table(rules, steps, wrong));
    faults.findings.insert(faults.findings.end(), found.begin(), found.end());
    if (faults.astray) break;
    for (auto& entry : tables) std::erase_if(entry.second, is_score_key);
  }
  return faults;
}

}  // namespace cardgolf::cli::probe
