#include "cli/advise/table_flags.hpp"

#include <algorithm>
#include <ranges>

#include "base/format.hpp"
#include "base/words.hpp"
#include "json/node.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli::advise {
namespace {

constexpr int worst_grade = 6;

std::vector<std::string> words_of(const std::optional<std::string>& typed) {
  const std::string text = plain(typed.value_or(""));
  const std::vector<std::string_view> words = split(text, ",/|;[]");
  return {words.begin(), words.end()};
}

void write_numbers(json::Writer& out, std::string_view flag,
                   const std::optional<std::string>& typed) {
  out.numbers(words_of(typed), [&](const std::string& word) {
    if (const auto number = parse_int(word)) return *number;
    throw Failure(format("{}: {} is not a whole number", flag, json::quote(word)));
  });
}

int card_number(const cardgolf_rules* rules, std::string_view flag, const std::string& word) {
  const std::int32_t id = cardgolf_rules_parse_move(rules, ("card " + word).c_str(), -1);
  cardgolf_move move{};
  if (cardgolf_rules_describe_move(rules, id, &move) == CARDGOLF_OK) return move.card;
  const cardgolf_rules_info info = describe(rules);
  std::vector<std::string> cards;
  for (const int card : std::span(info.rank_numbers, info.rank_count)) {
    cards.push_back(card_text(rules, card));
  }
  throw Failure(
      format("{}: {} is no card; the cards are {}", flag, json::quote(word), join(cards, " ")));
}

void write_grid(json::Writer& out, const cardgolf_rules* rules, std::string_view flag,
                const std::string& typed) {
  const std::vector<std::string> words = words_of(typed);
  const std::ptrdiff_t slots = describe(rules).slots;
  const auto first_row = std::ssize(words_of(typed.substr(0, typed.find_first_of("/|;"))));
  if (std::ssize(words) != slots || (first_row != slots && first_row != slots / 2)) {
    throw Failure(format("{}: {} is not two rows of {} cards, with ? for each that is face down",
                         flag, json::quote(typed), slots / 2));
  }
  static constexpr std::array<std::string_view, 6> face_down{"?", "x", "_", ".", "*", "-"};
  out.array(words, [&](const std::string& word) {
    if (find_word(face_down, word)) {
      out.null();
    } else {
      out.number(card_number(rules, flag, word));
    }
  });
}

void write_grid_table(json::Writer& out, const cardgolf_rules* rules, const TableFlags& flags) {
  if (!flags.grid || flags.rivals.empty() || !flags.top) {
    throw Failure(
        "a grid position needs --grid, --top and a --rival for each other player, as in\n"
        R"(  --grid "4 ? ? 10 / 4 ? ? ?" --rival "? 2 ? ? / ? ? 9 ?" --top 5)");
  }
  const int players = describe(rules).players;
  if (players != std::ssize(flags.rivals) + 1) {
    throw Failure(format("{} players need --rival {} times", players, players - 1));
  }
  out.key("grids").array(std::views::iota(0, players), [&](int seat) {
    write_grid(out, rules, seat == 0 ? "--grid" : "--rival",
               seat == 0 ? *flags.grid : flags.rivals[seat - 1]);
  });
  out.key("top").number(card_number(rules, "--top", *flags.top));
  if (flags.drawn) out.key("drawn").number(card_number(rules, "--drawn", *flags.drawn));
  out.key("discards").numbers(words_of(flags.discards), [&](const std::string& word) {
    return card_number(rules, "--discards", word);
  });
  if (flags.totals) write_numbers(out.key("totals"), "--totals", flags.totals);
}

/// Every name of one of the cardgolf_names.
std::vector<std::string_view> all_names(cardgolf_names kind) {
  std::vector<std::string_view> names;
  for (int value = 0; *cardgolf_name(kind, value) != '\0'; ++value) {
    names.emplace_back(cardgolf_name(kind, value));
  }
  return names;
}

/// The names in a list, where one may be typed as two words: "hawkeye, Sharp Shooter".
std::vector<std::string_view> names_in(const std::optional<std::string>& typed,
                                       std::string_view flag, cardgolf_names kind) {
  const std::vector<std::string_view> names = all_names(kind);
  const std::vector<std::string> words = words_of(typed);
  std::vector<std::string_view> found;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string& word = words[i];
    std::optional<int> value = find_word(names, word);
    if (!value && ++i < words.size()) value = find_word(names, word + words[i]);
    if (!value)
      throw Failure(format("{}: {} is not one of {}", flag, json::quote(word), join(names)));
    found.push_back(names[*value]);
  }
  return found;
}

