-- Plays seeded games over the C ABI through LuaJIT's FFI. It takes the path of cardgolf.h, reads
-- lines of tests/golden/games.tsv from stdin, and prints each game's record.
local ffi = require("ffi")

-- The FFI reads the header itself, once what is meant for the preprocessor is gone.
local path = assert(arg[1], "usage: golden.lua path/to/cardgolf.h")
local header = assert(io.open(path)):read("*a")
ffi.cdef((header
  :gsub("#ifdef __cplusplus.-#endif", "")
  :gsub("\n#[^\n]*", "")
  :gsub("CARDGOLF_API", "")))
ffi.cdef("unsigned long long strtoull(const char* text, char** rest, int base);")
local lib = ffi.load("cardgolf")

local function check(result)
  if result <= lib.CARDGOLF_INVALID_ARGUMENT then
    error(ffi.string(lib.cardgolf_status_name(result)), 2)
  end
  return result
end

local function new_game(options, seed)
  local rules, message = ffi.new("cardgolf_rules*[1]"), ffi.new("char[256]")
  local status = lib.cardgolf_rules_new(options, #options, rules, message, ffi.sizeof(message))
  assert(status == lib.CARDGOLF_OK, ffi.string(message))
  local game = ffi.new("cardgolf_game*[1]")
  status = lib.cardgolf_game_new(rules[0], seed, 0, game)
  lib.cardgolf_rules_free(rules[0]) -- A game keeps its rules alive.
  check(status)
  return ffi.gc(game[0], lib.cardgolf_game_free)
end

local function play(seed, stall, options)
  local game = new_game(options, seed)
  local legal, x = ffi.new("int32_t[?]", lib.CARDGOLF_MAX_MOVES), 1
  while check(lib.cardgolf_game_to_move(game)) ~= lib.CARDGOLF_OVER do
    local count = check(lib.cardgolf_game_legal_moves(game, legal, lib.CARDGOLF_MAX_MOVES))
    x = (75 * x + 74) % 65537
    check(lib.cardgolf_game_apply(game, legal[stall > 0 and count - 1 or x % count]))
    stall = stall - 1
  end
  -- Text takes two calls: one for its length, and one with room for that and the NUL.
  local capacity = check(lib.cardgolf_game_save(game, nil, 0)) + 1
  local record = ffi.new("char[?]", capacity)
  return ffi.string(record, check(lib.cardgolf_game_save(game, record, capacity)))
end

for line in io.lines() do
  local seed, stall, options = line:match("^(%d+)\t(%d+)\t(.*)$")
  assert(seed, "expected a seed, a number and rules, apart by tabs")
  -- A Lua number would round a seed above 2^53.
  print(play(ffi.C.strtoull(seed, nil, 10), tonumber(stall), options))
end
