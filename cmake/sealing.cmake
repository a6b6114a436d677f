# Two ways to make a static library in which only the public functions are global. Internal
# functions have plain names, which would otherwise clash with the host's.

include(CheckIPOSupported)

# For ELF: links the object library `objects` into the one object file `output`.
# Link-time optimisation happens here, so the host gets its benefit with any compiler and flags.
function(umber_seal_objects output objects)
  # With CC="zig cc" or CC="ccache gcc", the compiler is the first word and ARG1 is the rest.
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_COMPILER_ARG1} ${CMAKE_C_FLAGS}")
  if(CMAKE_C_COMPILER_TARGET)
    list(APPEND flags --target=${CMAKE_C_COMPILER_TARGET})
  endif()
  # The run time of a profiler or a sanitizer belongs in the host's program, not in the object.
  list(FILTER flags EXCLUDE REGEX "^--?coverage$|^-f(cs-)?profile-(arcs|(instr-)?generate)")
  if(CMAKE_C_COMPILER_ID STREQUAL "Clang")
    list(APPEND flags -fno-sanitize=all)
  endif()

  if(UMBER_LTO AND CMAKE_BUILD_TYPE MATCHES "Rel" AND NOT UMBER_SANITIZE)
    check_ipo_supported(RESULT use_lto LANGUAGES C)
  endif()
  if(use_lto)
    set_target_properties(${objects} PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
    list(APPEND flags ${CMAKE_C_COMPILE_OPTIONS_IPO} ${library_flags})
    if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
      # Optimise as for a shared library, where nothing else can call a hidden function.
      list(APPEND flags -flinker-output=dyn)
    endif()
  endif()

  # Section groups go too: the linker would discard them for the host's, which local names can't use.
  cmake_path(GET output STEM name)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_C_COMPILER} ${flags} -r -nostdlib -o ${output} $<TARGET_OBJECTS:${objects}>
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden --remove-section=.group ${output}
    DEPENDS ${objects} $<TARGET_OBJECTS:${objects}>
    COMMENT "Linking ${name} into one object"
    COMMAND_EXPAND_LISTS VERBATIM)
endfunction()

# For any format: joins the SOURCES into the one C file `output`, in which all else is static.
function(umber_join_sources output)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;DEFINITIONS")
  set(script ${PROJECT_SOURCE_DIR}/scripts/join_sources.py)
  list(TRANSFORM ARG_DEFINITIONS PREPEND -D)

  # A list in a file, since Windows limits the length of a command.
  set(arguments -I${build_id_folder} -I${SPIRV_HEADERS_INCLUDE_DIR} ${ARG_DEFINITIONS} ${ARG_SOURCES})
  list(JOIN arguments "\n" arguments)
  cmake_path(GET output FILENAME name)
  set(argument_file ${PROJECT_BINARY_DIR}/CMakeFiles/${name}.arguments)
  file(CONFIGURE OUTPUT ${argument_file} CONTENT "@arguments@\n" @ONLY)

  # The build id changes with every source file and header.
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${Python3_EXECUTABLE} ${script} --output ${output} @${argument_file}
    DEPENDS ${script} ${argument_file} ${ARG_SOURCES} ${build_id_header}
    COMMENT "Joining the sources into ${name}"
    VERBATIM)
endfunction()
