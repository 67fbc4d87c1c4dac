// cardgolf verify: a verdict for each record of some files.
#include <iostream>
#include <map>
#include <memory>

#include "base/format.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/fit/fit.hpp"
#include "cli/library.hpp"
#include "cli/verify/junit.hpp"
#include "cli/verify/members.hpp"
#include "cli/verify/referee.hpp"
#include "cli/verify/report.hpp"
#include "json/node.hpp"

namespace cardgolf::cli::verify {
namespace {

using json::Node;

struct Options {
  std::vector<std::string> files;
  bool fit = false;
  bool all = false;
  bool complete = false;
  bool coverage = false;
  bool json = false;
  std::optional<std::string> junit;
  bool force = false;
};

Finding to_finding(const std::string& file, const Node& verdict) {
  Finding finding{.file = file, .line = verdict.at("line").whole().value_or(0)};
  if (verdict.at("ok").boolean()) return finding;
  finding.outcome = verdict.find("index") ? Outcome::failed : Outcome::unreadable;
  finding.rule = verdict.at("rule").text();
  finding.message = verdict.at("message").text();
  finding.details = verdict_text(format("{}:{}", file, finding.line), verdict);
  return finding;
}

void print_coverage(std::string_view json) {
  const json::Value value = json::parse(json);
  for (const json::Member& game : Node(value).object()) {
    const std::vector<std::string> missed = texts_in(Node(game.value).at("missed"));
    const std::size_t reached = Node(game.value).at("reached").object().size();
    std::cout << format("{}: {} of {} rules and situations exercised\n", game.key, reached,
                        reached + missed.size());
    for (const std::string& name : missed) std::cout << "  never: " << name << '\n';
  }
}

class Run {
 public:
  explicit Run(const Options& options)
      : options_(options),
        referee_((options.complete ? CARDGOLF_REQUIRE_COMPLETE : 0) |
                 (options.coverage ? CARDGOLF_TRACK_COVERAGE : 0)) {
    if (options.junit) junit_.emplace(*options.junit, options.force);
  }

  void verify(const std::string& path) {
    start_file(path);
    const std::optional<std::string> problem = feed(path);
    referee_.finish();
    report_verdicts();
    end_file(problem);
  }

  /// Finds the rules that the files follow, and checks them against those.
  void verify_fitted(const std::vector<std::string>& paths) {
    const fit::Log log = fit::read_log(paths);
    const std::map<int, fit::Fit> fits = fit::fit_each_game(log, options_.complete);
    for (const auto& [game, found] : fits) {
      if (!options_.json) std::cout << found.words << '\n';
      changes_.insert(found.changes.begin(), found.changes.end());
    }
    for (const fit::LogFile& file : log) {
      start_file(file.path);
      for (const fit::Entry& entry : file.entries) report(fit::verdict_on(entry, fits, referee_));
      end_file(file.problem);
    }
  }

  Exit finish() {
    if (junit_) junit_->commit(counts_);
    options_.json ? print_last_lines() : print_summary();
    if (counts_.unreadable > 0) return Exit::bad_usage;
    return counts_.failed > 0 ? Exit::rule_broken : Exit::fine;
  }

 private:
  void start_file(const std::string& path) {
    file_ = shown_path(path);
    json_start_ = format(R"({{"file":{},)", json::escape(path));
    before_file_ = counts_.total();
  }

  void end_file(const std::optional<std::string>& problem) {
    if (problem || counts_.total() == before_file_) {
      report_file(problem.value_or(file_ + " has no records"));
    }
  }

  /// Gives the reason if the file cannot be read, which is no reason to leave out the others.
  std::optional<std::string> feed(const std::string& path) {
    bool reading = true;
    try {
      read_pieces(path, [&](std::string_view bytes) {
        reading = false;
        referee_.feed(bytes);
        report_verdicts();
        reading = true;
      });
    } catch (const Failure& failure) {
      if (!reading) throw;
      return failure.what();
    }
    return std::nullopt;
  }

