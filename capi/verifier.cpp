// Verifying records, and vectors for other engines.
#include <list>
#include <optional>
#include <string>
#include <utility>

#include "base/format.hpp"
#include "glue.hpp"
#include "handles.hpp"
#include "verifier/coverage.hpp"
#include "verifier/fit/fit.hpp"
#include "verifier/vectors.hpp"

using namespace cardgolf;
using namespace cardgolf::capi;

struct cardgolf_verifier {
  verifier::Settings settings;
  std::optional<verifier::fit::Log> log;  ///< Only if the rules are to be fitted.
  RecordStream stream{};
  std::list<verifier::Verdict> ready{};  ///< Until the caller has taken them.
  std::int32_t failures = 0;
  verifier::Coverage coverage{};
  std::string last_fit{};
};

namespace {

/// Gives false if the stream had no record. If this throws it can be called again.
bool fit_stream(cardgolf_verifier& self) {
  verifier::fit::Log& log = *self.log;
  for (; const std::optional<Piece> piece = self.stream.front(); self.stream.pop()) {
    log.add(*piece, format("line {}", piece->line));
  }
  if (log.size() == 0) {
    self.last_fit.clear();
    return false;
  }
  log.fit(self.settings.require_complete);
  std::list<verifier::Verdict> verdicts;
  for (std::size_t index = 0; index < log.size(); ++index) {
    verdicts.push_back(log.verdict(index, self.settings));
  }
  self.last_fit = report_json(log.fits(), verdicts);
  self.ready.splice(self.ready.end(), verdicts);
  log.clear();
  return true;
}

}  // namespace

int32_t cardgolf_verifier_new(uint32_t flags, cardgolf_verifier** out) {
  return guard([&] {
    auto*& result = required(out);
    constexpr uint32_t known = CARDGOLF_REQUIRE_COMPLETE | CARDGOLF_TRACK_COVERAGE |
                               CARDGOLF_NO_ALTERNATIVES | CARDGOLF_FIT_RULES;
    require((flags & ~known) == 0, "a flag is unknown");
    result = new cardgolf_verifier{{.require_complete = (flags & CARDGOLF_REQUIRE_COMPLETE) != 0,
                                    .track_coverage = (flags & CARDGOLF_TRACK_COVERAGE) != 0,
                                    .try_alternatives = (flags & CARDGOLF_NO_ALTERNATIVES) == 0},
                                   (flags & CARDGOLF_FIT_RULES) != 0
                                       ? std::make_optional<verifier::fit::Log>()
                                       : std::nullopt};
  });
}

void cardgolf_verifier_free(cardgolf_verifier* verifier) { delete verifier; }

int32_t cardgolf_verifier_feed(cardgolf_verifier* verifier, const char* bytes, int32_t length) {
  return guard([&] { required(verifier).stream.feed(input(bytes, length)); });
}

int32_t cardgolf_verifier_finish(cardgolf_verifier* verifier) {
  return guard([&]() -> int32_t {
    cardgolf_verifier& self = required(verifier);
    const bool had_record = self.stream.finish();
    const bool judged = self.log ? fit_stream(self) : had_record;
    return judged ? CARDGOLF_OK : CARDGOLF_BAD_INPUT;
  });
}

int32_t cardgolf_verifier_next(cardgolf_verifier* verifier, char* buffer, int32_t capacity) {
  return guard([&] {
    cardgolf_verifier& self = required(verifier);
    require(is_buffer(buffer, capacity));
    if (self.ready.empty()) {
      const std::optional<Piece> piece = self.log ? std::nullopt : self.stream.front();
      if (!piece) return output("", buffer, capacity);
      self.ready.push_back(judge(self.stream, *piece, self.settings));
      self.stream.pop();
    }
    const verifier::Verdict& verdict = self.ready.front();
    json::Writer out;
    out.object([&] { write_verdict_members(out, verdict); });
    const std::string text = out.finish();
    if (std::cmp_less(text.size(), capacity)) {
      if (self.settings.track_coverage) self.coverage.add(verdict);
      self.failures += !verdict.ok() && self.failures < INT32_MAX;
      self.ready.pop_front();
    }
    return output(text, buffer, capacity);  // Last, so that an error leaves the buffer alone.
  });
}

int32_t cardgolf_verifier_coverage(const cardgolf_verifier* verifier, char* buffer,
                                   int32_t capacity) {
  return guard([&] {
    require(required(verifier).settings.track_coverage, "the verifier does not track coverage");
    return output(verifier->coverage.json(), buffer, capacity);
  });
}

int32_t cardgolf_verifier_failures(const cardgolf_verifier* verifier) {
  return guard([&] { return required(verifier).failures; });
}

int32_t cardgolf_verifier_fit(const cardgolf_verifier* verifier, char* buffer, int32_t capacity) {
  return guard([&] {
    require(!required(verifier).last_fit.empty(), "the verifier has fitted no stream");
    return output(verifier->last_fit, buffer, capacity);
  });
}

int32_t cardgolf_rules_vectors(const cardgolf_rules* rules, uint64_t seed, char* buffer,
                               int32_t capacity) {
  return guard([&] {
    const SharedRules& ruleset = required(rules).ruleset;
    require(is_buffer(buffer, capacity));
    return output(verifier::vectors(ruleset, seed), buffer, capacity);
  });
}
