// Turning observations into rows of floats. _encoder.py says which floats.
#pragma once

#include <nanobind/stl/vector.h>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "arrays.hpp"

namespace cardgolf::python {

/// Each add_ call puts floats at the end of a row, made from the value at `index`.
class Encoder {
 public:
  explicit Encoder(uint16_t observation_size) : observation_size_(observation_size) {}

  /// `count` floats, with a 1 at value - `lowest`.
  void add_one_hot(uint16_t index, int16_t lowest, uint16_t count) {
    one_hots_.push_back({place(index, count), lowest, count});
  }

  /// One float: table[value].
  void add_lookup(uint16_t index, std::vector<float> table) {
    lookups_.push_back({place(index, 1), std::move(table)});
  }

  /// One float: 1 if the value is not 0, and equals the one at `other`.
  void add_match(uint16_t index, uint16_t other) {
    const std::size_t with = place(other, 0).from;
    matches_.push_back({place(index, 1), with});
  }

  /// One float: value / `unit`.
  void add_number(uint16_t index, float unit) { numbers_.push_back({place(index, 1), unit}); }

  /// False if a value is out of its range.
  [[nodiscard]] bool encode(const Input<int16_t>& observations, const Output<float>& out) const {
    const std::size_t count = size_ == 0 ? 0 : out.size() / size_;
    if (out.size() != count * size_ || observations.size() != count * observation_size_) {
      fail(CARDGOLF_INVALID_ARGUMENT, "the array has the wrong size");
    }
    for (std::size_t row = 0; row < count; ++row) {
      const int16_t* const values = observations.data() + (row * observation_size_);
      if (!encode_row(values, out.data() + (row * size_))) return false;
    }
    return true;
  }

 private:
  struct Place {
    std::size_t from;
    std::size_t to;
  };
  struct OneHot : Place {
    int lowest;
    unsigned count;
  };
  struct Lookup : Place {
    std::vector<float> table;
  };
  struct Match : Place {
    std::size_t with;
  };
  struct Number : Place {
    float unit;
  };

  Place place(std::size_t index, std::size_t floats) {
    if (index >= observation_size_) fail(CARDGOLF_INVALID_ARGUMENT);
    return {.from = index, .to = std::exchange(size_, size_ + floats)};
  }

  bool encode_row(const int16_t* values, float* floats) const {
    std::fill_n(floats, size_, 0.0F);
    for (const OneHot& each : one_hots_) {
      const auto code = static_cast<unsigned>(values[each.from] - each.lowest);
      if (code >= each.count) return false;
      floats[each.to + code] = 1;
    }
    for (const Lookup& each : lookups_) {
      const auto code = static_cast<uint16_t>(values[each.from]);
      if (code >= each.table.size()) return false;
      floats[each.to] = each.table[code];
    }
    for (const Match& each : matches_) {
      floats[each.to] = values[each.from] != 0 && values[each.from] == values[each.with] ? 1 : 0;
    }
    for (const Number& each : numbers_) {
      floats[each.to] = static_cast<float>(values[each.from]) / each.unit;
    }
    return true;
  }

  std::size_t observation_size_;
  std::size_t size_ = 0;
  std::vector<OneHot> one_hots_;
  std::vector<Lookup> lookups_;
  std::vector<Match> matches_;
  std::vector<Number> numbers_;
};

}  // namespace cardgolf::python
