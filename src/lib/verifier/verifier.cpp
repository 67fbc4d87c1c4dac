#include "verifier/verifier.hpp"

#include "json/writer.hpp"
#include "text/names.hpp"

namespace cardgolf::verifier {
namespace {

constexpr std::size_t most_known_rules = 256;
constexpr std::size_t longest_known_rules = std::size_t{32} << 10;

}  // namespace

void Verifier::feed(std::string_view bytes) {
  if (!streams_.empty() && !streams_.back().finished()) {
    streams_.back().feed(bytes);
    return;
  }
  std::list<json::Splitter> next(1);
  next.front().feed(bytes);
  streams_.splice(streams_.end(), next);
}

void Verifier::finish() noexcept {
  if (!streams_.empty()) streams_.back().finish();
}

std::string_view Verifier::front() {
  while (!ready_ && !streams_.empty()) {
    json::Splitter& stream = streams_.front();
    if (const std::optional<json::Piece> piece = stream.front(last_rules_)) {
      ready_ = examine(*piece);
      stream.pop();
    } else if (stream.finished()) {
      streams_.pop_front();
    } else {
      break;
    }
  }
  return ready_ ? std::string_view(ready_->json) : std::string_view();
}

void Verifier::pop() noexcept {
  if (ready_ && ready_->game) {
    Coverage& coverage = coverage_[to_int(*ready_->game)];
    ++coverage.records;
    coverage.expected |= ready_->expected;
    for (std::size_t index = 0; index < coverage.reached.size(); ++index) {
      if (ready_->reached.contains(Situation(index))) ++coverage.reached[index];
    }
  }
  ready_.reset();
}

Verdict Verifier::examine(const json::Piece& piece) {
  if (!piece.problem.empty())
    return unreadable(Error(piece.status, std::string(piece.problem)), piece.line);
  try {
    return examine_readable(piece);
  } catch (const Error& error) {
    return unreadable(error, piece.line);
  }
}

Verdict Verifier::examine_readable(const json::Piece& piece) {
  if (const auto known = known_rules_.find(piece.rules); known != known_rules_.end()) {
    last_rules_ = known->first;
    const json::Value root =
        json::parse(piece.text, {.first_line = piece.line, .known_object = piece.rules});
    return judge(read_record(json::Node(root), known->second), piece.line, settings_);
  }
  const json::Value root = json::parse(piece.text, {.first_line = piece.line});
  const Record record = read_record(json::Node(root));
  remember(piece.rules, record.rules);
  return judge(record, piece.line, settings_);
}

void Verifier::remember(std::string_view text, const SharedRules& rules) {
  if (text.empty() || text.size() > longest_known_rules) return;
  last_rules_ = {};
  if (known_rules_.size() == most_known_rules) known_rules_.clear();
  known_rules_.emplace(text, rules);
}

std::string Verifier::coverage_json() const {
  json::Writer out;
  const auto write_game = [&](const Coverage& coverage) {
    Situations missed = coverage.expected;
    out.key("records").number(coverage.records);
    out.key("reached").object([&] {
      for (std::size_t index = 0; index < coverage.reached.size(); ++index) {
        if (coverage.reached[index] == 0) continue;
        out.key(situation_names[index]).number(coverage.reached[index]);
        missed -= {Situation(index)};
      }
    });
    out.key("missed").array(missed.names(), [&](std::string_view name) { out.word(name); });
  };
  out.object([&] {
    for (std::size_t game = 0; game < coverage_.size(); ++game) {
      if (coverage_[game].records == 0) continue;
      out.key(text::games[game]).object([&] { write_game(coverage_[game]); });
    }
  });
  return out.finish();
}

}  // namespace cardgolf::verifier
