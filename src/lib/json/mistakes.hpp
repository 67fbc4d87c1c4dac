// Why a text is not JSON, in words for the person who typed it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "json/rapidjson.hpp"

namespace cardgolf::json {

/// What is wrong at byte `at`, where RapidJSON stopped with `code`.
[[nodiscard]] std::string mistake(rapid::ParseErrorCode code, std::string_view text,
                                  std::size_t at);

/// An error that gives the line and column of byte `at`.
[[nodiscard]] Error syntax_error(std::string_view text, std::size_t at, std::int64_t first_line,
                                 std::string_view problem);

}  // namespace cardgolf::json
