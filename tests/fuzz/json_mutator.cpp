// Most changes of a byte only break JSON, so most mutations replace one of its words or numbers.
#include <algorithm>
#include <cctype>
#include <random>
#include <vector>

#include "checks.hpp"

extern "C" std::size_t LLVMFuzzerMutate(uint8_t* data, std::size_t size, std::size_t capacity);

namespace {

/// The strings, numbers and literals of `text`.
std::vector<std::string_view> scalars(std::string_view text) {
  std::vector<std::string_view> found;
  constexpr std::string_view gaps = "{}[]:, \r\n";
  for (auto start = text.find_first_not_of(gaps); start < text.size();) {
    const bool quoted = text[start] == '"';
    const auto stop = quoted ? text.find('"', start + 1) : text.find_first_of(gaps, start);
    found.push_back(text.substr(start, std::min(stop, text.size()) - start + quoted));
    start = text.find_first_not_of(gaps, start + found.back().size());
  }
  return found;
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(uint8_t* data, std::size_t size,
                                               std::size_t capacity, unsigned seed) {
  std::mt19937 random(seed);
  const std::string_view text = fuzz::as_text(data, size);
  const std::vector<std::string_view> all = scalars(text);
  if (all.empty() || random() % 4 == 0) return LLVMFuzzerMutate(data, size, capacity);

  const std::string_view old = all[random() % all.size()];
  std::string replacement(all[random() % all.size()]);
  if (old.front() != '"') {
    const int number = static_cast<int>(random() % 2 == 0 ? random() % 4 : (random() % 19) - 5);
    replacement = random() % 5 == 0 ? "null" : std::to_string(number);
  } else if (replacement.front() != '"') {
    replacement = R"("ignored")";
  }
  const std::string result =
      std::string(text).replace(old.data() - text.data(), old.size(), replacement);
  if (result.size() > capacity) return size;
  std::ranges::copy(result, data);
  return result.size();
}
