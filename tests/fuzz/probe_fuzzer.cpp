// The input is what an adapter answers to `cardgolf probe`, in place of some of its right answers.
#include <algorithm>
#include <functional>
#include <optional>

#include "checks.hpp"
#include "cli/probe/report.hpp"
#include "cli/probe/steering.hpp"
#include "cli/probe/survey.hpp"
#include "json/node.hpp"

namespace cardgolf::cli {
namespace {

struct Setting {
  explicit Setting(std::string_view options)
      : rules(read_rules(options)), script(probe::scripts_for(rules, 1, 1).back()) {}

  probe::Rules rules;
  probe::Script script;
};

/// It accepts the moves of one script and refuses all others.
class ScriptedEngine {
 public:
  /// Request number `odd_one` of each game gets `odd_answer`.
  ScriptedEngine(const Setting& setting, std::string_view odd_answer, std::size_t odd_one)
      : setting_(setting), table_(setting.rules), odd_answer_(odd_answer), odd_one_(odd_one) {}

  std::string answer(std::string_view line) {
    const bool ok = obey(line);
    if (requests_++ == odd_one_) return std::string(odd_answer_);
    return ok ? R"({"ok": true})" : R"({"ok": false})";
  }

 private:
  bool obey(std::string_view line) {
    const json::Value request = json::parse(line);
    if (const auto move = json::Node(request).find("move"); !move) {
      table_ = probe::Table(setting_.rules);
      steps_ = requests_ = 0;
    } else if (steps_ < setting_.script.size() &&
               setting_.rules.parse(move->text()) == setting_.script[steps_].move) {
      play_next();
    } else {
      return false;
    }
    while (table_.to_move() == CARDGOLF_CHANCE) play_next();
    return true;
  }

  void play_next() { table_.play(setting_.script[steps_++]); }

  const Setting& setting_;
  probe::Table table_;
  std::string_view odd_answer_;
  std::size_t odd_one_;
  std::size_t steps_ = 0;
  std::size_t requests_ = 0;
};

std::optional<ScriptedEngine> engine;

bool is_control(char c) { return (c >= 0 && c < ' ' && c != '\n') || c == '\x7f'; }

void probe_with(std::string_view answer) {
  static const std::array settings{
      Setting(R"({"game": "play_nine", "players": 3, "holes": 1, "turn_limit": 2})"),
      Setting(R"({"game": "six_card_golf", "holes": 2, "turn_limit": 1, "tee_off": "any_order"})"),
      Setting(R"({"game": "golf_go", "holes": 1})")};
  const std::size_t choice = std::hash<std::string_view>()(answer);
  const Setting& setting = settings[choice % settings.size()];
  engine.emplace(setting, answer, choice / settings.size() % 128);
  probe::Adapter adapter("engine", Seconds(1));
  std::string report;
  try {
    const probe::Survey survey = probe::survey(setting.rules, {setting.script}, adapter);
    fuzz::require(!probe::report_json(survey).empty(), "there is a report in JSON");
    report = probe::report_text(survey);
  } catch (const Failure& failure) {
    report = failure.what();
    fuzz::require(report.starts_with("the adapter"), "a failure blames the adapter");
  }
  fuzz::require(std::ranges::none_of(report, is_control), "a report is safe to print");
}

}  // namespace

// These stand in for system/process.cpp.
class Process::Child {};
Process::Process(const std::string& /*command*/, std::size_t longest_answer)
    : longest_answer_(longest_answer) {}
Process::~Process() = default;
void Process::dismiss() noexcept {}
// NOLINTNEXTLINE(readability-make-member-function-const): the real one changes its process.
std::string Process::ask(std::string_view line, Seconds /*timeout*/) {
  return engine.value().answer(line).substr(0, longest_answer_);
}

}  // namespace cardgolf::cli

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, std::size_t size) {
  cardgolf::cli::probe_with(fuzz::as_text(data, size));
  return 0;
}
