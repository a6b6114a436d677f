# umber_add_shaders(TARGET SOURCES a.wesl...
#                   [FORMATS spirv c-header...] [LANGUAGES spirv msl...] [ENTRY_POINTS name...]
#                   [VARIANTS name:condition,condition=false...] [PACKAGES name=DIR...]
#                   [PIPELINE FILE.json] [PRESET sdl3] [OUTPUT_DIRECTORY DIR] [FLAGS flag...])
#
# Compiles shaders before TARGET is built, and again when they, what they import, the pipeline file
# or umber change. docs/build-step.md explains the arguments and the outputs' names.
#
# It runs UMBER_EXECUTABLE if that is set, as a cross build must, and otherwise umber::command.

cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

# Sets `result` to the command and the flags that all shaders of a call have. Like the functions
# below, it reads the call's arguments.
function(_umber_common_command result)
  if(UMBER_EXECUTABLE)
    set(command ${UMBER_EXECUTABLE})
  elseif(TARGET umber::command)
    set(command umber::command)
  else()
    message(FATAL_ERROR "umber_add_shaders needs the command: set UMBER_BUILD_COMMAND or UMBER_EXECUTABLE")
  endif()

  list(JOIN ARG_FORMATS "," formats)
  list(APPEND command --format ${formats})
  if(ARG_LANGUAGES)
    list(JOIN ARG_LANGUAGES "," languages)
    list(APPEND command --target ${languages})
  endif()
  if(ARG_PIPELINE)
    list(APPEND command --pipeline ${ARG_PIPELINE})
  endif()
  if(ARG_PRESET)
    list(APPEND command --preset ${ARG_PRESET})
  endif()
  foreach(package IN LISTS ARG_PACKAGES)
    if(NOT package MATCHES "^([^=]+)=(.+)$")
      message(FATAL_ERROR "umber_add_shaders: the package '${package}' is not of the form NAME=DIR")
    endif()
    get_filename_component(root ${CMAKE_MATCH_2} ABSOLUTE)
    list(APPEND command --package ${CMAKE_MATCH_1}=${root})
  endforeach()
  set(${result} ${command} ${ARG_FLAGS} PARENT_SCOPE)
endfunction()

function(_umber_extensions result)
  set(formats spirv spvasm msl hlsl glsl wgsl json c-header)
  set(known_extensions .spv .spvasm .metal .hlsl .glsl .wgsl .json .h)
  set(extensions "")
  foreach(format IN LISTS ARG_FORMATS)
    list(FIND formats ${format} at)
    if(at EQUAL -1)
      list(JOIN formats ", " formats)
      message(FATAL_ERROR "umber_add_shaders: the formats are ${formats}, and not ${format}")
    endif()
    list(GET known_extensions ${at} extension)
    list(APPEND extensions ${extension})
  endforeach()
  set(${result} ${extensions} PARENT_SCOPE)
endfunction()

# Sets `result` to the names that the outputs of `source` may have, from the plainest on. A later one
# adds what may tell it from the shader that has an earlier one.
function(_umber_possible_names result source suffix)
  cmake_path(GET source FILENAME name)
  cmake_path(GET source PARENT_PATH folder)
  set(names ${name}${suffix})
  get_property(earlier_source GLOBAL PROPERTY "umber source ${ARG_OUTPUT_DIRECTORY}/${names}")
  if(earlier_source STREQUAL source)
    if(";${ARG_FLAGS};" MATCHES ";--?(ep|entry-point)[;=]([^;]+);")
      list(APPEND names ${name}${suffix}.${CMAKE_MATCH_2})
    endif()
    if(ARG_PIPELINE)
      cmake_path(GET ARG_PIPELINE STEM LAST_ONLY pipeline)
      list(APPEND names ${name}${suffix}.${pipeline})
    endif()
  else()
    string(REGEX MATCHALL "[^/:]+" folders ${folder})
    list(REVERSE folders)
    set(path ${names})
    foreach(folder IN LISTS folders)
      set(path ${folder}/${path})
      list(APPEND names ${path})
    endforeach()
  endif()
  set(${result} ${names} PARENT_SCOPE)
endfunction()

# Sets `result` to the first name whose files no other command makes.
function(_umber_choose_name result source suffix command)
  _umber_possible_names(names ${source} "${suffix}")
  _umber_extensions(extensions)
  foreach(name IN LISTS names)
    set(is_free TRUE)
    foreach(extension IN LISTS extensions)
      get_property(maker GLOBAL PROPERTY "umber maker ${ARG_OUTPUT_DIRECTORY}/${name}${extension}")
      if(maker AND NOT maker STREQUAL command)
        set(is_free FALSE)
      endif()
    endforeach()
    if(is_free)
      set(${result} ${name} PARENT_SCOPE)
      return()
    endif()
  endforeach()
  message(FATAL_ERROR "umber_add_shaders: ${source} is compiled twice, to the same file. Tell the "
                      "two apart with VARIANTS, ENTRY_POINTS or OUTPUT_DIRECTORY")
endfunction()

