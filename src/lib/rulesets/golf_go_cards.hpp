// Golf-Go card sets as JSON. docs/card-sets.md describes the format.
#pragma once

#include <string>
#include <string_view>

#include "cardgolf/golf_go/card_set.hpp"
#include "json/node.hpp"
#include "json/writer.hpp"

namespace cardgolf {

struct NamedCardSet {
  golf_go::CardSet cards;
  std::string name;
};

namespace golf_go {

/// The set is valid. An Error names the cell that is wrong.
[[nodiscard]] NamedCardSet read_card_set(const json::Node& node);

void write_card_set(json::Writer& out, const CardSet& cards, std::string_view name);

}  // namespace golf_go

/// A name that someone gave to a player or a card set.
[[nodiscard]] std::string read_name(const json::Node& node);

}  // namespace cardgolf
