# A toolchain for WebAssembly that borrows this machine's header-only libraries.

find_program(EM_CONFIG em-config REQUIRED)
execute_process(COMMAND "${EM_CONFIG}" EMSCRIPTEN_ROOT
  OUTPUT_VARIABLE emscripten_root OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
include("${emscripten_root}/cmake/Modules/Platform/Emscripten.cmake")

# The browser's own exceptions make a smaller and quicker program than Emscripten's imitation.
set(CMAKE_CXX_FLAGS_INIT -fwasm-exceptions)
# Debian's Emscripten finds its JavaScript tools there, which only Debian's own Node.js knows.
set(CMAKE_CXX_LINKER_LAUNCHER env NODE_PATH=/usr/share/nodejs)
