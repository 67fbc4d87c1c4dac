#include "cli/fit/record.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "base/format.hpp"
#include "base/words.hpp"
#include "cli/rules/games.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli::fit {
namespace {

/// More than any score or total.
constexpr int beyond_any_score = 10000;

Owned<cardgolf_rules> valid_rules(const std::string& text) {
  cardgolf_rules* rules = nullptr;
  cardgolf_rules_new(text.c_str(), -1, &rules, nullptr, 0);
  return Owned<cardgolf_rules>(rules);
}

std::vector<json::Node> items_if_list(const std::optional<json::Node>& node) {
  return node && node->is<json::Array>() ? items_in(*node) : std::vector<json::Node>();
}

/// Empty unless it is a list of nothing but small numbers.
std::vector<int> small_numbers(const std::optional<json::Node>& list) {
  std::vector<int> numbers;
  for (const json::Node& item : items_if_list(list)) {
    const std::int64_t number = item.whole().value_or(beyond_any_score);
    if (number <= -beyond_any_score || number >= beyond_any_score) return {};
    numbers.push_back(static_cast<int>(number));
  }
  return numbers;
}

Result claimed_result(const json::Node& record) {
  Result result;
  for (const json::Node& row : items_if_list(record.find("scores"))) {
    if (result.scores.size() < CARDGOLF_MAX_HOLES) result.scores.push_back(small_numbers(row));
  }
  const std::vector<json::Node> playoff = items_if_list(record.find("playoff_scores"));
  if (playoff.empty()) {
    result.leaders = small_numbers(record.find("winners"));
    return result;
  }
  const std::vector<json::Node> row = items_if_list(playoff.front());
  for (int seat = 0; seat < std::ssize(row); ++seat) {
    if (!row[seat].is_null()) result.leaders.push_back(seat);
  }
  return result;
}

/// A view repeats the rules, which are the very thing in doubt.
std::string view_without_rules(const json::Node& view) {
  return view.is<json::Object>() ? merged(view, {{"rules", ""}}) : json::to_text(view.value());
}

}  // namespace

Record::Record(const json::Node& record, std::string place)
    : place_(std::move(place)),
      rules_(record.at("rules").value()),
      game_(describe(read_rules(json::to_text(rules_)).get()).game),
      result_(claimed_result(record)) {
  static constexpr std::array<std::string_view, 3> results{"scores", "playoff_scores", "winners"};
  for (const json::Member& member : record.object()) {
    if (same_word(member.key, "rules") || same_word(member.key, "moves")) continue;
    const std::string value = same_word(member.key, "start")
                                  ? view_without_rules(record.child(member))
                                  : json::to_text(member.value);
    (find_word(results, member.key) ? results_ : others_) +=
        format(",{}:{}", json::escape(member.key), value);
  }
  for (const json::Value& entry : record.at("moves").array()) add_move(json::Node(entry));
}

void Record::Moves::add(const std::string& entry) {
  text.append(ends.empty() ? "" : ",").append(entry);
  ends.push_back(text.size());
}

void Record::add_move(const json::Node& entry) {
  const bool has_claims = entry.is<json::Object>();
  const auto move = has_claims ? entry.find("move") : entry;
  if (first_cards_.size() == moves() && move && move->is<std::string>()) {
    const std::vector<std::string_view> words = split(move->text(), "");
    if (words.size() == 2 && same_word(words[0], "card")) first_cards_.emplace_back(words[1]);
  }
  const auto after = has_claims ? entry.find("after") : std::nullopt;
  if (!after || !after->is<json::Object>()) {
    for (Moves& form : moves_) form.add(json::to_text(entry.value()));
    return;
  }
  moves_.front().add(merged(entry, {{"after", ""}}));
  moves_.back().add(merged(entry, {{"after", view_without_rules(*after)}}));
  if (result_.first_totals.empty()) result_.first_totals = small_numbers(after->find("totals"));
}

std::string Record::text(const Changes& changes, Detail detail, std::size_t moves) const {
  const Moves& form = moves_[static_cast<std::size_t>(detail)];
  const std::size_t length = moves < form.ends.size() ? form.ends[moves - 1] : form.text.size();
  return text_with(changes, std::string_view(form.text).substr(0, length), results_);
}

std::string Record::misscored_text(const Changes& changes) const {
  json::Writer out;
  out.array(result_.scores, [&](const std::vector<int>& row) {
    out.numbers(row, [](int /*score*/) { return beyond_any_score; });
  });
  return text_with(changes, moves_.front().text, R"(,"scores":)" + out.finish());
}

std::string Record::text_with(const Changes& changes, std::string_view moves,
                              std::string_view results) const {
  return format(R"({{"rules":{},"moves":[{}]{}{}}})", merged(json::Node(rules_), changes), moves,
                results, others_);
}

Owned<cardgolf_rules> Record::rules(const Changes& changes) const {
  return valid_rules(merged(json::Node(rules_), changes));
}

bool Record::allows(const Changes& changes) const {
  const json::Value spelled_out = options_of(rules({}).get());
  return valid_rules(merged(json::Node(spelled_out), changes)) != nullptr;
}

}  // namespace cardgolf::cli::fit
