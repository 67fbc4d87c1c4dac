// Each card value, bonus and "never cancels" is a dial. A score is linear in any one dial, so
// scoring the grids at a second setting tells what every setting would give.
#include "cli/fit/scoring.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <initializer_list>
#include <optional>
#include <utility>

#include "base/format.hpp"
#include "cli/fit/neighbours.hpp"
#include "cli/rules/games.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli::fit {
namespace {

/// A value for each rank, whether each never cancels, then the bonuses.
using Dials = std::vector<int>;
/// For each grid, the claimed score less that of the rules.
using Errors = std::vector<int>;

/// What a descent makes small.
struct Cost {
  double (*of_error)(int error);
  double of_change;
};

double is_wrong(int error) { return error != 0 ? 1 : 0; }

/// Under this cost a change must put two grids right, since one may well be a bug.
constexpr Cost wrong_grids{is_wrong, 1.5};
constexpr Cost every_wrong_grid{is_wrong, 0.5};
/// These two see progress where so many dials are off that no one of them puts a grid right.
constexpr Cost distance{[](int error) -> double { return std::abs(error); }, 3};
constexpr Cost squared_distance{[](int error) { return 1.0 * error * error; }, 6};

class Solver {
 public:
  Solver(const Record& record, Changes others, const std::vector<ScoredGrid>& grids)
      : record_(record), others_(std::move(others)), grids_(grids) {
    const Owned<cardgolf_rules> rules = record.rules(others_);
    const cardgolf_rules_info info = describe(rules.get());
    const json::Value spelled_out = options_of(rules.get());
    const json::Node options = option_schemas(record.game());
    const std::vector<std::string> kept =
        texts_in(option_in_force(record.game(), spelled_out, "never_cancel"));
    Changes plain = others_;
    plain["strokes"] = "{}";
    printed_ = describe(record.rules(plain).get());

    for (int rank = 0; rank < info.rank_count; ++rank) {
      names_.push_back(card_text(rules.get(), info.rank_numbers[rank]));
      add_dial(info.rank_strokes[rank], range_of(options.at("strokes").at("additionalProperties")));
    }
    for (const std::string& name : names_) add_dial(std::ranges::count(kept, name) > 0, {0, 1});
    for (int columns = 2; columns <= info.slot_count / 2; ++columns) {
      add_dial(info.bonuses[columns], range_of(options.at("bonuses").at("items")));
    }
  }

  [[nodiscard]] Changes solve() const {
    Dials best = given_;
    for (const std::vector<Cost>& costs : {std::vector{wrong_grids},
                                           {distance, wrong_grids},
                                           {squared_distance, distance, wrong_grids}}) {
      Dials dials = given_;
      for (const Cost cost : costs) dials = descend(dials, cost);
      if (const Dials exact = descend(dials, every_wrong_grid); explains_all(exact)) dials = exact;
      if (is_better(dials, best)) best = dials;
    }
    return changes_for(best);
  }

 private:
  void add_dial(int given, Range range) {
    given_.push_back(given);
    ranges_.push_back(range);
  }

  [[nodiscard]] Changes changes_for(const Dials& dials) const {
    const auto ranks = std::ssize(names_);
    const auto differ = [&](std::ptrdiff_t first, std::ptrdiff_t last) {
      return !std::equal(dials.begin() + first, dials.begin() + last, given_.begin() + first);
    };
    std::vector<std::string> values;
    std::vector<std::string> kept;
    for (int rank = 0; rank < ranks; ++rank) {
      const std::string name = json::escape(names_[rank]);
      if (dials[rank] != printed_.rank_strokes[rank])
        values.push_back(format("{}:{}", name, dials[rank]));
      if (dials[ranks + rank] != 0) kept.push_back(name);
    }
    Changes changes = others_;
    if (differ(0, ranks)) changes["strokes"] = format("{{{}}}", join(values, ","));
    if (differ(ranks, 2 * ranks)) changes["never_cancel"] = format("[{}]", join(kept, ","));
    if (differ(2 * ranks, std::ssize(dials))) {
      changes["bonuses"] = list_text({dials.begin() + (2 * ranks), dials.end()});
    }
    return changes;
  }

