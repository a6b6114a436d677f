# umber as WebAssembly. `run` configures this with Emscripten, and fetches Jansson's source.
cmake_minimum_required(VERSION 3.21)
project(umber_playground C)

set(UMBER_BUILD_JSON ON)
add_subdirectory(.. umber)

add_executable(compiler bridge.c)
target_link_libraries(compiler PRIVATE umber::json third_party::jansson)
target_link_options(compiler PRIVATE --no-entry -sMODULARIZE -sEXPORT_NAME=loadUmber
  -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sEXPORTED_FUNCTIONS=_playground_compile,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=UTF8ToString)

# The page's disassembler imports the grammar of the same SPIRV-Headers.
file(COPY ${SPIRV_HEADERS_PREFIX}/spirv/unified1/ DESTINATION spirv-headers
     FILES_MATCHING PATTERN "*.grammar.json")
