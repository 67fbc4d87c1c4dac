#include "cli/probe/adapter.hpp"

#include <cstddef>

#include "base/error.hpp"
#include "base/format.hpp"
#include "json/node.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli::probe {
namespace {

constexpr std::size_t longest_answer = std::size_t{1} << 16;

Answer read_answer(const json::Node& line) {
  line.allow_only({"ok", "table", "checks_seat"});
  const auto checks_seat = line.given("checks_seat");
  Answer answer{line.at("ok").boolean(), checks_seat && checks_seat->boolean(), {}};
  const auto table = line.given("table");
  if (!table) return answer;
  for (const json::Member& member : table->object()) {
    if (member.key.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") != std::string_view::npos) {
      table->fail(format("the key {} is not like to_move, in lower case", json::quote(member.key)));
    }
    answer.table[member.key] = json::to_text(member.value);
  }
  return answer;
}

}  // namespace

Answer Adapter::ask(const std::string& request) {
  if (!process_) process_.emplace(command_, longest_answer);
  std::string line;
  try {
    line = process_->ask(request + '\n', timeout_);
    const json::Value value = json::parse(line);
    Answer answer = read_answer(json::Node(value));
    has_answered_ = true;
    return answer;
  } catch (const Fault&) {
    process_.reset();
    throw;
  } catch (const Error& error) {
    process_.reset();
    throw BadAnswer(format("answered {}: {}", json::quote(line), error.what()));
  }
}

}  // namespace cardgolf::cli::probe
