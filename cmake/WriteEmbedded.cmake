# Run by cataclysm_embed: writes OUTPUT, a C++ source in which FUNCTION returns FILES.

string(REGEX MATCH "^(.*)::([^:]+)$" unused "${FUNCTION}")
set(namespace "${CMAKE_MATCH_1}")
set(function "${CMAKE_MATCH_2}")

set(entries "")
foreach(path IN LISTS FILES)
  cmake_path(GET path FILENAME name)
  file(SIZE "${path}" size)
  file(READ "${path}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "      {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"cataclysm/embedded.hpp\"

namespace ${namespace} {

std::span<const EmbeddedFile> ${function}() {
  static constexpr EmbeddedFile files[] = {
${entries}  };
  return files;
}

}
")
