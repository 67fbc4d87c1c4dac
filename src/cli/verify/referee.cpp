#include "cli/verify/referee.hpp"

#include <cstddef>

#include "cli/verify/members.hpp"

namespace cardgolf::cli {

void Referee::feed(std::string_view bytes) {
  check(cardgolf_verifier_feed(verifier_.get(), bytes.data(),
                               static_cast<std::int32_t>(bytes.size())));
}

void Referee::finish() { check(cardgolf_verifier_finish(verifier_.get())); }

std::string_view Referee::next() {
  while (true) {
    const auto capacity = static_cast<std::int32_t>(buffer_.size());
    const std::int32_t length =
        check(cardgolf_verifier_next(verifier_.get(), buffer_.data(), capacity));
    if (length == 0 || length < capacity) return {buffer_.data(), static_cast<std::size_t>(length)};
    buffer_.resize(length + 1);
  }
}

json::Value Referee::judge(std::string_view record) {
  feed(record);
  finish();
  json::Value verdict = json::parse(next());
  while (!next().empty()) continue;  // What follows the point where a record passed a limit.
  return verdict;
}

std::vector<json::Node> faults_in(const json::Node& verdict) {
  if (verdict.at("ok").boolean()) return {};
  std::vector<json::Node> faults;
  if (const auto further = verdict.find("further")) faults = items_in(*further);
  faults.insert(faults.begin(), verdict);
  return faults;
}

std::vector<json::Node> misscored_seats(const json::Node& fault) {
  const auto scored = fault.find("scored");
  if (!scored) return {};
  std::vector<json::Node> seats = items_in(scored->at("seats"));
  std::erase_if(seats, [](const json::Node& seat) {
    return seat.at("claimed").whole() == seat.at("score").whole();
  });
  return seats;
}

}  // namespace cardgolf::cli
