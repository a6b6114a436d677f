# The build id: a SHA-256 of the library's source files and their paths within the project. It does
# not depend on the time, the folder or the compiler. The build runs this file as a script whenever
# one of them changes, and that writes the id to a header which only src/api/cache_key.c includes.

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH project_folder)
set(source_patterns include/*.h src/*.c src/*.h src/*.def src/*.inc)
list(TRANSFORM source_patterns PREPEND ${project_folder}/)
file(GLOB_RECURSE identified_sources RELATIVE ${project_folder} ${source_patterns})
list(FILTER identified_sources EXCLUDE REGEX "^src/cli/")
list(SORT identified_sources)

if(CMAKE_SCRIPT_MODE_FILE)
  set(digests "")
  foreach(path IN LISTS identified_sources)
    file(SHA256 ${project_folder}/${path} digest)
    string(APPEND digests "${digest} ${path}\n")
  endforeach()
  string(SHA256 build_id "${digests}")
  # Two targets may ask for the header at once, so it is replaced in one step.
  string(RANDOM suffix)
  file(WRITE ${HEADER}.${suffix} "#define UMBER_BUILD_ID \"${build_id}\"\n")
  file(RENAME ${HEADER}.${suffix} ${HEADER})
  return()
endif()

# A file that comes or goes changes the id too.
file(GLOB_RECURSE watched_sources CONFIGURE_DEPENDS ${source_patterns})

set(build_id_folder ${PROJECT_BINARY_DIR}/build-id)
set(build_id_header ${build_id_folder}/umber_build_id.h)
set(write_build_id ${CMAKE_COMMAND} -DHEADER=${build_id_header} -P ${CMAKE_CURRENT_LIST_FILE})

# Linters need the header before anything is built.
execute_process(COMMAND ${write_build_id} COMMAND_ERROR_IS_FATAL ANY)
add_custom_command(
  OUTPUT ${build_id_header}
  COMMAND ${write_build_id}
  DEPENDS ${identified_sources} ${CMAKE_CURRENT_LIST_FILE}
  COMMENT "Computing the build id"
  VERBATIM)
set_source_files_properties(src/api/cache_key.c PROPERTIES OBJECT_DEPENDS ${build_id_header}
                                                           INCLUDE_DIRECTORIES ${build_id_folder})
