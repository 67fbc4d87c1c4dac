#include "json/mistakes.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/words.hpp"
#include "json/strings.hpp"

namespace cardgolf::json {
namespace {

std::string_view what_went_wrong(rapid::ParseErrorCode code) {
  switch (code) {
    case rapid::kParseErrorDocumentRootNotSingular:
      return "expected end of input";
    case rapid::kParseErrorObjectMissName:
      return "expected a key in double quotes";
    case rapid::kParseErrorObjectMissColon:
      return "expected a colon after the key";
    case rapid::kParseErrorObjectMissCommaOrCurlyBracket:
      return "expected a comma or }";
    case rapid::kParseErrorArrayMissCommaOrSquareBracket:
      return "expected a comma or ]";
    case rapid::kParseErrorStringMissQuotationMark:
      return "expected a closing double quote";
    case rapid::kParseErrorNumberMissFraction:
    case rapid::kParseErrorNumberMissExponent:
      return "expected a digit";
    case rapid::kParseErrorUnspecificSyntaxError:
      return "expected a comment, // or /* closed by */";
    case rapid::kParseErrorStringUnicodeEscapeInvalidHex:
    case rapid::kParseErrorStringUnicodeSurrogateInvalid:
    case rapid::kParseErrorStringEscapeInvalid:
    case rapid::kParseErrorStringInvalidEncoding:
      return "a string has a bad escape, a line break or a control character";
    default:
      return "expected a value";
  }
}

/// What people most often do wrong, if that is what stands between `before` and `here`.
std::string_view likely_cure(rapid::ParseErrorCode code, std::string_view before,
                             std::string_view here) {
  if (here.starts_with("\xE2\x80\x9C") || here.starts_with("\xE2\x80\x9D") ||
      here.starts_with('\'')) {
    return "; write straight double quotes, as in \"game\"";
  }
  if (here.starts_with("\xC2\xA0")) return "; write an ordinary space for the no-break space";
  if (here.starts_with("\xE2\x88\x92")) return "; write a hyphen for the minus sign";
  if ((here.starts_with('}') || here.starts_with(']')) && trimmed(before).ends_with(',')) {
    return "; remove the comma before the closing bracket";
  }
  if (here.starts_with('{') && code == rapid::kParseErrorDocumentRootNotSingular) {
    return "; there are several records or objects, so give only one";
  }
  return "";
}

}  // namespace

std::string mistake(rapid::ParseErrorCode code, std::string_view text, std::size_t at) {
  // Our handler stops the parser for this reason alone.
  if (code == rapid::kParseErrorTermination) return "the string that ends here is not UTF-8";
  const std::string_view here = text.substr(std::min(at, text.size()));
  const std::string word = quote(here.substr(0, here.find_first_of(",]} \t\r\n", 1)));
  if (code == rapid::kParseErrorNumberTooBig) return "number overflow parsing " + word;
  if (here.empty()) return format("unexpected end of input; {}", what_went_wrong(code));
  return format("{}, found {}{}", what_went_wrong(code), word,
                likely_cure(code, text.substr(0, at), here));
}

Error syntax_error(std::string_view text, std::size_t at, std::int64_t first_line,
                   std::string_view problem) {
  const std::string_view before = text.substr(0, at);
  const std::size_t line_start = before.rfind('\n') + 1;
  return {Status::bad_input, format("not valid JSON at line {}, column {}: {}",
                                    first_line + std::ranges::count(before, '\n'),
                                    before.size() - line_start + 1, problem)};
}

}  // namespace cardgolf::json