  /// Empty if the dials make no game.
  [[nodiscard]] Errors errors_of(const Dials& dials) const {
    const Owned<cardgolf_rules> rules = record_.rules(changes_for(dials));
    if (!rules) return {};
    Errors errors;
    errors.reserve(grids_.size());
    for (const ScoredGrid& grid : grids_) {
      std::int32_t score = grid.claimed;  // It stays so for a grid from a larger deck.
      cardgolf_rules_score_grid(rules.get(), grid.cards.data(),
                                static_cast<std::int32_t>(grid.cards.size()), &score);
      errors.push_back(grid.claimed - score);
    }
    return errors;
  }

  [[nodiscard]] bool explains_all(const Dials& dials) const {
    return std::ranges::count(errors_of(dials), 0) == std::ssize(grids_);
  }

  /// A dial with two settings will hardly suit a bug by luck, so it needs less evidence.
  [[nodiscard]] double change_cost(std::size_t dial, int value, Cost cost) const {
    if (value == given_[dial]) return 0;
    return ranges_[dial].most - ranges_[dial].least == 1 ? cost.of_change / 2 : cost.of_change;
  }

  [[nodiscard]] double total(const Dials& dials, Cost cost) const {
    double sum = 0;
    for (const int error : errors_of(dials)) sum += cost.of_error(error);
    for (std::size_t dial = 0; dial < dials.size(); ++dial) {
      sum += change_cost(dial, dials[dial], cost);
    }
    return sum;
  }

  [[nodiscard]] bool is_better(const Dials& dials, const Dials& other) const {
    if (explains_all(dials) != explains_all(other)) return explains_all(dials);
    return total(dials, wrong_grids) < total(other, wrong_grids);
  }

  struct Turn {
    std::size_t dial = 0;
    int value = 0;
    double saving = 0;
  };

  [[nodiscard]] Turn best_turn(Dials dials, std::size_t dial, const Errors& errors,
                               Cost cost) const {
    const int now = dials[dial];
    const int step = now > ranges_[dial].least ? -1 : 1;
    dials[dial] += step;
    const Errors stepped = errors_of(dials);
    std::vector<std::pair<int, int>> errors_and_slopes;
    for (std::size_t grid = 0; grid < stepped.size(); ++grid) {
      const int slope = (stepped[grid] - errors[grid]) * step;
      if (slope != 0) errors_and_slopes.emplace_back(errors[grid], slope);
    }
    const auto cost_at = [&](int value) {
      double sum = change_cost(dial, value, cost);
      for (const auto& [error, slope] : errors_and_slopes) {
        sum += cost.of_error(error + (slope * (value - now)));
      }
      return sum;
    };
    Turn best;
    const double present = cost_at(now);
    for (int value = ranges_[dial].least; value <= ranges_[dial].most; ++value) {
      const double saving = present - cost_at(value);
      if (saving > best.saving) best = {dial, value, saving};
    }
    return best;
  }

  /// Turns the dial that saves most, for as long as one saves anything.
  [[nodiscard]] Dials descend(Dials dials, Cost cost) const {
    while (true) {
      const Errors errors = errors_of(dials);
      Turn best;
      for (std::size_t dial = 0; dial < dials.size(); ++dial) {
        const Turn turn = best_turn(dials, dial, errors, cost);
        if (turn.saving > best.saving) best = turn;
      }
      if (best.saving == 0) return dials;
      Dials next = dials;
      next[best.dial] = best.value;
      if (errors_of(next).empty() || total(next, cost) >= total(dials, cost)) return dials;
      dials = next;
    }
  }

  const Record& record_;
  Changes others_;
  const std::vector<ScoredGrid>& grids_;
  cardgolf_rules_info printed_{};
  std::vector<std::string> names_;
  Dials given_;
  std::vector<Range> ranges_;
};

}  // namespace

Changes solve_scoring(const Record& record, Changes changes, const std::vector<ScoredGrid>& grids) {
  for (const char* key : {"strokes", "never_cancel", "bonuses"}) changes.erase(key);
  if (!record.rules(changes)) return changes;
  return Solver(record, std::move(changes), grids).solve();
}

}  // namespace cardgolf::cli::fit
