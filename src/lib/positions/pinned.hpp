#pragma once

namespace cardgolf {

/// The parts of a record's `start` that the rest of the record rests on. Release 1.0 made them up
/// wrongly for some typed positions, and repairing them would make its save fail to replay.
struct Pinned {
  bool scores = false;    ///< The record claims them.
  bool landings = false;  ///< It has moves, and a dealer mixes the landings into its seed.
  bool course = false;    ///< Its moves turn a Course card.
};

}  // namespace cardgolf
