# The licences of what is compiled into the programs, as the system's packages give them. Where
# there is no Debian package, -DCATACLYSM_LICENCE_<name>=FILE names the text.

# Sets <result> to pairs: a name, and a pattern for its text under /usr/share.
function(cataclysm_licence_sources result)
  set(sources
    apache-2.0    common-licenses/Apache-2.0
    boost         doc/libboost1.*-dev/copyright
    cc0-1.0       common-licenses/CC0-1.0
    fmt           doc/libfmt-dev/copyright
    highway       doc/libhwy-dev/copyright
    nlohmann-json doc/nlohmann-json3-dev/copyright)
  if(CATACLYSM_CLIENT)
    list(APPEND sources
      eb-garamond doc/fonts-ebgaramond/copyright
      glm         doc/libglm-dev/copyright
      inter       doc/fonts-inter/copyright
      stb         doc/libstb-dev/copyright)
  endif()
  if(EMSCRIPTEN)
    list(APPEND sources emscripten doc/emscripten/copyright)
  elseif(CATACLYSM_CLIENT)
    list(APPEND sources glad doc/python3-glad/copyright)
  endif()
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Debian's file on Boost spends two megabytes on who wrote which header. This keeps the licence.
function(cataclysm_keep_boost_licence variable)
  if("${${variable}}" MATCHES "\nLicense: BSL-1.0\n( Boost Software License[^\n]*\n( [^\n]*\n)+)")
    string(REPLACE "\n .\n" "\n\n" licence "${CMAKE_MATCH_1}")
    set(${variable} "${licence}" PARENT_SCOPE)
  endif()
endfunction()

# cataclysm_gather_licences(<files> <complaint> <folder>) writes each as <folder>/<name>.txt and
# lists them. <complaint> is empty unless some were not found.
function(cataclysm_gather_licences files complaint folder)
  cataclysm_licence_sources(sources)
  set(written "")
  set(missing "")
  while(sources)
    list(POP_FRONT sources name pattern)
    file(GLOB found "/usr/share/${pattern}")
    list(PREPEND found ${CATACLYSM_LICENCE_${name}})
    if(NOT found)
      string(APPEND missing
        "No licence is at /usr/share/${pattern}. Name it with -DCATACLYSM_LICENCE_${name}=FILE.\n")
      continue()
    endif()
    list(GET found 0 source)
    file(READ "${source}" text)
    if(name STREQUAL "boost")
      cataclysm_keep_boost_licence(text)
    endif()
    file(CONFIGURE OUTPUT "${folder}/${name}.txt" CONTENT "@text@" @ONLY)
    list(APPEND written "${folder}/${name}.txt")
  endwhile()
  set(${files} "${written}" PARENT_SCOPE)
  set(${complaint} "${missing}" PARENT_SCOPE)
endfunction()
