# Compiler flags for every target of this project. They don't reach a project that embeds umber.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

if(MSVC)
  add_compile_options(/utf-8 $<$<C_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
elseif(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
  # CMake's -O3 and GCC's padding of code make the library larger, and no faster.
  add_compile_options($<$<CONFIG:Release>:-O2>
                      "$<$<C_COMPILER_ID:GNU>:-fno-align-jumps;-fno-align-loops;-fno-align-functions>")
  # A fused multiply-add rounds once, so constant evaluation would differ between machines.
  add_compile_options(-ffp-contract=off)
  # So would the x87's wide registers.
  if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(i.86|x86)" AND NOT EMSCRIPTEN)
    add_compile_options(-msse2 -mfpmath=sse)
  endif()
  if(CMAKE_C_SIMULATE_ID STREQUAL "MSVC")
    add_compile_options(-Wno-sign-compare) # Every enum is signed there.
  endif()
  if(UMBER_WERROR)
    add_compile_options(-Werror)
  endif()
endif()
if(WIN32)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS) # They would ask for fopen_s and its like.
endif()

# Unwind tables are a tenth of the library. umber unwinds with longjmp, but a host's backtraces and
# exceptions need them. So only the smallest build, which has no text writer, drops them unasked.
set(has_unwind_tables ${UMBER_UNWIND_TABLES})
if(UMBER_UNWIND_TABLES STREQUAL "" AND (UMBER_WRITE_MSL OR UMBER_WRITE_HLSL OR UMBER_WRITE_GLSL
   OR UMBER_SANITIZE OR NOT CMAKE_BUILD_TYPE MATCHES "^(Release|MinSizeRel)$"))
  set(has_unwind_tables ON)
endif()
set(library_flags "")
if(NOT has_unwind_tables AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  set(library_flags -fno-asynchronous-unwind-tables -fno-unwind-tables)
endif()

if(UMBER_SANITIZE)
  add_compile_options(-fsanitize=${UMBER_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${UMBER_SANITIZE})
endif()
if(UMBER_BUILD_FUZZERS)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()
