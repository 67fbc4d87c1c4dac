// A record's `deals` as JSON.
#pragma once

#include "history/deal.hpp"
#include "json/node.hpp"
#include "json/writer.hpp"

namespace cardgolf {

/// With a seed, every deal may leave cards unnamed. A hole or restock that cannot be read gets a
/// flaw, and is no error here.
[[nodiscard]] Deals read_deals(const grid::Rules& rules, const json::Node& list, bool has_seed);

void write_deals(json::Writer& out, const grid::Rules& rules, const Deals& deals, bool has_seed);

}  // namespace cardgolf
