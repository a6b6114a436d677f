# The command:
#   umber_command  the executable, named umber
#   umber_cli      its code but for main.c, which tests and fuzzers link too

enable_language(CXX) # For dtl alone.
include(third_party/jansson.cmake)
include(third_party/dtl.cmake)

list(FILTER command_sources EXCLUDE REGEX "/src/cli/(main|spirv_tools|system_[a-z]+)\\.c$")
# The command uses some of the JSON library's internal functions, so it has its own copy.
add_library(umber_cli STATIC ${command_sources} ${json_sources} src/cli/diff.cpp)
target_include_directories(umber_cli PUBLIC include src)
target_include_directories(umber_cli SYSTEM PUBLIC ${SPIRV_HEADERS_INCLUDE_DIR})
target_link_libraries(umber_cli PUBLIC third_party::jansson third_party::dtl)

if(WIN32)
  target_sources(umber_cli PRIVATE src/cli/system_windows.c)
  target_link_libraries(umber_cli PUBLIC shell32)
else()
  target_sources(umber_cli PRIVATE src/cli/system_posix.c)
  target_compile_definitions(umber_cli PUBLIC _GNU_SOURCE)
endif()
if(WIN32 AND NOT MINGW)
  umber_find_library(getopt HEADER getopt.h NAMES getopt VCPKG getopt)
  target_link_libraries(umber_cli PUBLIC third_party::getopt)
endif()
if(UMBER_USE_SPIRV_TOOLS)
  include(third_party/spirv-tools.cmake)
  target_sources(umber_cli PRIVATE src/cli/spirv_tools.c)
  target_compile_definitions(umber_cli PRIVATE UMBER_HAVE_SPIRV_TOOLS)
  target_link_libraries(umber_cli PUBLIC third_party::spirv-tools)
endif()

add_executable(umber_command src/cli/main.c)
target_link_libraries(umber_command PRIVATE umber_cli umber)
set_target_properties(umber_command PROPERTIES OUTPUT_NAME umber EXPORT_NAME command
                      PDB_NAME umber-command ARCHIVE_OUTPUT_NAME umber-command)
# Loading the C++ run time as a shared library would take longer than compiling most shaders.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT UMBER_SANITIZE)
  target_link_options(umber_command PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
elseif(MINGW)
  target_link_options(umber_command PRIVATE -static)
endif()
add_executable(umber::command ALIAS umber_command)
