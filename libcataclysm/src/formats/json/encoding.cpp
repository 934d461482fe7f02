#include "formats/json/encoding.hpp"

#include <cstddef>
#include <iterator>
#include <optional>

#include <boost/locale/utf.hpp>

namespace cataclysm::json {
namespace {

namespace utf = boost::locale::utf;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr utf::code_point replacement_character = 0xFFFD;

enum class ByteOrder : bool { little_endian, big_endian };

bool is_invalid(utf::code_point code) {
  return code == utf::illegal || code == utf::incomplete;
}

void append(std::string& text, utf::code_point code) {
  utf::utf_traits<char>::encode(code, std::back_inserter(text));
}

// With no mark, UTF-16 still shows in the zero half of JSON's first character, which is ASCII.
std::optional<ByteOrder> utf16_order(std::string_view bytes) {
  if (bytes.size() < 2) {
    return std::nullopt;
  }
  if (bytes.starts_with("\xFF\xFE") || (bytes[0] != '\0' && bytes[1] == '\0')) {
    return ByteOrder::little_endian;
  }
  if (bytes.starts_with("\xFE\xFF") || (bytes[0] == '\0' && bytes[1] != '\0')) {
    return ByteOrder::big_endian;
  }
  return std::nullopt;
}

std::string from_utf16(std::string_view bytes, ByteOrder order) {
  const std::size_t high = order == ByteOrder::big_endian ? 0 : 1;
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    units += static_cast<char16_t>(static_cast<unsigned char>(bytes[at + high]) << 8U |
                                   static_cast<unsigned char>(bytes[at + 1 - high]));
  }
  std::string text;
  for (auto next = units.cbegin(); next != units.cend();) {
    const utf::code_point code = utf::utf_traits<char16_t>::decode(next, units.cend());
    append(text, is_invalid(code) ? replacement_character : code);
  }
  return text;
}

bool is_utf8(std::string_view bytes) {
  const char* const end = bytes.data() + bytes.size();
  for (const char* next = bytes.data(); next != end;) {
    if (is_invalid(utf::utf_traits<char>::decode(next, end))) {
      return false;
    }
  }
  return true;
}

std::string from_latin1(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes) {
    append(text, static_cast<unsigned char>(byte));
  }
  return text;
}

std::string to_utf8(std::string_view bytes) {
  if (const std::optional<ByteOrder> order = utf16_order(bytes)) {
    return from_utf16(bytes, *order);
  }
  return is_utf8(bytes) ? std::string(bytes) : from_latin1(bytes);
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  const std::string utf8 = to_utf8(bytes);
  std::string_view rest = utf8;
  while (rest.starts_with(utf8_mark)) {
    rest.remove_prefix(utf8_mark.size());
  }

  std::string text;
  text.reserve(rest.size());
  char previous = '\0';
  for (const char c : rest) {
    if (c != '\n' || previous != '\r') {
      text += c == '\r' ? '\n' : c;
    }
    previous = c;
  }
  return text;
}

}  // namespace cataclysm::json
