// Plays a game in the C++ core, and passes each move through a Qt signal to the same game in the C
// library. It exits with 0 if the two agree.
#include <QCoreApplication>
#include <QObject>

// These come after Qt's headers, so that they meet its macros.
#include <cardgolf.h>

#include <cardgolf/core.hpp>

class Player : public QObject {
  Q_OBJECT

 public:
  /// Plays to the end, and gives the first seat's total.
  int play(const cardgolf::grid::Rules& rules, std::uint64_t seed) {
    cardgolf::Game<cardgolf::grid::State> game(rules, seed);
    cardgolf::Random random(seed);
    while (!game.is_over()) {
      const cardgolf::Move move = random.pick(game.legal_moves());
      if (game.apply(move) == cardgolf::Refusal::none) emit moved(to_int(move));
    }
    return game.state().total(cardgolf::Seat{0});
  }

 signals:
  void moved(int move);
};

class Table : public QObject {
  Q_OBJECT

 public:
  cardgolf_game* game = nullptr;

 public slots:
  void apply(int move) { cardgolf_game_apply(game, move); }
};

int main(int argc, char** argv) {
  const QCoreApplication application(argc, argv);
  constexpr auto core_rules = *cardgolf::grid::Rules::play_nine({.players = 2});
  cardgolf_rules* rules = nullptr;
  cardgolf_rules_new(R"({"game": "play_nine", "players": 2})", -1, &rules, nullptr, 0);
  cardgolf_rules_info info{.size = sizeof info};
  cardgolf_rules_describe(rules, &info);

  Player player;
  Table table;
  cardgolf_game_new(rules, 42, 0, &table.game);
  QObject::connect(&player, &Player::moved, &table, &Table::apply);
  const int expected = player.play(core_rules, 42);
  int32_t total = 0;
  cardgolf_game_total(table.game, 0, &total);
  const bool agree = cardgolf_game_to_move(table.game) == CARDGOLF_OVER && total == expected &&
                     info.slot_count == core_rules.variant().slot_count() && info.rank_count == 14;

  cardgolf_game_free(table.game);
  cardgolf_rules_free(rules);
  return agree ? 0 : 1;
}

#include "table.moc"
