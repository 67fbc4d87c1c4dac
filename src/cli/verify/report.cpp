#include "cli/verify/report.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <set>
#include <tuple>

#include "base/format.hpp"
#include "base/words.hpp"
#include "cli/columns.hpp"
#include "cli/terminal/text.hpp"
#include "cli/verify/members.hpp"
#include "cli/verify/referee.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli {
namespace {

/// Past this many, a new cause is known by its rule alone.
constexpr std::size_t most_causes = 40;

std::string indented(std::string_view text) {
  std::string lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    lines += format("  {}\n", inert(line));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
  }
  return lines;
}

std::string advice_text(const json::Node& fault) {
  std::string lines;
  if (const auto legal = fault.find("legal"); legal && !fault.find("scored")) {
    lines += format("Legal moves: {}\n", legal->array().empty() ? "none" : join(texts_in(*legal)));
  }
  if (const auto ruling = fault.find("ruling"))
    lines += format("{}\n", ruling->at("message").text());
  if (const auto options = fault.find("passes_with")) {
    for (const json::Value& option : options->array()) {
      lines += format("The record would pass with the option {}.\n", json::to_text(option));
    }
  }
  return lines;
}

/// The word that follows `mark` in `message`, or "".
std::string_view word_after(std::string_view mark, std::string_view message) {
  const std::size_t start = message.find(mark);
  if (start == std::string_view::npos) return "";
  message.remove_prefix(start + mark.size());
  return message.substr(0, message.find_first_not_of("abcdefghijklmnopqrstuvwxyz_"));
}

/// A message without the numbers and quotations that differ from one record to the next.
std::string gist_of(std::string_view message) {
  std::string gist;
  bool quoted = false;
  for (const char c : message) {
    quoted ^= c == '"';
    if (!quoted && std::isalpha(static_cast<unsigned char>(c)) != 0) gist += c;
  }
  return gist;
}

}  // namespace

std::string cause_of(const json::Node& fault) {
  const std::string rule = fault.at("rule").text();
  const std::string_view message = fault.at("message").text();
  std::string_view detail;
  if (rule == "wrong_state") detail = word_after("after.", message);
  if (rule == "wrong_legal_moves") detail = word_after("\"", message);
  if (rule == "wrong_score" && !fault.find("scored")) detail = "rows";
  return detail.empty() ? rule : format("{} ({})", rule, detail);
}

std::string fault_text(std::string_view start, const json::Node& fault) {
  const auto index = fault.find("index");
  std::string text =
      format("{}{}{}: {}\n", start, index ? format("moves[{}]: ", index->describe()) : "",
             fault.at("rule").text(), inert(fault.at("message").text()));
  if (index) text += indented(fault.at("table").text()) + indented(advice_text(fault));
  return text;
}

std::string verdict_text(std::string_view place, const json::Node& verdict) {
  std::string text;
  for (const json::Node& fault : faults_in(verdict))
    text += fault_text(format("{}: ", place), fault);
  return text;
}

void Causes::add(std::string_view place, const json::Node& verdict) {
  std::set<std::string> counted;
  for (const json::Node& fault : faults_in(verdict)) {
    const auto blamed = fault.find("index");
    std::string cause = cause_of(fault);
    std::string key = blamed ? cause : cause + gist_of(fault.at("message").text());
    if (groups_.size() >= most_causes && !groups_.contains(key))
      key = cause = fault.at("rule").text();
    if (!counted.insert(key).second) continue;

    Group& group = groups_[key];
    const std::int64_t index = blamed ? blamed->whole().value_or(0) : 0;
    if (++group.records > 1 && index >= group.index) continue;
    group = {cause, group.records, index, std::string(place),
             fault_text(format("{}: ", place), fault)};
  }
}

std::vector<Causes::Group> Causes::commonest_first() const {
  std::vector<Group> groups;
  groups.reserve(groups_.size());
  for (const auto& [key, group] : groups_) groups.push_back(group);
  std::ranges::sort(groups, {}, [](const Group& group) {
    return std::tuple(-group.records, group.cause, group.text);
  });
  return groups;
}

std::string Causes::examples() const {
  std::string text;
  for (const Group& group : commonest_first()) text += group.text + '\n';
  return text;
}

std::string Causes::summary() const {
  if (groups_.empty()) return "";
  std::vector<Cells> rows{{"records", "cause", "shortest example (--all shows every one)"}};
  for (const Group& group : commonest_first()) {
    rows.push_back({std::to_string(group.records), group.cause, group.place});
  }
  return in_columns(rows, "><<");
}

}  // namespace cardgolf::cli
