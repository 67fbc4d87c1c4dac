// What the readers of all games share: refusing, and the keys and seats of a view.
#pragma once

#include <exception>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/format.hpp"
#include "cardgolf/types.hpp"
#include "json/node.hpp"
#include "positions/pinned.hpp"

namespace cardgolf::positions {

/// Refuses the position, with the reason, unless `possible`.
template <class... Args>
void require(bool possible, fmt::format_string<Args...> reason, Args&&... arguments) {
  if (possible) return;
  throw Error(Status::impossible_position,
              "impossible position: " + format(reason, std::forward<Args>(arguments)...));
}

/// Calls `read(choice)` for each of `choices` until one is not refused as impossible. If all are,
/// the first one's reason is given.
template <class Choice, class Read>
void try_each(const std::vector<Choice>& choices, Read read) {
  std::exception_ptr first;
  for (const Choice& choice : choices) {
    try {
      read(choice);
      return;
    } catch (const Error& error) {
      if (error.status() != Status::impossible_position) throw;
      if (!first) first = std::current_exception();
    }
  }
  std::rethrow_exception(first);
}

/// A view, and how strictly it is read.
class View : public json::Node {
 public:
  /// `table_keys` are the keys that its game has besides those of every game. The library writes
  /// `occasional_keys` only when they have something to say.
  View(const json::Node& view, Names table_keys, Names occasional_keys, Pinned pinned);

  /// Whether it has no `format`, and so was typed by hand.
  [[nodiscard]] bool is_typed() const noexcept { return typed_; }
  /// Whether it has every key that the library writes. Release 1.0 may then have written it, from
  /// a position that it did not check in full, and all that 1.0 wrote and could load must load.
  [[nodiscard]] bool is_whole() const noexcept { return whole_; }
  [[nodiscard]] Pinned pinned() const noexcept { return pinned_; }

  /// In a typed view, a key of `object` that is not one of `keys` is a slip.
  void check_keys(const json::Node& object, Names keys) const {
    if (typed_) object.allow_only(keys);
  }

  /// require(), for what release 1.0 let pass and no repair can change without changing the game.
  template <class... Args>
  void require_unless_whole(bool possible, fmt::format_string<Args...> reason,
                            Args&&... arguments) const {
    require(possible || whole_, reason, std::forward<Args>(arguments)...);
  }

 private:
  bool typed_;
  bool whole_;
  Pinned pinned_;
};

/// The items of the list at `key`; none if it is left out.
[[nodiscard]] std::vector<json::Node> items_at(const json::Node& object, std::string_view key,
                                               int most);

/// Calls `read(seat, node)` for each item of a list that has one per player, if there is a list.
template <class Read>
void for_each_seat(const std::optional<json::Node>& list, int players, Read read) {
  if (!list) return;
  int seat = 0;
  for (const json::Node& item : list->items(players)) read(static_cast<Seat>(seat++), item);
}

/// Refuses a number that is not the one that the rest of the view implies, or where it implies
/// none.
void check_implied(const json::Node& number, std::optional<int> implied);
/// The same for the number at `key`, if it is given.
void check_implied(const json::Node& object, std::string_view key, std::optional<int> implied);

/// Seat::none if the key is absent or null.
[[nodiscard]] Seat read_seat(const json::Node& object, std::string_view key, int players);
/// A list of different seats; none if it is left out.
[[nodiscard]] std::vector<Seat> read_seats(const json::Node& object, std::string_view key,
                                           int players);

/// Whose view it is and whose turn. Each defaults to the other, and both to the first seat that
/// has not retired.
struct Seating {
  Seat viewer;
  Seat to_move;  ///< May be Seat::chance or Seat::over.
  Seat active;   ///< A player or Seat::none.
  std::optional<Phase> phase;
};
[[nodiscard]] Seating read_seating(const json::Node& view, int players);

/// Refuses a `to_move` that `phase` contradicts.
void check_seating(const Seating& seating, Phase phase);

[[nodiscard]] bool is_one_of(Phase phase, std::initializer_list<Phase> phases) noexcept;
[[nodiscard]] std::string_view name_of(Phase phase) noexcept;

/// Refuses a key that is there, or is not, when `phase` says otherwise.
void check_presence(std::string_view key, bool present, bool needed, Phase phase);

}  // namespace cardgolf::positions