  void report_verdicts() {
    for (auto verdict = referee_.next(); !verdict.empty(); verdict = referee_.next()) {
      report(verdict);
    }
    flush_output();
  }

  void report(std::string_view text) {
    if (options_.json) std::cout << json_start_ << text.substr(1) << '\n';
    // Most records pass, and reading their verdicts would take as long as checking them.
    if (!junit_ && text.starts_with(R"({"ok":true)")) {
      ++counts_.passed;
      return;
    }
    const json::Value verdict = json::parse(text);
    const Finding finding = to_finding(file_, Node(verdict));
    count(finding);
    if (options_.json || finding.outcome == Outcome::passed) return;
    if (options_.all) std::cout << finding.details << '\n';
    causes_.add(format("{}:{}", file_, finding.line), Node(verdict));
  }

  void print_summary() const {
    std::cout << (options_.all ? "" : causes_.examples()) << causes_.summary()
              << format("{} passed, {} failed, {} unreadable\n", counts_.passed, counts_.failed,
                        counts_.unreadable);
    if (options_.coverage) print_coverage(referee_.coverage());
  }

  void print_last_lines() const {
    if (options_.coverage) std::cout << R"({"coverage":)" << referee_.coverage() << "}\n";
    if (!options_.fit) return;
    std::cout << format(R"({{"fit":{{"changes":{},"passed":{},"failed":{}}}}})",
                        object_text(changes_), counts_.passed, counts_.failed)
              << '\n';
  }

  void report_file(const std::string& problem) {
    std::cerr << "cardgolf: " << problem << '\n';
    count({.outcome = Outcome::unreadable,
           .file = file_,
           .rule = cardgolf_status_name(CARDGOLF_BAD_INPUT),
           .message = problem});
  }

  void count(const Finding& finding) {
    counts_.passed += finding.outcome == Outcome::passed;
    counts_.failed += finding.outcome == Outcome::failed;
    counts_.unreadable += finding.outcome == Outcome::unreadable;
    if (junit_) junit_->add(finding);
  }

  const Options& options_;
  Referee referee_;
  std::optional<JunitReport> junit_;
  Counts counts_;
  Causes causes_;
  Members changes_;
  std::string file_;
  std::string json_start_;
  std::int64_t before_file_ = 0;
};

Exit run(const Options& options) {
  if (options.files.empty()) throw Failure("name a file of records, or - for standard input");
  if (options.junit == "-")
    throw Failure("--junit needs a file; the verdicts take standard output");
  Run checking(options);
  if (options.fit) {
    checking.verify_fitted(options.files);
  } else {
    for (const std::string& path : options.files) checking.verify(path);
  }
  return checking.finish();
}

}  // namespace

void add_command(CLI::App& program) {
  CLI::App& command = *program.add_subcommand("verify", "Check game records against the rules");
  const auto options = std::make_shared<Options>();
  command.add_option("FILE", options->files, "Files of records; - is standard input");
  command.add_flag("--fit", options->fit,
                   "Work out which rules the records follow, and check them against those");
  command.add_flag("--all", options->all, "Show every failure, not one example of each cause");
  command.add_flag("--complete", options->complete, "Fail a record whose game is not over");
  command.add_flag("--coverage", options->coverage,
                   "List the rules and situations that no record reached");
  command.add_flag("--json", options->json, "Print each record's verdict as a line of JSON");
  add_value(command, "--junit", options->junit, "Also write a JUnit XML report to this file");
  command.add_flag("--force", options->force,
                   "Let --junit replace a file that is not its own report");
  command.footer(
      "The exit code is 0 if every record passed, 1 if one broke a rule or made a false claim,\n"
      "and 2 if some input is unreadable or empty.\n\n"
      "Example: cardgolf verify --fit --complete games.jsonl");
  command.callback([options] {
    const Exit code = run(*options);
    if (code != Exit::fine) throw CLI::RuntimeError(static_cast<int>(code));
  });
}

}  // namespace cardgolf::cli::verify
