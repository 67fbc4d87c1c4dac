// cardgolf verify: a verdict for each record of some files.
#include <iostream>
#include <memory>

#include "base/format.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/library.hpp"
#include "cli/verify/junit.hpp"
#include "json/node.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli::verify {
namespace {

using json::Node;

struct Options {
  std::vector<std::string> files;
  bool complete = false;
  bool coverage = false;
  bool json = false;
  std::optional<std::string> junit;
  bool force = false;
};

std::vector<std::string> texts(const Node& list) {
  std::vector<std::string> items;
  for (const json::Value& item : list.array()) items.push_back(Node(item).text());
  return items;
}

std::string table_and_advice(const Node& verdict) {
  std::string lines = "  ";
  for (const char c : verdict.at("table").text()) lines += c == '\n' ? "\n  " : std::string(1, c);
  const std::vector<std::string> legal = texts(verdict.at("legal"));
  lines += format("\n  Legal moves: {}\n", legal.empty() ? "none" : join(legal));
  for (const json::Value& option : verdict.at("passes_with").array()) {
    lines += format("  The record would pass with the option {}.\n", json::to_text(option));
  }
  return lines;
}

Finding to_finding(const std::string& file, std::string_view json) {
  const json::Value value = json::parse(json);
  const Node verdict(value);
  Finding finding{.file = file, .line = verdict.at("line").whole().value_or(0)};
  if (verdict.at("ok").boolean()) return finding;
  const std::optional<Node> index = verdict.find("index");
  finding.outcome = index ? Outcome::failed : Outcome::unreadable;
  finding.rule = verdict.at("rule").text();
  finding.message = verdict.at("message").text();
  finding.details = format("{}:{}: {}{}: {}\n{}", file, finding.line,
                           index ? format("moves[{}]: ", index->describe()) : "", finding.rule,
                           finding.message, index ? table_and_advice(verdict) : "");
  return finding;
}

void print_coverage(std::string_view json) {
  const json::Value value = json::parse(json);
  for (const json::Member& game : Node(value).object()) {
    const std::vector<std::string> missed = texts(Node(game.value).at("missed"));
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
        verifier_(make<cardgolf_verifier>(cardgolf_verifier_new,
                                          (options.complete ? CARDGOLF_REQUIRE_COMPLETE : 0) |
                                              (options.coverage ? CARDGOLF_TRACK_COVERAGE : 0))) {
    if (options.junit) junit_.emplace(*options.junit, options.force);
  }

  void verify(const std::string& path) {
    file_ = shown_path(path);
    json_start_ = format(R"({{"file":{},)", json::escape(path));
    const std::int64_t before = counts_.total();
    const std::optional<std::string> problem = feed(path);
    check(cardgolf_verifier_finish(verifier_.get()));
    report_verdicts();
    if (problem || counts_.total() == before)
      report_file(problem.value_or(file_ + " has no records"));
  }

  Exit finish() {
    if (junit_) junit_->commit(counts_);
    if (!options_.json) {
      std::cout << format("{} passed, {} failed, {} unreadable\n", counts_.passed, counts_.failed,
                          counts_.unreadable);
    }
    if (options_.coverage) {
      const std::string coverage = text_of(cardgolf_verifier_coverage, verifier_.get());
      if (options_.json) std::cout << R"({"coverage":)" << coverage << "}\n";
      if (!options_.json) print_coverage(coverage);
    }
    if (counts_.unreadable > 0) return Exit::bad_usage;
    return counts_.failed > 0 ? Exit::rule_broken : Exit::fine;
  }

 private:
  /// Gives the reason if the file cannot be read, which is no reason to leave out the others.
  std::optional<std::string> feed(const std::string& path) {
    bool reading = true;
    try {
      read_pieces(path, [&](std::string_view bytes) {
        reading = false;
        check(cardgolf_verifier_feed(verifier_.get(), bytes.data(),
                                     static_cast<std::int32_t>(bytes.size())));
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
    while (true) {
      const auto capacity = static_cast<std::int32_t>(buffer_.size());
      const std::int32_t length =
          check(cardgolf_verifier_next(verifier_.get(), buffer_.data(), capacity));
      if (length == 0) break;
      if (length < capacity) {
        report({buffer_.data(), static_cast<std::size_t>(length)});
      } else {
        buffer_.resize(length + 1);
      }
    }
    flush_output();
  }

  void report(std::string_view verdict) {
    if (options_.json) std::cout << json_start_ << verdict.substr(1) << '\n';
    // Most records pass, and reading their verdicts would take as long as checking them.
    if (!junit_ && verdict.starts_with(R"({"ok":true)")) {
      ++counts_.passed;
      return;
    }
    const Finding finding = to_finding(file_, verdict);
    if (!options_.json) std::cout << finding.details;
    count(finding);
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
  Owned<cardgolf_verifier> verifier_;
  std::optional<JunitReport> junit_;
  Counts counts_;
  std::string file_;
  std::string json_start_;
  std::string buffer_;
};

Exit run(const Options& options) {
  if (options.files.empty()) throw Failure("name a file of records, or - for standard input");
  if (options.junit == "-")
    throw Failure("--junit needs a file; the verdicts take standard output");
  Run checking(options);
  for (const std::string& path : options.files) checking.verify(path);
  return checking.finish();
}

}  // namespace

void add_command(CLI::App& program) {
  CLI::App& command = *program.add_subcommand("verify", "Check game records against the rules");
  const auto options = std::make_shared<Options>();
  command.add_option("FILE", options->files, "Files of records; - is standard input");
  command.add_flag("--complete", options->complete, "Fail a record whose game is not over");
  command.add_flag("--coverage", options->coverage,
                   "List the rules and situations never exercised");
  command.add_flag("--json", options->json, "Print each record's verdict as a line of JSON");
  add_value(command, "--junit", options->junit, "Also write a JUnit XML report to this file");
  command.add_flag("--force", options->force,
                   "Let --junit replace a file that is not its own report");
  command.footer(
      "Exit 0: all passed. 1: a rule or claim was broken. 2: some input is unreadable or empty.\n"
      "Example: cardgolf verify --complete --coverage games.jsonl");
  command.callback([options] {
    const Exit code = run(*options);
    if (code != Exit::fine) throw CLI::RuntimeError(static_cast<int>(code));
  });
}

}  // namespace cardgolf::cli::verify
