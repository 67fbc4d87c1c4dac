// cardgolf advise: every legal move of a position, best first.
#include <algorithm>
#include <iostream>
#include <memory>

#include "base/format.hpp"
#include "cli/advise/position_flags.hpp"
#include "cli/bots/advice.hpp"
#include "cli/bots/strength.hpp"
#include "cli/cards/card_set.hpp"
#include "cli/columns.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "json/node.hpp"
#include "json/writer.hpp"

namespace cardgolf::cli::advise {
namespace {

using json::Node;
using Game = Owned<cardgolf_game>;

struct Flags {
  std::optional<std::string> file;
  std::optional<int> before;
  std::optional<std::string> level;
  bool json = false;
  PositionFlags position;
  RuleFlags rules;
};

/// Whatever a view hides is made up, and advice must not rest on that.
void require_the_movers_cards(const Node& view, const cardgolf_game* game) {
  const auto table = filled<cardgolf_view>(cardgolf_game_view, game, CARDGOLF_SPECTATOR);
  const auto seat = view.given("seat");
  const int viewer = seat ? seat->integer(CARDGOLF_REFEREE, CARDGOLF_MAX_PLAYERS) : table.to_move;
  const auto hands = view.given("hands");
  const bool sees_hand = viewer == table.to_move ||
                         (viewer == CARDGOLF_REFEREE && table.to_move >= 0 && hands &&
                          !hands->items(0, CARDGOLF_MAX_PLAYERS).at(table.to_move).is_null());
  if ((table.phase == CARDGOLF_PHASE_SHOT && !sees_hand) ||
      (table.phase == CARDGOLF_PHASE_HOLDING && !view.given("drawn"))) {
    throw Failure(format("Player {} is to move, and this view does not show what they hold",
                         table.to_move + 1));
  }
}

Game from_record(const std::string& text, const Node& record, std::optional<int> before) {
  const bool has_dealer = record.given("seed") || record.given("key");
  const std::uint32_t flags = has_dealer ? 0 : CARDGOLF_MANUAL_CHANCE;
  if (!before) return load_game(text, flags, "");
  const auto moves = std::ssize(record.at("moves").array());
  if (*before < 0 || *before > moves) {
    throw Failure(format("--before is from 0 to {}, the number of moves", moves));
  }
  return load_game_at(text, *before, flags);
}

Game from_text(const std::string& text, std::optional<int> before) {
  const json::Value parsed = json::parse(text);
  const Node root(parsed);
  if (root.find("moves")) return from_record(text, root, before);
  if (before) throw Failure("--before needs a record, and this has no moves");
  Game game = game_at(text);
  require_the_movers_cards(root, game.get());
  return game;
}

Game position(const Flags& flags, const CLI::App& command) {
  if (!flags.file) {
    if (flags.before) throw Failure("--before needs a record; give its FILE");
    return flags.position.game(command, flags.rules);
  }
  for (const CLI::Option* option : command.parse_order()) {
    if (option->get_group() == command.get_option("FILE")->get_group()) continue;
    throw Failure(
        format("{} is taken for a record or a view, which has its own rules and position; leave "
               "out either it or {}",
               shown_path(*flags.file), option->get_name()));
  }
  const std::string text = read_file(*flags.file);
  try {
    return from_text(text, flags.before);
  } catch (const Failure& failure) {
    throw Failure(format("{}: {}", shown_path(*flags.file), failure.what()), failure.code());
  } catch (const Error& error) {
    throw Failure(format("{}: {}", shown_path(*flags.file), error.what()));
  }
}

int mover(const cardgolf_game* game) {
  const int seat = check(cardgolf_game_to_move(game));
  if (seat >= 0) return seat;
  throw Failure(format("{}, so nobody is to move; --before N goes back in a record",
                       seat == CARDGOLF_OVER ? "the game is over" : "a card must be named next"));
}

/// The spots that some move may land on, nearest the hole first. The grid games have none.
std::vector<int> landing_spots(const cardgolf_rules_info& info, const Ranking& ranking) {
  if (info.game != CARDGOLF_GAME_GOLF_GO) return {};
  std::vector<int> spots{CARDGOLF_LIE_HOLED};
  spots.insert(spots.end(), std::rbegin(info.lie_order), std::rend(info.lie_order));
  std::erase_if(spots, [&](int spot) {
    return std::ranges::none_of(ranking, [&](const auto& move) { return move.landings[spot] > 0; });
  });
  return spots;
}

std::string as_json(const cardgolf_rules* rules, int seat, const Ranking& ranking) {
  const std::vector<int> spots = landing_spots(describe(rules), ranking);
  json::Writer out;
  const auto write_move = [&](const Advice& advice) {
    out.key("move").word(move_text(rules, advice.move));
    out.key("strokes").raw(format("{}", advice.strokes));
    out.key("loss").raw(format("{}", advice.loss));
    out.key("win").raw(format("{}", advice.win));
    write_reasons(out.key("reasons"), advice.reasons);
    if (spots.empty()) return;
    out.key("landings").object([&] {
      for (const int spot : spots) {
        out.key(cardgolf_name(CARDGOLF_NAMES_LIE, spot)).raw(format("{}", advice.landings[spot]));
      }
    });
  };
  out.object([&] {
    out.key("seat").number(seat);
    if (!spots.empty()) {
      const json::Value set = cards::set_of(rules);
      out.key("card_set").text(Node(set).at("name").text());
    }
    out.key("moves").array(ranking,
                           [&](const auto& advice) { out.object([&] { write_move(advice); }); });
  });
  return out.finish() + '\n';
}

std::string cards_in_use(const cardgolf_rules* rules, const cardgolf_game* game, int seat) {
  const auto table = filled<cardgolf_golf_go_view>(cardgolf_game_golf_go_view, game, seat);
  Cells names;
  for (int category = 0; category < std::ssize(table.outcomes); ++category) {
    names.push_back(format("{} {}", cardgolf_name(CARDGOLF_NAMES_CATEGORY, category),
                           cardgolf_name(CARDGOLF_NAMES_DIFFICULTY, table.outcomes[category])));
  }
  return format("Outcomes: {}\n{}", join(names), cards::title(cards::set_of(rules)));
}

std::string table_of(const cardgolf_rules* rules, const Ranking& ranking) {
  const cardgolf_rules_info info = describe(rules);
  const std::vector<int> spots = landing_spots(info, ranking);
  std::vector<Cells> rows{{"move", "win", "strokes", "loss"}};
  for (const int spot : spots) rows[0].emplace_back(cardgolf_name(CARDGOLF_NAMES_LIE, spot));
  const std::string sides = "<" + std::string(rows[0].size() - 1, '>');
  rows[0].emplace_back("why");
  for (const Advice& advice : ranking) {
    Cells row{move_text(rules, advice.move), info.players == 1 ? "-" : percent(advice.win),
              format("{:.2f}", advice.strokes),
              rows.size() == 1 ? "best" : format("{:.2f}", advice.loss)};
    for (const int spot : spots) {
      const double chance = advice.landings[spot];
      row.push_back(chance > 0 ? format("{:.0f}%", 100 * chance) : "-");
    }
    row.push_back(in_words(advice.reasons));
    rows.push_back(row);
  }
  return in_columns(rows, sides);
}

std::string as_text(const cardgolf_rules* rules, const cardgolf_game* game, int seat,
                    const Ranking& ranking) {
  const bool golf_go = describe(rules).game == CARDGOLF_GAME_GOLF_GO;
  return format(R"({}
{}
{}
win: the chance of winning the match. strokes: expected on this hole in all.
loss: strokes behind the best move{}.
)",
                text_of(cardgolf_game_view_text, game, seat),
                golf_go ? cards_in_use(rules, game, seat) : "", table_of(rules, ranking),
                golf_go ? "" : ", counting the rivals' scores");
}

void run(const Flags& flags, const CLI::App& command) {
  const Game game = position(flags, command);
  const int seat = mover(game.get());
  const auto rules = make<cardgolf_rules>(cardgolf_game_rules, game.get());
  const auto adviser = Strength().make_bot(rules.get(), 0);
  const Ranking ranking = ranked_moves(adviser.get(), game.get(), advice_level(flags.level));
  std::cout << (flags.json ? as_json(rules.get(), seat, ranking)
                           : as_text(rules.get(), game.get(), seat, ranking));
}

}  // namespace

void add_command(CLI::App& program) {
  CLI::App& command = *program.add_subcommand("advise", "Rank every legal move of a position");
  const auto flags = std::make_shared<Flags>();
  add_value(command, "FILE", flags->file, "A record or a view; - reads standard input");
  add_value(command, "--before", flags->before,
            "Go back to just before this move of the record, counted from 0");
  add_value(command, "--level", flags->level,
            "Who advises: expert (default), or the slower master");
  command.add_flag("--json", flags->json, "Print JSON");
  flags->position.add_to(command);
  flags->rules.add_to(command);
  command.footer(R"(Examples:
  cardgolf advise saved.json --level master
  cardgolf advise --grid "4 ? ? 10 / 4 ? ? ?" --rival "? 2 ? ? / ? ? 9 ?" --top 5
  cardgolf advise --lie SF --par 4 --strokes 1 --grades "1 4 4" --hand hawkeye
  cardgolf advise --lie LP --par 4 --strokes 2 --hole 9 --totals "1 0" --rival "H 4")");
  command.callback([flags, &command] { run(*flags, command); });
}

}  // namespace cardgolf::cli::advise
