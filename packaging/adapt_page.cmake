# Run by the build: writes the manual's PAGE to OUTPUT, for a reader who has no checkout. HEADERS is
# the way from the installed page to the installed headers.

file(READ "${PAGE}" text)

# A contributor does have one.
if(NOT PAGE MATCHES "/contributing\\.md$")
  string(REPLACE "scripts/sim " "cataclysm-sim " text "${text}")
  string(REPLACE "scripts/play " "cataclysm " text "${text}")
endif()

string(REPLACE "](../libcataclysm/include/" "](${HEADERS}/" text "${text}")
# A link into the rest of the source keeps only its words.
set(not_installed "cli-sim|cmake|frontend-gl|libcataclysm|scripts|tests")
string(REGEX REPLACE "\\[([^]]+)\\]\\(\\.\\./(${not_installed})/[^)]*\\)" "\\1" text "${text}")

file(WRITE "${OUTPUT}" "${text}")
