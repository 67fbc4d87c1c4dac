#include "support.hpp"

#include <fstream>
#include <sstream>

#include "cardgolf/random.hpp"
#include "json/writer.hpp"

namespace api {
namespace {

template <class Items>
void append_bytes(std::string& bytes, const Items& items) {
  bytes.append(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(items[0]));
}

}  // namespace

int32_t value_of(int32_t names, std::string_view name) {
  for (int32_t value = 0; *cardgolf_name(names, value) != '\0'; ++value) {
    if (name == cardgolf_name(names, value)) return value;
  }
  throw std::runtime_error(format("no such name: {}", name));
}

std::string read_file(const std::string& path) {
  const std::ifstream file(CARDGOLF_SOURCE_DIR "/" + path, std::ios::binary);
  std::ostringstream content;
  if (!(content << file.rdbuf())) throw std::runtime_error("cannot read " + path);
  return content.str();
}

std::vector<std::string> split(const std::string& text, char separator) {
  std::istringstream stream(text);
  std::vector<std::string> pieces;
  for (std::string piece; std::getline(stream, piece, separator);) pieces.push_back(piece);
  return pieces;
}

std::vector<std::string> read_lines(const std::string& path) {
  return split(read_file(path), '\n');
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
  if (!contains(text, old)) throw std::runtime_error(format("there is no {} to replace", old));
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size())) {
    text.replace(at, old.size(), with);
  }
  return text;
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string result;
  result.reserve(text.size() * times);
  while (times-- > 0) result += text;
  return result;
}

Ids numbers(const json::Node& node, int32_t names) {
  if (node.is_null()) return {CARDGOLF_NONE};
  if (node.is<bool>()) return {node.boolean()};
  if (node.is<std::int64_t>()) return {node.integer(INT32_MIN, INT32_MAX)};
  if (node.is<std::string>()) return {value_of(names, node.text())};
  Ids all;
  const auto add = [&](const json::Value& part) {
    for (const int32_t number : numbers(json::Node(part), names)) all.push_back(number);
  };
  if (node.is<json::Array>()) {
    for (const json::Value& item : node.array()) add(item);
  } else {
    for (const json::Member& item : node.object()) add(item.value);
  }
  return all;
}

std::string member(std::string_view object, std::string_view key) {
  const json::Value parsed = json::parse(object);
  return json::to_text(json::Node(parsed).at(key).value());
}

int32_t try_action(cardgolf_game* game, Action action) {
  if (action.seat == none) return cardgolf_game_apply(game, action.move);
  if (action.move == none) return cardgolf_game_retire(game, action.seat);
  return cardgolf_game_apply_as(game, action.seat, action.move);
}

std::vector<Action> actions(const cardgolf_game* game) {
  const json::Value record = json::parse(save(game));
  const Ids ids = moves(game);
  auto id = ids.begin();
  std::vector<Action> all;
  for (const json::Node& entry : json::Node(record).at("moves").items(0, INT32_MAX)) {
    if (entry.is<std::string>()) {
      all.push_back({*id++});
    } else if (const auto seat = entry.find("retire")) {
      all.push_back({none, seat->integer(0, 5)});
    } else {
      all.push_back({*id++, entry.at("seat").integer(0, 5)});
    }
  }
  return all;
}

int32_t move_id(const cardgolf_game* game, std::string_view move) {
  return check(cardgolf_rules_parse_move(rules_of(game), move.data(), length(move)));
}

void play(cardgolf_game* game, std::initializer_list<std::string_view> moves) {
  for (const std::string_view move : moves) {
    check(cardgolf_game_apply(game, move_id(game, move)), std::string(move));
  }
}

GameKey key_from(uint64_t seed) {
  cardgolf::Random random(seed);
  GameKey key{};
  for (uint8_t& byte : key) byte = static_cast<uint8_t>(random.below(256));
  return key;
}

std::string all_views(const cardgolf_game* game, int32_t viewer) {
  std::string bytes = view_json(game, viewer) + text(cardgolf_game_view_text, game, viewer) +
                      std::to_string(hash(game, viewer));
  append_bytes(bytes, fields(view(game, viewer)));
  append_bytes(bytes, is_golf_go(game) ? fields(golf_go_view(game, viewer))
                                       : fields(grid_view(game, viewer)));
  if (viewer >= 0) append_bytes(bytes, list<int16_t>(cardgolf_game_observation, game, viewer));
  return bytes;
}

std::string future(const cardgolf_game* game) {
  const Game copy = clone(game, cardgolf_game_flags(game) | no_history);
  check(cardgolf_game_playout(copy, CARDGOLF_UNTIL_GAME_END, 1));
  return view_json(copy);
}

}  // namespace api
