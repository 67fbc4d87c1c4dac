// The verifier's C calls when bytes are cut anywhere, buffers are short and memory runs out.
#include <gtest/gtest.h>

#include <array>
#include <cstdlib>
#include <memory>
#include <new>
#include <string>
#include <string_view>
#include <vector>

#include "cardgolf.h"
#include "cardgolf/random.hpp"

namespace {

/// While it is positive it counts allocations down, and the one that takes it to 0 fails.
int allocations_left = 0;

}  // namespace

void* operator new(std::size_t size) {
  const bool last = allocations_left == 1;
  if (allocations_left > 0) --allocations_left;
  if (last) throw std::bad_alloc();
  if (void* const memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace {

using Lines = std::vector<std::string>;
using Verifier = std::unique_ptr<cardgolf_verifier, void (*)(cardgolf_verifier*)>;

constexpr std::string_view good = R"({"format":1,"rules":{"game":"play_nine"},"moves":["card 7"]})";
constexpr std::string_view broken = R"({"format":1,"rules":{"game":"play_nine"},"moves":["draw"]})";

Verifier make_verifier(std::uint32_t flags = CARDGOLF_TRACK_COVERAGE) {
  cardgolf_verifier* verifier = nullptr;
  EXPECT_EQ(cardgolf_verifier_new(flags, &verifier), CARDGOLF_OK);
  return {verifier, cardgolf_verifier_free};
}

std::int32_t feed(const Verifier& verifier, std::string_view bytes) {
  return cardgolf_verifier_feed(verifier.get(), bytes.data(), static_cast<int>(bytes.size()));
}

/// Every verdict and then the coverage. Each C call is made through `attempt`.
template <class Size, class Attempt>
Lines verify(std::string_view stream, Size next_size, Attempt attempt, std::uint32_t flags = 0) {
  const Verifier verifier = make_verifier(CARDGOLF_TRACK_COVERAGE | flags);
  std::array<char, 1 << 14> buffer{};
  Lines lines;
  const auto take = [&](auto function) {
    const int length = attempt([&] {
      buffer[0] = '?';
      const std::int32_t result = function(verifier.get(), buffer.data(), buffer.size());
      EXPECT_TRUE(result >= 0 || buffer[0] == '?') << "a failed call wrote to the buffer";
      return result;
    });
    EXPECT_GE(length, 0);
    if (length > 0) lines.emplace_back(buffer.data());
    return length > 0;
  };
  for (bool more = true; more;) {
    const std::string_view bytes = stream.substr(0, next_size());
    stream.remove_prefix(bytes.size());
    more = !bytes.empty();
    const std::int32_t status = attempt(
        [&] { return more ? feed(verifier, bytes) : cardgolf_verifier_finish(verifier.get()); });
    while (take(cardgolf_verifier_next)) {
    }
    EXPECT_EQ(status, more || !lines.empty() ? CARDGOLF_OK : CARDGOLF_BAD_INPUT);
  }
  take(cardgolf_verifier_coverage);
  if (flags == CARDGOLF_FIT_RULES) take(cardgolf_verifier_fit);
  return lines;
}

constexpr auto once = [](auto call) { return call(); };

Lines verify_whole(std::string_view stream, std::uint32_t flags = 0) {
  return verify(stream, [] { return std::string_view::npos; }, once, flags);
}

TEST(Verifier, VerdictsDoNotDependOnWhereTheBytesAreCut) {
  const std::vector<std::string_view> parts{good,
                                            good,
                                            good.substr(0, 30),
                                            good.substr(0, 50),
                                            "\n",
                                            "\n",
                                            "\r\n",
                                            "{",
                                            "}",
                                            "[",
                                            "]",
                                            "\"",
                                            "\\",
                                            "/",
                                            "*",
                                            "/*",
                                            "*/",
                                            "//",
                                            ",",
                                            "\": ",
                                            "\xEF\xBB\xBF",
                                            "\xEF",
                                            "\xFF\xFE",
                                            "                 ",
                                            "\"format\"",
                                            "\"rules\":"};
  cardgolf::Random random(1);
  std::size_t verdicts = 0;
  for (int round = 0; round < 2000; ++round) {
    std::string stream;
    for (int n = 0; n < 20; ++n) stream += parts[random.below(static_cast<int>(parts.size()))];
    const Lines whole = verify_whole(stream);
    const int longest = 1 + (round % 2 * random.below(60));
    ASSERT_EQ(verify(stream, [&] { return 1 + random.below(longest); }, once), whole) << stream;
    verdicts += whole.size() - 1;
  }
  EXPECT_GT(verdicts, 4000);
}

TEST(Verifier, ACallThatRunsOutOfMemoryCanBeMadeAgain) {
  const std::string stream =
      std::string(good) + "\n{\"cut\n" + std::string(broken) + "{,}" + std::string(good);
  int failures = 0;
  const auto until_it_fits = [&](auto call) {
    for (int allowed = 1;; ++allowed, ++failures) {
      allocations_left = allowed;
      const std::int32_t result = call();
      allocations_left = 0;
      if (result != CARDGOLF_OUT_OF_MEMORY) return result;
    }
  };
  EXPECT_EQ(verify(stream, [] { return 50; }, until_it_fits), verify_whole(stream));
  EXPECT_GT(failures, 100);
  failures = 0;
  EXPECT_EQ(verify(
                good, [] { return 50; }, until_it_fits, CARDGOLF_FIT_RULES),
            verify_whole(good, CARDGOLF_FIT_RULES));
  EXPECT_GT(failures, 10);
}

TEST(Verifier, FitsEachStreamOnceItIsFinished) {
  const Verifier verifier = make_verifier(CARDGOLF_FIT_RULES);
  std::array<char, 1 << 12> buffer{};
  const auto text_of = [&](auto function) {
    EXPECT_GE(function(verifier.get(), buffer.data(), buffer.size()), 0);
    return std::string(buffer.data());
  };
  ASSERT_EQ(feed(verifier, R"({"format":1,"rules":{"game":"play_nine","first_dealer":0},
                               "moves":["card 7","peek a1"]} {})"),
            CARDGOLF_OK);
  EXPECT_EQ(text_of(cardgolf_verifier_next), "");
  EXPECT_EQ(cardgolf_verifier_fit(verifier.get(), nullptr, 0), CARDGOLF_INVALID_ARGUMENT);
  ASSERT_EQ(cardgolf_verifier_finish(verifier.get()), CARDGOLF_OK);
  const std::string fit = text_of(cardgolf_verifier_fit);
  EXPECT_TRUE(fit.starts_with(R"({"ok":false,"changes":{"peek":true},"rules":[{"game":"play_nine",)"
                              R"("peek":true}],"passed":1,"failed":0,"unreadable":1,"text":"The)"))
      << fit;

  ASSERT_EQ(feed(verifier, good), CARDGOLF_OK);
  ASSERT_EQ(cardgolf_verifier_finish(verifier.get()), CARDGOLF_OK);
  EXPECT_TRUE(text_of(cardgolf_verifier_fit).starts_with(R"({"ok":true,"changes":{},)"));
  for (const char* const start : {R"({"ok":true)", R"({"ok":false)", R"({"ok":true)"}) {
    EXPECT_TRUE(text_of(cardgolf_verifier_next).starts_with(start));
  }
  EXPECT_EQ(cardgolf_verifier_failures(verifier.get()), 1);
  EXPECT_EQ(cardgolf_verifier_finish(verifier.get()), CARDGOLF_BAD_INPUT);
}

TEST(Verifier, AVerdictIsTakenOnlyIfItFits) {
  const Verifier verifier = make_verifier();
  ASSERT_EQ(feed(verifier, good), CARDGOLF_OK);
  std::array<char, 256> buffer{'x'};
  const std::int32_t length = cardgolf_verifier_next(verifier.get(), nullptr, 0);
  EXPECT_EQ(cardgolf_verifier_next(verifier.get(), buffer.data(), length), length);
  EXPECT_STREQ(buffer.data(), "x");
  EXPECT_EQ(cardgolf_verifier_coverage(verifier.get(), nullptr, 0), 2);
  EXPECT_EQ(cardgolf_verifier_next(verifier.get(), buffer.data(), length + 1), length);
  EXPECT_EQ(buffer.data(), verify_whole(good).front());
  EXPECT_EQ(cardgolf_verifier_next(verifier.get(), buffer.data(), length + 1), 0);
}

TEST(Verifier, BytesAfterTheEndStartAtLineOne) {
  const Verifier verifier = make_verifier();
  for (const std::string_view stream : {std::string_view("\n\n{\"moves\":["), good}) {
    ASSERT_EQ(feed(verifier, stream), CARDGOLF_OK);
    ASSERT_EQ(cardgolf_verifier_finish(verifier.get()), CARDGOLF_OK);
  }
  std::array<char, 256> buffer{};
  for (const char* const start : {R"({"ok":false,"line":3,)", R"({"ok":true,"line":1,)"}) {
    ASSERT_GT(cardgolf_verifier_next(verifier.get(), buffer.data(), buffer.size()), 0);
    EXPECT_TRUE(std::string_view(buffer.data()).starts_with(start)) << buffer.data();
  }
}

TEST(Verifier, AStreamWithNoRecordIsAnError) {
  const Verifier verifier = make_verifier();
  EXPECT_EQ(cardgolf_verifier_finish(verifier.get()), CARDGOLF_BAD_INPUT);
  for (const std::string_view nothing : {"", " \r\n", "\xEF\xBB\xBF", "[]", "/* */ // {}"}) {
    ASSERT_EQ(feed(verifier, good), CARDGOLF_OK);
    EXPECT_EQ(cardgolf_verifier_finish(verifier.get()), CARDGOLF_OK);
    ASSERT_EQ(feed(verifier, nothing), CARDGOLF_OK);
    EXPECT_EQ(cardgolf_verifier_finish(verifier.get()), CARDGOLF_BAD_INPUT) << nothing;
  }
}

TEST(Verifier, BadArgumentsAreRefused) {
  const Verifier verifier = make_verifier(0);
  cardgolf_verifier* made = nullptr;
  for (const std::int32_t status :
       {cardgolf_verifier_new(4, &made), cardgolf_verifier_new(0, nullptr),
        cardgolf_verifier_feed(nullptr, "", 0), cardgolf_verifier_feed(verifier.get(), nullptr, 1),
        cardgolf_verifier_feed(verifier.get(), "", -2), cardgolf_verifier_finish(nullptr),
        cardgolf_verifier_next(verifier.get(), nullptr, 1),
        cardgolf_verifier_coverage(verifier.get(), nullptr, 0),
        cardgolf_rules_vectors(nullptr, 0, nullptr, 0)}) {
    EXPECT_EQ(status, CARDGOLF_INVALID_ARGUMENT);
  }
  EXPECT_EQ(made, nullptr);
}

}  // namespace
