# umber_add_shaders(TARGET [FORMAT spirv|c-header] [PIPELINE FILE.json] [OUTPUT_DIRECTORY DIR]
#                   [FLAGS flag...] SOURCES a.wgsl...)
#
# Compiles shaders before TARGET is built, and again when they, the pipeline file or umber change.
# a.wgsl becomes a.wgsl.spv or a.wgsl.h in DIR, by default the current binary directory's shaders/.
# Headers go on TARGET's include path, and their names start with the shader's, as in a_spirv.
#
# It runs UMBER_EXECUTABLE if that is set, as a cross build must, and otherwise umber::command.

function(umber_add_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "FORMAT;PIPELINE;OUTPUT_DIRECTORY" "FLAGS;SOURCES")
  if(ARG_UNPARSED_ARGUMENTS OR NOT ARG_SOURCES)
    message(FATAL_ERROR "umber_add_shaders: name the shaders after SOURCES")
  endif()
  if(UMBER_EXECUTABLE)
    set(umber ${UMBER_EXECUTABLE})
  elseif(TARGET umber::command)
    set(umber umber::command)
  else()
    message(FATAL_ERROR "umber_add_shaders needs the command: set UMBER_BUILD_COMMAND or UMBER_EXECUTABLE")
  endif()

  set(directory ${CMAKE_CURRENT_BINARY_DIR}/shaders)
  if(ARG_OUTPUT_DIRECTORY)
    get_filename_component(directory ${ARG_OUTPUT_DIRECTORY} ABSOLUTE BASE_DIR ${CMAKE_CURRENT_BINARY_DIR})
  endif()
  if(ARG_FORMAT STREQUAL "c-header")
    set(extension h)
    target_include_directories(${target} PRIVATE ${directory})
  elseif(NOT ARG_FORMAT OR ARG_FORMAT STREQUAL "spirv")
    set(extension spv)
  else()
    message(FATAL_ERROR "umber_add_shaders: FORMAT is spirv or c-header, not ${ARG_FORMAT}")
  endif()
  if(ARG_PIPELINE)
    get_filename_component(ARG_PIPELINE ${ARG_PIPELINE} ABSOLUTE)
    list(APPEND ARG_FLAGS --pipeline ${ARG_PIPELINE})
  endif()

  foreach(source IN LISTS ARG_SOURCES)
    get_filename_component(path ${source} ABSOLUTE)
    get_filename_component(name ${source} NAME)
    get_filename_component(stem ${source} NAME_WLE)
    set(output ${directory}/${name}.${extension})
    add_custom_command(
      OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} -E make_directory ${directory}
      COMMAND ${umber} ${path} --output-name ${output} --header-prefix ${stem} ${ARG_FLAGS}
      DEPENDS ${path} ${umber} ${ARG_PIPELINE}
      COMMENT "Compiling ${name}"
      VERBATIM)
    target_sources(${target} PRIVATE ${output})
  endforeach()
endfunction()
