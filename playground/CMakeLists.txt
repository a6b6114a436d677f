# umber as WebAssembly. `run` configures this with Emscripten, and fetches Jansson's source.
cmake_minimum_required(VERSION 3.21)
project(umber_playground C)
add_subdirectory(.. umber)

# Jansson's own build is slow to probe Emscripten, so it gets ready-made configuration headers.
file(GLOB jansson_sources ${JANSSON_DIR}/src/*.c)
add_library(jansson STATIC ${jansson_sources})
target_include_directories(jansson PUBLIC ${JANSSON_DIR}/src ${JANSSON_DIR}/android)
file(CONFIGURE OUTPUT ${JANSSON_DIR}/src/jansson_private_config.h CONTENT "")
target_compile_definitions(jansson PRIVATE HAVE_STDINT_H HAVE_UNISTD_H)

set(cli_sources choices.c json_reader.c memory.c pipeline_json.c reflection_json.c report.c)
list(TRANSFORM cli_sources PREPEND ../src/cli/)
add_executable(compiler bridge.c ${cli_sources})
target_include_directories(compiler PRIVATE ../src)
target_compile_definitions(compiler PRIVATE _GNU_SOURCE)
target_link_libraries(compiler PRIVATE umber jansson)
target_link_options(compiler PRIVATE --no-entry -sMODULARIZE -sEXPORT_NAME=loadUmber
  -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sEXPORTED_FUNCTIONS=_playground_compile,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=UTF8ToString)