void write_ball(json::Writer& out, const TableFlags& flags) {
  const auto tee =
      find_word(std::array<std::string_view, 3>{"tee3", "tee4", "tee5"}, flags.lie.value_or(""));
  if (!flags.lie || (!flags.par && !tee)) {
    throw Failure("a Golf-Go position needs --lie and --par, as in --lie SF --par 4");
  }
  const int par = flags.par ? *flags.par : 3 + *tee;
  out.key("par").number(par);
  out.key("lies").raw(format(
      "[{}]", json::escape(same_word(*flags.lie, "tee") ? format("tee{}", par) : *flags.lie)));
  if (flags.strokes) out.key("strokes").numbers(std::array{*flags.strokes});
}

void write_outcomes(json::Writer& out, const cardgolf_rules* rules, const TableFlags& flags) {
  const json::Value options = json::parse(text_of(cardgolf_rules_json, rules));
  if (!flags.hard && json::Node(options).at("difficulty").text() != "mixed") return;
  const auto hard = names_in(flags.hard, "--hard", CARDGOLF_NAMES_CATEGORY);
  out.key("outcomes").object([&] {
    for (const std::string_view category : all_names(CARDGOLF_NAMES_CATEGORY)) {
      out.key(category).word(std::ranges::count(hard, category) > 0 ? "hard" : "normal");
    }
  });
}

void write_golf_go_table(json::Writer& out, const cardgolf_rules* rules, const TableFlags& flags) {
  if (flags.any_for_grid()) throw Failure("Golf-Go has no grids; give --lie and --par");
  if (describe(rules).players != 1) {
    throw Failure("Golf-Go advice is for your own ball, whoever else plays; leave out --players");
  }
  write_ball(out, flags);
  write_outcomes(out, rules, flags);
  write_numbers(out.key("drawn_grades"), "--grades", flags.grades);
  const auto write_name = [&](std::string_view name) { out.word(name); };
  out.key("hand").array(names_in(flags.hand, "--hand", CARDGOLF_NAMES_IMPACT), write_name);
  out.key("discards")
      .array(names_in(flags.discards, "--discards", CARDGOLF_NAMES_IMPACT), write_name);
  const int ruled_out = flags.ruled_out.value_or(0);
  if (ruled_out < 0 || ruled_out > 2) throw Failure("--ruled-out is 0, 1 or 2");
  out.key("ruled_out").numbers(std::views::iota(worst_grade + 1 - ruled_out, worst_grade + 1));
}

}  // namespace

void TableFlags::add_to(Arguments& arguments) {
  arguments.insert(
      arguments.end(),
      {{"--grid", &grid, R"(Your grid, with ? for a face-down card: "4 ? ? 10 / 4 ? ? ?")"},
       {"--rival", &rivals, "Another player's grid; give one for each, starting on your left"},
       {"--top", &top, "The top discard"},
       {"--drawn", &drawn, "The card that you have drawn, if any"},
       {"--totals", &totals, "Grid games: the totals before this hole, yours first"},
       {"--hole", &hole, "The hole being played, from 1 (default 1)"},
       {"--discards", &discards,
        "The cards under the top discard; in Golf-Go the Impact discards, oldest first"},
       {"--lie", &lie, "Golf-Go: where your ball is: tee, OW, LF, FB, R, SF, GB, LP or SP"},
       {"--par", &par, "Golf-Go: the hole's par"},
       {"--strokes", &strokes, "Golf-Go: your strokes on this hole (default: the fewest possible)"},
       {"--grades", &grades, R"(Golf-Go: the Shot Grade cards that lie face up: "1 4 4")"},
       {"--hand", &hand, R"(Golf-Go: your Impact cards: "hawkeye reshuffler")"},
       {"--hard", &hard, R"(Golf-Go: the categories whose card is Hard: "approach putting")"},
       {"--ruled-out", &ruled_out, "Golf-Go: how many grades you have ruled out for this shot"}});
}

std::string TableFlags::view(const RuleFlags& rule_flags) const {
  if (any_for_grid() == any_for_golf_go()) {
    throw Failure(
        "give a record or a view, or else a position: either --grid, --rival and --top, "
        "or for Golf-Go --lie and --par\nTry: cardgolf advise --help");
  }
  const Owned<cardgolf_rules> owned =
      any_for_grid() ? rule_flags.rules(std::max(2, static_cast<int>(rivals.size()) + 1))
                     : rule_flags.rules(1, "golf_go");
  const cardgolf_rules* const rules = owned.get();
  const cardgolf_rules_info info = describe(rules);
  if (hole && (*hole < 1 || *hole > info.holes)) {
    throw Failure(
        format("--hole is from 1 to {}; --holes sets the length of the game", info.holes));
  }
  json::Writer out;
  out.object([&] {
    out.key("rules").raw(text_of(cardgolf_rules_json, rules));
    out.key("seat").number(0);
    out.key("hole").number(hole.value_or(1) - 1);
    (info.game == CARDGOLF_GAME_GOLF_GO ? write_golf_go_table : write_grid_table)(out, rules,
                                                                                  *this);
  });
  return out.finish();
}

}  // namespace cardgolf::cli::advise
