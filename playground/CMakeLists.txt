# umber as WebAssembly. `run` configures this with Emscripten, and fetches Jansson's source.
cmake_minimum_required(VERSION 3.21)
project(umber_playground C)

set(UMBER_BUILD_JSON ON)
add_subdirectory(.. umber EXCLUDE_FROM_ALL)

# Emscripten is slow to start for each file, so it gets each library as one.
set(joined umber.c umber-json.c)
list(TRANSFORM joined PREPEND ${CMAKE_CURRENT_BINARY_DIR}/umber/single-file/)
set_source_files_properties(${joined} PROPERTIES GENERATED ON)
add_executable(compiler bridge.c ${joined})
add_dependencies(compiler umber_single_file umber_json_single_file)

target_include_directories(compiler PRIVATE ../include)
target_link_libraries(compiler PRIVATE third_party::jansson)
target_link_options(compiler PRIVATE --no-entry -sMODULARIZE -sEXPORT_NAME=loadUmber
  -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sEXPORTED_FUNCTIONS=_playground_compile,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=UTF8ToString)

# The page's disassembler imports the grammar of the same SPIRV-Headers.
file(COPY ${SPIRV_HEADERS_PREFIX}/spirv/unified1/ DESTINATION spirv-headers
     FILES_MATCHING PATTERN "*.grammar.json")
