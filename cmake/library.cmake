# The libraries:
#   umber          libumber.a, also known as umber::umber
#   umber_shared   libumber.so, or umber::shared
#   umber_objects  the same code with its internal functions in reach, for tests and fuzzers
#   umber_json, umber_json_shared, umber_json_objects
#                  likewise for libumber-json, as umber::json and umber::json_shared

include(cmake/sealing.cmake)
include(third_party/spirv-headers.cmake)
find_package(Python3 3.9 QUIET COMPONENTS Interpreter) # For the single file.

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS src/cli/*.c)
file(GLOB json_sources CONFIGURE_DEPENDS src/json/*.c)
list(REMOVE_ITEM library_sources ${command_sources} ${json_sources})

# Each text writer is optional, and the layer that they share goes with the last of them.
set(library_definitions "")
foreach(language MSL HLSL GLSL)
  string(TOLOWER ${language} folder)
  if(UMBER_WRITE_${language})
    list(APPEND library_definitions UMBER_WRITE_${language})
  else()
    list(FILTER library_sources EXCLUDE REGEX "/src/writer/${folder}/[^/]*$")
  endif()
endforeach()
if(NOT UMBER_WRITE_MSL AND NOT UMBER_WRITE_HLSL AND NOT UMBER_WRITE_GLSL)
  list(FILTER library_sources EXCLUDE REGEX "/src/writer/text/[^/]*$")
endif()
if(UMBER_BUILD_TESTS OR UMBER_BUILD_FUZZERS)
  list(APPEND library_definitions UMBER_VERIFY_IR)
endif()
set_property(SOURCE src/api/generate.c APPEND PROPERTY COMPILE_DEFINITIONS ${library_definitions})

# A usual compile spends nearly all its time in these. A release makes the rest small, not fast.
set(busy_parts
    "base/(arena|array|context|map|names|number|number_text|sort|sources|text)"
    "syntax/(ast|encoding|lexer|literal|parser|scopes|tokens)"
    "syntax/parse_(attribute|expression|statement)"
    "resolver/(access|assignment|call|declaration|expression|operands|order|resolver|statement)"
    "resolver/(type_expression|types|usage|values)"
    "resolver/builtin/(constructors|fold|functions|match|operators)"
    "resolver/check/(attributes|stage_io|variables)"
    "resolver/uniformity/(expression|graph|search|statement|variables)"
    "transform/(clone_pieces|pieces|shader)"
    "ir/ir"
    "lower/(constants|constructors|emit|expression|instances|integers|lower|memory|operators)"
    "lower/(place|range|stage_values|statement|variables)"
    "writer/spirv/(constants|control|function|memory|operations|spirv|types|variables|words)"
    "writer/(text|msl|hlsl|glsl)/[a-z_]*"
    "api/(call|descriptions)")
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  set(other_sources ${library_sources})
  foreach(part IN LISTS busy_parts)
    list(FILTER other_sources EXCLUDE REGEX "/src/${part}\\.c$")
  endforeach()
  set_property(SOURCE ${other_sources} APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-Os>)
endif()

# The text writers are many small functions that call each other, and gain from more inlining.
set(text_sources ${library_sources})
list(FILTER text_sources INCLUDE REGEX "/src/writer/text/[^/]*$")
set_property(SOURCE ${text_sources} APPEND PROPERTY COMPILE_OPTIONS
             $<$<AND:$<CONFIG:Release>,$<C_COMPILER_ID:GNU>>:--param=max-inline-insns-auto=40>)

include(cmake/build-id.cmake)

# What a user of any form of a library needs.
function(umber_set_usage target)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  if(UNIX)
    target_link_libraries(${target} PUBLIC m)
  endif()
endfunction()

function(umber_compile_library target type)
  add_library(${target} ${type} ${ARGN})
  umber_set_usage(${target})
  target_compile_options(${target} PRIVATE ${library_flags})
  target_include_directories(${target} PRIVATE src)
  target_include_directories(${target} SYSTEM PRIVATE ${SPIRV_HEADERS_INCLUDE_DIR})
  set_target_properties(${target} PROPERTIES C_VISIBILITY_PRESET hidden
                                             POSITION_INDEPENDENT_CODE ON)
endfunction()

# Makes the targets NAME, NAME_objects and NAME_shared, whose files are named FILE. It also writes
# FILE.c, the library as one file, when the target NAME_single_file is built.
function(umber_add_library name file)
  cmake_parse_arguments(PARSE_ARGV 2 ARG "" "" "SOURCES;DEFINITIONS")
  umber_compile_library(${name}_objects OBJECT ${ARG_SOURCES})
  target_compile_definitions(${name}_objects PRIVATE UMBER_BUILD_SHARED)
  set_target_properties(${name}_objects PROPERTIES EXCLUDE_FROM_ALL ON)
  set(objects $<TARGET_OBJECTS:${name}_objects>)

  set(single_file ${PROJECT_BINARY_DIR}/single-file/${file}.c)
  if(Python3_FOUND)
    umber_join_sources(${single_file} SOURCES ${ARG_SOURCES} DEFINITIONS ${ARG_DEFINITIONS})
    add_custom_target(${name}_single_file DEPENDS ${single_file})
  endif()

  if(UMBER_BUILD_FUZZERS OR EMSCRIPTEN)
    umber_compile_library(${name} STATIC ${ARG_SOURCES})
  elseif(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY)
    set(objects ${PROJECT_BINARY_DIR}/${file}.o)
    umber_seal_objects(${objects} ${name}_objects)
    add_library(${name} STATIC ${objects})
    umber_set_usage(${name})
  elseif(Python3_FOUND)
    umber_compile_library(${name} STATIC ${single_file})
    add_dependencies(${name} ${name}_single_file)
  else()
    message(FATAL_ERROR "On this platform, building umber needs Python 3.9 or later")
  endif()
  set_target_properties(${name} PROPERTIES OUTPUT_NAME ${file} LINKER_LANGUAGE C)
  if(NOT UMBER_BUILD_SHARED_LIBRARY)
    return()
  endif()

  add_library(${name}_shared SHARED ${objects})
  add_dependencies(${name}_shared ${name}) # Or a parallel make would seal the objects twice at once.
  umber_set_usage(${name}_shared)
  set_target_properties(${name}_shared PROPERTIES OUTPUT_NAME ${file} LINKER_LANGUAGE C
                        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  # With the MSVC ABI, an import library and a static one both end in .lib.
  if(CMAKE_IMPORT_LIBRARY_SUFFIX STREQUAL CMAKE_STATIC_LIBRARY_SUFFIX)
    set_target_properties(${name}_shared PROPERTIES ARCHIVE_OUTPUT_NAME ${file}-shared)
  endif()
endfunction()

function(umber_export_as target name)
  if(TARGET ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    add_library(umber::${name} ALIAS ${target})
  endif()
endfunction()

umber_add_library(umber umber SOURCES ${library_sources} DEFINITIONS ${library_definitions})
umber_export_as(umber umber)
umber_export_as(umber_shared shared)

if(UMBER_BUILD_JSON)
  include(third_party/jansson.cmake)
  umber_add_library(umber_json umber-json SOURCES ${json_sources})
  target_link_libraries(umber_json_objects PRIVATE third_party::jansson)
  target_link_libraries(umber_json PUBLIC umber
                        PRIVATE $<BUILD_INTERFACE:third_party::jansson> $<INSTALL_INTERFACE:jansson>)
  if(TARGET umber_json_shared)
    target_link_libraries(umber_json_shared PUBLIC umber_shared PRIVATE third_party::jansson)
  endif()
  umber_export_as(umber_json json)
  umber_export_as(umber_json_shared json_shared)
endif()
