// The claims about the view after a move.
#include <algorithm>
#include <cstddef>
#include <vector>

#include "base/format.hpp"
#include "json/parts.hpp"
#include "records/claims.hpp"
#include "text/names.hpp"
#include "views/view_json.hpp"

namespace cardgolf::claims {
namespace {

using json::Node;

/// A short list in full; anything else as Node::describe() gives it.
std::string brief(const Node& node) {
  constexpr std::size_t longest = 12;
  if (!node.is<json::Array>() || node.array().size() > longest) return node.describe();
  std::vector<std::string> items;
  for (const json::Value& item : node.array()) items.push_back(Node(item).describe());
  return "[" + join(items) + "]";
}

[[noreturn]] void differs(const Node& claim, const Node& truth) {
  throw Error(Status::wrong_state, format("The record gives {} as {}, but it is {}.", claim.path(),
                                          brief(claim), brief(truth)));
}

bool same_scalar(const Node& claim, const Node& truth) {
  if (claim.kind() != truth.kind()) return false;
  if (claim.is<std::string>()) return same_word(claim.text(), truth.text());
  if (claim.is<bool>()) return claim.boolean() == truth.boolean();
  return claim.whole() == truth.whole();
}

/// A view lists only the spots that a ball has landed on; the others were landed on 0 times.
Node true_member(const Node& claim, const json::Member& member, const Node& truth,
                 std::string_view key) {
  static const json::Value no_landings = json::parse("0");
  if (const std::optional<Node> known = truth.find(member.key)) return *known;
  if (same_word(key, "landings") &&
      find_word(Names(text::lies).first(golf_go::landing_count), member.key))
    return Node(no_landings);
  claim.child(member).fail("the referee's view has no such key");
}

/// Whether these are lists of seats or cards that have no order.
bool is_unordered(std::string_view key, const Node& truth) {
  static constexpr auto keys =
      text::names("winners", "playing", "hands", "course_left", "ruled_out");
  const json::Array items = truth.array();
  return !items.empty() && !truth.item(0).is<json::Array>() && find_word(keys, key);
}

void check_same_items(const Node& claim, const Node& truth) {
  for (const json::Value& item : truth.array()) {
    const auto same = [&](const json::Value& other) {
      return same_scalar(Node(item), Node(other));
    };
    if (std::ranges::count_if(claim.array(), same) != std::ranges::count_if(truth.array(), same))
      differs(claim, truth);
  }
}

bool follows_from_scores(std::string_view key) {
  static constexpr auto keys =
      text::names("scores", "playoff_scores", "totals", "places", "showing");
  return find_word(keys, key).has_value();
}

/// An object may leave keys out; a list must be whole. `key` is the last on the way to `claim`.
void check_part(const Node& claim, const Node& truth, std::string_view key, bool with_scores) {
  if (!with_scores && follows_from_scores(key)) return;
  if (claim.is<json::Object>() && truth.is<json::Object>()) {
    for (const json::Member& member : claim.object()) {
      check_part(claim.child(member), true_member(claim, member, truth, key), member.key,
                 with_scores);
    }
  } else if (claim.is<json::Array>() && truth.is<json::Array>()) {
    const auto size = static_cast<int>(truth.array().size());
    if (std::ssize(claim.array()) != size) differs(claim, truth);
    if (is_unordered(key, truth)) {
      check_same_items(claim, truth);
      return;
    }
    int index = 0;
    for (const Node& item : claim.items(size))
      check_part(item, Node(truth.array()[index++]), key, with_scores);
  } else if (!same_scalar(claim, truth)) {
    differs(claim, truth);
  }
}

template <GameState State>
void write_referee_view(json::Writer& out, const Ruleset& ruleset, const State& state) {
  const auto& rules = std::get<typename State::Rules>(ruleset.rules);
  write_view(out, ruleset, Knowledge(rules, state, Seat::referee));
}

}  // namespace

template <GameState State>
std::string referee_view(json::Object keys, const Ruleset& ruleset, const State& state) {
  json::PartWriter out(keys);
  write_referee_view(out, ruleset, state);
  return out.finish();
}

template <GameState State>
void check_after(const Node& claim, const Ruleset& ruleset, const State& state, bool with_scores) {
  json::PartMatcher matcher(claim.value());
  write_referee_view(matcher, ruleset, state);
  if (matcher.matched()) return;

  // It is false, or true in another spelling or order.
  const json::Value view = json::parse(referee_view(claim.object(), ruleset, state));
  for (const json::Member& member : claim.object()) {
    if (same_word(member.key, "legal")) {
      MoveReader reader;
      check_legal(claim.child(member), std::get<typename State::Rules>(ruleset.rules), state,
                  reader, Status::wrong_state);
    } else {
      check_part(claim.child(member), true_member(claim, member, Node(view), ""), member.key,
                 with_scores);
    }
  }
}

template <GameState State>
bool is_true_of(std::string_view key, const Node& claim, const Ruleset& ruleset,
                const State& state) {
  const json::Value view = json::parse(referee_view(claim.object(), ruleset, state));
  try {
    if (const auto part = claim.find(key)) check_part(*part, Node(view).at(key), key, true);
    return true;
  } catch (const Error&) {
    return false;
  }
}

template std::string referee_view(json::Object, const Ruleset&, const grid::State&);
template std::string referee_view(json::Object, const Ruleset&, const golf_go::State&);
template void check_after(const Node&, const Ruleset&, const grid::State&, bool);
template void check_after(const Node&, const Ruleset&, const golf_go::State&, bool);
template bool is_true_of(std::string_view, const Node&, const Ruleset&, const grid::State&);
template bool is_true_of(std::string_view, const Node&, const Ruleset&, const golf_go::State&);

}  // namespace cardgolf::claims
