# umber as WebAssembly. `run` configures this with Emscripten, and fetches Jansson's source.
cmake_minimum_required(VERSION 3.21)
project(umber_playground C)
add_subdirectory(.. umber)

include(../third_party/jansson.cmake)

file(GLOB json_sources ../src/json/*.c)
set(cli_sources memory.c paths.c pipeline_json.c reflection_output.c report.c system_posix.c)
list(TRANSFORM cli_sources PREPEND ../src/cli/)
add_executable(compiler bridge.c ${cli_sources} ${json_sources})
target_include_directories(compiler PRIVATE ../src)
target_compile_definitions(compiler PRIVATE _GNU_SOURCE)
target_link_libraries(compiler PRIVATE umber third_party::jansson)
target_link_options(compiler PRIVATE --no-entry -sMODULARIZE -sEXPORT_NAME=loadUmber
  -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sEXPORTED_FUNCTIONS=_playground_compile,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=UTF8ToString)
