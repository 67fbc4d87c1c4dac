#include <cstddef>
#include <numeric>

#include "base/format.hpp"
#include "cli/review/report.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli::review {
namespace {

void write_real(json::Writer& out, double value) { out.raw(format("{}", value)); }

void write_place(json::Writer& out, const Step& step) {
  out.key("entry").number(step.entry);
  out.key("hole").number(step.hole);
}

void write_advice(json::Writer& out, const Review& review, const Advice& advice) {
  out.object([&] {
    out.key("move").word(move_text(review.rules.get(), advice.move));
    write_real(out.key("win"), advice.win);
    write_reasons(out.key("reasons"), advice.reasons);
  });
}

void write_error(json::Writer& out, const Review& review, const Step& step) {
  const Decision& decision = step.decision.value();
  out.object([&] {
    write_place(out, step);
    write_advice(out.key("played"), review, decision.played);
    write_advice(out.key("better"), review, decision.best);
    write_real(out.key("win_cost"), decision.win_cost());
    write_real(out.key("loss"), decision.played.loss);
  });
}

void write_player(json::Writer& out, const Review& review, int seat) {
  const Account& account = review.accounts[seat];
  out.key("name").text(review.sheet.names[seat]);
  out.key("decisions").number(account.decision_count);
  out.key("errors").number(account.error_count);
  out.key("strokes").object([&] {
    write_real(out.key("errors"), account.strokes_lost);
    write_real(out.key("luck"), account.strokes_luck);
  });
  out.key("win").object([&] {
    write_real(out.key("start"), account.start);
    write_real(out.key("errors"), account.errors);
    write_real(out.key("gifts"), account.gifts);
    write_real(out.key("luck"), account.luck);
    write_real(out.key("retirements"), account.retirements);
    write_real(out.key("end"), account.end);
  });
  out.key("worst").array(account.worst,
                         [&](int place) { write_error(out, review, review.steps[place]); });
}

void write_moment(json::Writer& out, const Review& review, int place) {
  write_place(out, review.steps[place]);
  out.key("seat").number(review.steps[place].seat);
  out.key("wins").array(review.chances[place + 1], [&](double win) { write_real(out, win); });
}

/// An array of objects, with the members that `write` gives for each number below `count`.
void write_each(json::Writer& out, const Review& review, std::size_t count,
                void (*write)(json::Writer&, const Review&, int)) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  out.array(numbers, [&](int number) { out.object([&] { write(out, review, number); }); });
}

}  // namespace

std::string review_json(const Review& review) {
  json::Writer out;
  out.object([&] {
    out.key("game").word(cardgolf_name(CARDGOLF_NAMES_GAME, review.sheet.game));
    out.key("level").word(cardgolf_name(CARDGOLF_NAMES_LEVEL, review.level));
    out.key("winners").numbers(review.sheet.winners);
    write_each(out.key("players"), review, review.accounts.size(), write_player);
    write_each(out.key("chances"), review, review.steps.size(), write_moment);
  });
  return out.finish() + '\n';
}

}  // namespace cardgolf::cli::review