# Adds the command for one variant of one source, or for one entry point of that. `suffix` names
# those, and ARGN is their flags.
function(_umber_add_shader target source suffix)
  _umber_common_command(command)
  list(GET command 0 umber)
  list(APPEND command ${ARGN} ${source})
  _umber_choose_name(name ${source} "${suffix}" "${command}")
  set(stem ${ARG_OUTPUT_DIRECTORY}/${name})
  _umber_extensions(outputs)
  list(TRANSFORM outputs PREPEND ${stem})
  target_sources(${target} PRIVATE ${outputs})
  # Or Xcode and Visual Studio would compile the .metal and .hlsl files in their own way.
  set_source_files_properties(${outputs} TARGET_DIRECTORY ${target} PROPERTIES HEADER_FILE_ONLY ON)

  # Another target may have asked for just the same.
  list(GET outputs 0 first_output)
  get_property(maker GLOBAL PROPERTY "umber maker ${first_output}")
  get_property(makers_folder GLOBAL PROPERTY "umber folder ${first_output}")
  if(maker AND makers_folder STREQUAL CMAKE_CURRENT_BINARY_DIR)
    return()
  endif()
  set_property(GLOBAL PROPERTY "umber source ${stem}" ${source})
  foreach(output IN LISTS outputs)
    set_property(GLOBAL PROPERTY "umber maker ${output}" "${command}")
    set_property(GLOBAL PROPERTY "umber folder ${output}" ${CMAKE_CURRENT_BINARY_DIR})
  endforeach()

  # The names in a header start with the output's, less the source's extension.
  cmake_path(GET source FILENAME source_name)
  cmake_path(GET source STEM LAST_ONLY source_stem)
  string(REPLACE ${source_name} ${source_stem} prefix ${name})
  cmake_path(GET stem PARENT_PATH folder)
  cmake_path(GET stem FILENAME file_stem)
  if(outputs STREQUAL first_output)
    list(INSERT command 1 --output-name ${first_output})
  else()
    list(INSERT command 1 --output-dir ${folder} --output-stem ${file_stem})
  endif()
  list(INSERT command 1 --header-prefix ${prefix} --depfile ${first_output}.d)
  add_custom_command(
    OUTPUT ${outputs}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND ${command}
    DEPENDS ${source} ${umber} ${ARG_PIPELINE}
    DEPFILE ${first_output}.d
    COMMENT "Compiling ${name}"
    VERBATIM)
endfunction()

function(_umber_add_entry_points target source suffix)
  if(NOT ARG_ENTRY_POINTS)
    _umber_add_shader(${target} ${source} "${suffix}" ${ARGN})
  endif()
  foreach(entry_point IN LISTS ARG_ENTRY_POINTS)
    _umber_add_shader(${target} ${source} ${suffix}.${entry_point} ${ARGN} --entry-point ${entry_point})
  endforeach()
endfunction()

function(_umber_add_variants target source)
  if(NOT ARG_VARIANTS)
    _umber_add_entry_points(${target} ${source} "")
  endif()
  foreach(variant IN LISTS ARG_VARIANTS)
    if(NOT variant MATCHES "^([A-Za-z0-9_-]+)(:(.*))?$")
      message(FATAL_ERROR "umber_add_shaders: the variant '${variant}' is not of the form "
                          "NAME:CONDITION,CONDITION=false")
    endif()
    set(name ${CMAKE_MATCH_1})
    string(REGEX MATCHALL "[^, ]+" conditions "${CMAKE_MATCH_3}")
    list(TRANSFORM conditions PREPEND --define=)
    _umber_add_entry_points(${target} ${source} .${name} ${conditions})
  endforeach()
endfunction()

function(umber_add_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "PIPELINE;PRESET;OUTPUT_DIRECTORY"
                        "SOURCES;FORMAT;FORMATS;LANGUAGES;ENTRY_POINTS;VARIANTS;PACKAGES;FLAGS")
  if(ARG_UNPARSED_ARGUMENTS OR NOT ARG_SOURCES)
    message(FATAL_ERROR "umber_add_shaders: name the shaders after SOURCES")
  endif()
  list(APPEND ARG_FORMATS ${ARG_FORMAT})
  if(NOT ARG_FORMATS)
    set(ARG_FORMATS spirv)
  endif()
  list(REMOVE_DUPLICATES ARG_FORMATS)
  if(NOT ARG_OUTPUT_DIRECTORY)
    set(ARG_OUTPUT_DIRECTORY shaders)
  endif()
  get_filename_component(ARG_OUTPUT_DIRECTORY ${ARG_OUTPUT_DIRECTORY} ABSOLUTE
                         BASE_DIR ${CMAKE_CURRENT_BINARY_DIR})
  if(ARG_PIPELINE)
    get_filename_component(ARG_PIPELINE ${ARG_PIPELINE} ABSOLUTE)
  endif()
  if("c-header" IN_LIST ARG_FORMATS)
    target_include_directories(${target} PRIVATE ${ARG_OUTPUT_DIRECTORY})
  endif()

  foreach(source IN LISTS ARG_SOURCES)
    get_filename_component(source ${source} ABSOLUTE)
    _umber_add_variants(${target} ${source})
  endforeach()
endfunction()

cmake_policy(POP)
