# The library:
#   umber          libumber.a, also known as umber::umber
#   umber_shared   libumber.so
#   umber_objects  the same code with its internal functions in reach, for tests and fuzzers

include(CheckIPOSupported)
include(third_party/spirv-headers.cmake)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS src/cli/*.c)
list(REMOVE_ITEM library_sources ${command_sources})

# Each text writer is optional, and the layer that they share goes with the last of them.
set(library_definitions "")
foreach(language MSL HLSL GLSL)
  string(TOLOWER ${language} folder)
  if(UMBER_WRITE_${language} AND EXISTS ${PROJECT_SOURCE_DIR}/src/writer/${folder}/${folder}.h)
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

# What a user of any form of the library needs.
function(umber_set_usage target)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  if(UNIX)
    target_link_libraries(${target} PUBLIC m)
  endif()
endfunction()

function(umber_compile_library target type)
  add_library(${target} ${type} ${library_sources})
  umber_set_usage(${target})
  target_include_directories(${target} PRIVATE src)
  target_include_directories(${target} SYSTEM PRIVATE ${SPIRV_HEADERS_INCLUDE_DIR})
  set_target_properties(${target} PROPERTIES C_VISIBILITY_PRESET hidden
                                             POSITION_INDEPENDENT_CODE ON)
endfunction()

# Links umber_objects into the one object file `output`, in which only the public functions are
# global. Internal functions have plain names, which would otherwise clash with the host's.
# Link-time optimisation happens here, so the host gets its benefit with any compiler and flags.
function(umber_seal_objects output)
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
  if(CMAKE_C_COMPILER_TARGET)
    list(APPEND flags --target=${CMAKE_C_COMPILER_TARGET})
  endif()
  # The run time of a profiler or a sanitizer belongs in the host's program, not in the object.
  list(FILTER flags EXCLUDE REGEX "^--?coverage$|^-f(cs-)?profile-(arcs|(instr-)?generate)")
  if(CMAKE_C_COMPILER_ID STREQUAL "Clang")
    list(APPEND flags -fno-sanitize=all)
  endif()

  if(UMBER_LTO AND CMAKE_BUILD_TYPE MATCHES "Rel" AND NOT UMBER_SANITIZE)
    check_ipo_supported(RESULT use_lto)
  endif()
  if(use_lto)
    set_target_properties(umber_objects PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
    list(APPEND flags ${CMAKE_C_COMPILE_OPTIONS_IPO})
    if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
      # Optimise as for a shared library, where nothing else can call a hidden function.
      list(APPEND flags -flinker-output=dyn)
    endif()
  endif()

  # Section groups go too: the linker would discard them for the host's, which local names can't use.
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_C_COMPILER} ${flags} -r -nostdlib -o ${output} $<TARGET_OBJECTS:umber_objects>
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden --remove-section=.group ${output}
    DEPENDS umber_objects $<TARGET_OBJECTS:umber_objects>
    COMMENT "Linking the library into one object"
    COMMAND_EXPAND_LISTS VERBATIM)
endfunction()

include(cmake/build-id.cmake)
umber_compile_library(umber_objects OBJECT)
target_compile_definitions(umber_objects PRIVATE UMBER_BUILD_SHARED)
set_target_properties(umber_objects PROPERTIES EXCLUDE_FROM_ALL ON)

if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY AND NOT EMSCRIPTEN
   AND NOT UMBER_BUILD_FUZZERS)
  set(shared_objects ${PROJECT_BINARY_DIR}/umber.o)
  umber_seal_objects(${shared_objects})
  add_library(umber STATIC ${shared_objects})
  umber_set_usage(umber)
  set_target_properties(umber PROPERTIES LINKER_LANGUAGE C)
else()
  set(shared_objects $<TARGET_OBJECTS:umber_objects>)
  umber_compile_library(umber STATIC)
endif()
add_library(umber::umber ALIAS umber)

if(UMBER_BUILD_SHARED_LIBRARY)
  add_library(umber_shared SHARED ${shared_objects})
  add_dependencies(umber_shared umber) # Or a parallel make would seal the objects twice at once.
  umber_set_usage(umber_shared)
  set_target_properties(umber_shared PROPERTIES OUTPUT_NAME umber EXPORT_NAME shared LINKER_LANGUAGE C
                        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  add_library(umber::shared ALIAS umber_shared)
endif()
