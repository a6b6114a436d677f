# The command:
#   umber_command  the executable, named umber
#   umber_cli      its code but for main.c, which tests and fuzzers link too

enable_language(CXX) # For dtl alone.
include(third_party/jansson.cmake)
include(third_party/dtl.cmake)
include(third_party/spirv-tools.cmake)

list(REMOVE_ITEM command_sources ${PROJECT_SOURCE_DIR}/src/cli/main.c)
add_library(umber_cli STATIC ${command_sources} src/cli/diff.cpp)
target_include_directories(umber_cli PUBLIC include src)
target_include_directories(umber_cli SYSTEM PUBLIC ${SPIRV_HEADERS_INCLUDE_DIR})
target_compile_definitions(umber_cli PUBLIC _GNU_SOURCE)
target_link_libraries(umber_cli PUBLIC third_party::jansson third_party::dtl
                                       third_party::spirv-tools)

add_executable(umber_command src/cli/main.c)
target_link_libraries(umber_command PRIVATE umber_cli umber)
set_target_properties(umber_command PROPERTIES OUTPUT_NAME umber EXPORT_NAME command)
# Loading the C++ run time as a shared library would take longer than compiling most shaders.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT UMBER_SANITIZE)
  target_link_options(umber_command PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
endif()
add_executable(umber::command ALIAS umber_command)
