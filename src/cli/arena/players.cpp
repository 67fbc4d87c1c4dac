#include "cli/arena/players.hpp"

#include <optional>
#include <utility>

#include "base/format.hpp"
#include "base/words.hpp"
#include "cli/exec.hpp"
#include "cli/library.hpp"
#include "json/value.hpp"

namespace cardgolf::cli::arena {
namespace {

constexpr int strikes_to_retire = 3;

class BuiltInPlayer final : public Player {
 public:
  BuiltInPlayer(const cardgolf_rules* rules, const Strength& strength)
      : bot_(strength.make_bot(rules, 0)) {}

  void start_game(std::uint64_t seed) override { check(cardgolf_bot_reset(bot_.get(), seed)); }
  std::int32_t choose(const cardgolf_game* game) override {
    return check(cardgolf_bot_choose(bot_.get(), game));
  }

 private:
  Owned<cardgolf_bot> bot_;
};

class ExecPlayer final : public Player {
 public:
  ExecPlayer(const cardgolf_rules* rules, std::string command, Seconds timeout,
             std::atomic<int>& strikes)
      : rules_(rules), command_(std::move(command)), timeout_(timeout), strikes_(strikes) {}
  ~ExecPlayer() override {
    if (process_) process_->dismiss();
  }
  ExecPlayer(const ExecPlayer&) = delete;
  ExecPlayer& operator=(const ExecPlayer&) = delete;

  void start_game(std::uint64_t /*seed*/) override {
    if (process_) clear_strikes();  // It has survived the last game.
  }

  std::int32_t choose(const cardgolf_game* game) override {
    if (strikes_ >= strikes_to_retire) {
      throw Fault(
          format("is retired: it hung or made no move in {} games in a row", strikes_to_retire));
    }
    const bool first_move = !process_;
    if (first_move) process_.emplace(command_);
    try {
      const std::string view = text_of(cardgolf_game_view_json, game, cardgolf_game_to_move(game));
      return legal_move(game, process_->ask(view + '\n', timeout_));
    } catch (const Fault& fault) {
      process_.reset();
      if (first_move || dynamic_cast<const Timeout*>(&fault) != nullptr) {
        ++strikes_;
      } else {
        clear_strikes();
      }
      throw;
    }
  }

 private:
  void clear_strikes() {
    int count = strikes_;
    if (count < strikes_to_retire) strikes_.compare_exchange_strong(count, 0);
  }

  [[nodiscard]] std::int32_t legal_move(const cardgolf_game* game,
                                        const std::string& answer) const {
    const std::int32_t move =
        cardgolf_rules_parse_move(rules_, answer.data(), static_cast<std::int32_t>(answer.size()));
    if (move < 0) throw Fault(format("answered {}, which is not a move", json::quote(answer)));
    const std::int32_t refusal = cardgolf_game_check(game, move);
    if (refusal == CARDGOLF_OK) return move;
    throw Fault(format("answered {}, which is illegal ({}): {}", json::quote(answer),
                       cardgolf_status_name(refusal), text_of(cardgolf_game_explain, game, move)));
  }

  const cardgolf_rules* rules_;
  std::string command_;
  Seconds timeout_;
  std::atomic<int>& strikes_;
  std::optional<Process> process_;
};

}  // namespace

Entrant::Entrant(const std::string& name, Seconds timeout) : timeout_(timeout) {
  if (const auto command = exec_command(name)) {
    command_ = *command;
    return;
  }
  const std::optional<Strength> strength = Strength::parse(name);
  if (!strength) {
    throw Failure(format("there is no bot {}; --bot is {}, or exec:COMMAND", json::quote(name),
                         Strength::choices()));
  }
  strength_ = *strength;
}

std::unique_ptr<Player> Entrant::make_player(const cardgolf_rules* rules) const {
  if (command_.empty()) return std::make_unique<BuiltInPlayer>(rules, strength_);
  return std::make_unique<ExecPlayer>(rules, command_, timeout_, *strikes_);
}

}  // namespace cardgolf::cli::arena
