#include "cli/arena/contest.hpp"

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "base/format.hpp"
#include "base/limits.hpp"
#include "cli/files.hpp"
#include "cli/library.hpp"
#include "cli/system/system.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli::arena {
namespace {

std::string name_for_record(const std::string& name) {
  std::string shown = shown_path(name).substr(0, limits::name_bytes);
  while (!json::is_utf8(shown)) shown.pop_back();
  return shown;
}

/// One thread's game and players.
class GameRunner {
 public:
  explicit GameRunner(const Contest& contest)
      : contest_(contest),
        game_(make<cardgolf_game>(cardgolf_game_new, contest.rules, 0,
                                  contest.keep_records ? 0 : CARDGOLF_NO_HISTORY)) {
    for (const Entrant& entrant : contest.entrants)
      players_.push_back(entrant.make_player(contest.rules));
  }

  Result play(std::uint64_t number) {
    const std::uint64_t seed = contest_.seed_of(number);
    rotation_ = contest_.rotation_of(number);
    check(cardgolf_game_reset(game_.get(), seed));
    // A seat keeps its seed through the rotations, so that equal bots play equal games.
    for (int bot = 0; bot < contest_.players(); ++bot) {
      players_[bot]->start_game((8 * seed) + ((bot + rotation_) % contest_.players()));
    }
    Result result;
    result.game = number;
    result.forfeit = play_moves();
    if (result.forfeit) {
      award_forfeit(result);
    } else {
      read_scores(result);
    }
    if (contest_.keep_records) result.record = record(result.forfeit);
    return result;
  }

 private:
  [[nodiscard]] int bot_in(int seat) const {
    return (seat + contest_.players() - rotation_) % contest_.players();
  }

  std::optional<Forfeit> play_moves() {
    for (int seat = 0; (seat = cardgolf_game_to_move(game_.get())) >= 0;) {
      check_interruption();
      try {
        check(cardgolf_game_apply(game_.get(), players_[bot_in(seat)]->choose(game_.get())));
      } catch (const Fault& fault) {
        return Forfeit{bot_in(seat), fault.what()};
      }
    }
    return std::nullopt;
  }

  void award_forfeit(Result& result) const {
    for (int bot = 0; bot < contest_.players(); ++bot) {
      if (bot != result.forfeit->bot)
        result.win_parts[bot] = parts_of_a_win / (contest_.players() - 1);
    }
  }

  void read_scores(Result& result) const {
    const auto view = filled<cardgolf_view>(cardgolf_game_view, game_.get(), CARDGOLF_SPECTATOR);
    result.holes = view.holes_scored;
    for (int hole = 0; hole < view.holes_scored; ++hole) {
      for (int seat = 0; seat < contest_.players(); ++seat) {
        result.strokes[bot_in(seat)] += view.scores[hole][seat];
      }
    }
    const auto winners = list_of<std::int32_t>(cardgolf_game_winners, game_.get());
    for (const int seat : winners) {
      result.win_parts[bot_in(seat)] = parts_of_a_win / static_cast<int>(winners.size());
    }
  }

  std::string record(const std::optional<Forfeit>& forfeit) {
    for (int seat = 0; seat < contest_.players(); ++seat) {
      const std::string name = name_for_record(contest_.names[bot_in(seat)]);
      check(cardgolf_game_set_name(game_.get(), seat, name.c_str(), -1));
    }
    json::Writer meta;
    meta.object([&] {
      meta.key("rotation").number(rotation_);
      if (!forfeit) return;
      meta.key("forfeit").object([&] {
        meta.key("seat").number(cardgolf_game_to_move(game_.get()));
        meta.key("reason").text(forfeit->reason);
      });
    });
    check(cardgolf_game_set_meta(game_.get(), meta.finish().c_str(), -1, nullptr, 0));
    return text_of(cardgolf_game_save, game_.get());
  }

  const Contest& contest_;
  Owned<cardgolf_game> game_;
  std::vector<std::unique_ptr<Player>> players_;
  int rotation_ = 0;
};

/// Hands out game numbers, and puts the results back in order.
class Schedule {
 public:
  Schedule(std::uint64_t games, const std::function<void(const Result&)>& report)
      : games_(games), report_(report) {}

  /// Nothing once the run is over.
  std::optional<std::uint64_t> take() {
    std::unique_lock lock(mutex_);
    progress_.wait(lock, [&] { return error_ || waiting_.size() < most_waiting; });
    if (error_ || taken_ == games_) return std::nullopt;
    return taken_++;
  }

  void hand_in(Result result) {
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(result.game, std::move(result));
    while (const auto next = waiting_.extract(reported_)) {
      report_(next.mapped());
      ++reported_;
    }
    progress_.notify_all();
  }

  /// Ends the run with the exception that is being handled.
  void abandon() {
    const std::scoped_lock lock(mutex_);
    if (!error_) error_ = std::current_exception();
    progress_.notify_all();
  }

  void rethrow() const {
    if (error_) std::rethrow_exception(error_);
  }

 private:
  /// Bounds the memory that results take while they wait for a slow game before them.
  static constexpr std::size_t most_waiting = 1024;

  std::uint64_t games_;
  const std::function<void(const Result&)>& report_;
  std::mutex mutex_;
  std::condition_variable progress_;
  std::uint64_t taken_ = 0;
  std::uint64_t reported_ = 0;
  std::map<std::uint64_t, Result> waiting_;
  std::exception_ptr error_;
};

void work(const Contest& contest, Schedule& schedule) {
  try {
    GameRunner runner(contest);
    while (const auto game = schedule.take()) schedule.hand_in(runner.play(*game));
  } catch (const std::exception&) {
    schedule.abandon();
  }
}

}  // namespace

void play_contest(const Contest& contest, int threads,
                  const std::function<void(const Result&)>& report) {
  Schedule schedule(contest.games, report);
  std::vector<std::thread> workers;
  try {
    while (std::ssize(workers) < threads && workers.size() < contest.games) {
      workers.emplace_back([&] { work(contest, schedule); });
    }
  } catch (const std::exception&) {
    schedule.abandon();
  }
  for (std::thread& worker : workers) worker.join();
  try {
    schedule.rethrow();
  } catch (const Interrupted&) {
    return;  // The games reported so far stand.
  }
}

}  // namespace cardgolf::cli::arena
