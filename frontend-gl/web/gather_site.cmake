# Run by the build: fills the folder SITE with the PROGRAM, the PAGE, the PICTURES and the LICENCES,
# and lists in manifest.json what the loading bar waits for.

cmake_path(REPLACE_EXTENSION PROGRAM wasm OUTPUT_VARIABLE binary)

file(REMOVE_RECURSE "${SITE}")
file(COPY "${PROGRAM}" "${binary}" DESTINATION "${SITE}" NO_SOURCE_PERMISSIONS)

# The page's parts lie in a folder that is named after them, so no cache mixes two releases'.
set(hashes "")
foreach(part IN LISTS PAGE)
  file(SHA1 "${part}" hash)
  string(APPEND hashes "${hash}")
endforeach()
string(SHA1 hash "${hashes}")
string(SUBSTRING "${hash}" 0 12 page_version)
set(parts "page-${page_version}")
file(COPY ${PAGE} DESTINATION "${SITE}/${parts}" NO_SOURCE_PERMISSIONS)
file(READ "${SITE}/${parts}/index.html" index)
file(REMOVE "${SITE}/${parts}/index.html")
string(REGEX REPLACE "(href|src)=\"([a-z_]+\\.[a-z]+)\"" "\\1=\"${parts}/\\2\"" index "${index}")
file(WRITE "${SITE}/index.html" "${index}")

file(COPY ${PICTURES} DESTINATION "${SITE}/art" NO_SOURCE_PERMISSIONS)
file(COPY ${LICENCES} DESTINATION "${SITE}/licences" NO_SOURCE_PERMISSIONS)

function(describe result path)
  file(SIZE "${SITE}/${path}" bytes)
  file(SHA1 "${SITE}/${path}" hash)
  string(SUBSTRING "${hash}" 0 12 version)
  set(${result} "{\"path\": \"${path}\", \"bytes\": ${bytes}, \"version\": \"${version}\"}"
      PARENT_SCOPE)
endfunction()

describe(script cataclysm.js)
describe(program cataclysm.wasm)
file(GLOB paths RELATIVE "${SITE}" "${SITE}/art/*")
foreach(path IN LISTS paths)
  describe(picture "${path}")
  list(APPEND listed "${picture}")
endforeach()
list(JOIN listed ",\n    " listed)

file(WRITE "${SITE}/manifest.json" "{
  \"script\": ${script},
  \"program\": ${program},
  \"pictures\": [
    ${listed}
  ]
}
")
