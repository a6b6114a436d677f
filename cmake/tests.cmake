# The tests:
#   umber_tests         each *_test.c outside test/gpu/
#   umber_gpu_tests     test/gpu/, which runs what umber writes on Vulkan and OpenGL
#   umber_value_fuzzer  fuzzers/values/, which runs generated shaders there
#   umber_threads_test  a plain program, for ThreadSanitizer

include(third_party/criterion.cmake)
include(third_party/vulkan.cmake)
include(third_party/opengl.cmake)
include(third_party/sdl3.cmake)
find_package(Threads REQUIRED)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS test/*_test.c)
file(GLOB_RECURSE gpu_test_sources CONFIGURE_DEPENDS test/gpu/*.c)
file(GLOB_RECURSE harness_sources CONFIGURE_DEPENDS test/gpu/harness/*.c)
file(GLOB_RECURSE value_fuzzer_sources CONFIGURE_DEPENDS fuzzers/values/*.c)
file(GLOB_RECURSE support_sources CONFIGURE_DEPENDS test/support/*.c)
list(REMOVE_ITEM test_sources ${gpu_test_sources})
list(REMOVE_ITEM gpu_test_sources ${harness_sources})
if(NOT UMBER_WRITE_MSL OR NOT UMBER_WRITE_HLSL)
  list(FILTER test_sources EXCLUDE REGEX "/reserved_names_test.c$") # It links to their tables.
endif()

add_library(umber_test_support STATIC ${support_sources})
target_include_directories(umber_test_support PUBLIC test)
target_compile_definitions(umber_test_support PUBLIC
  UMBER_SOURCE_DIR="${PROJECT_SOURCE_DIR}" UMBER_COMMAND="$<TARGET_FILE:umber_command>")
target_link_libraries(umber_test_support PUBLIC umber_cli third_party::criterion Threads::Threads m)

if(UMBER_SANITIZE)
  target_compile_definitions(umber_test_support PUBLIC UMBER_SANITIZED)
endif()

function(umber_add_tests target)
  add_executable(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE umber_objects umber_test_support)
  add_dependencies(${target} umber_command)
  add_test(NAME ${target} COMMAND ${target})
endfunction()

umber_add_tests(umber_tests ${test_sources})

add_library(umber_gpu_harness STATIC ${harness_sources})
target_include_directories(umber_gpu_harness PUBLIC test)
# lavapipe's generated code looks up libm's functions in the process, so libm must be loaded.
target_link_libraries(umber_gpu_harness PUBLIC umber_cli third_party::criterion third_party::vulkan
                      third_party::egl third_party::gles
                      -Wl,--push-state,--no-as-needed -lm -Wl,--pop-state)

umber_add_tests(umber_gpu_tests ${gpu_test_sources})
umber_add_shaders(umber_gpu_tests FORMAT c-header SOURCES test/gpu/c_header.wgsl)
target_link_libraries(umber_gpu_tests PRIVATE umber_gpu_harness)
if(TARGET third_party::sdl3)
  target_link_libraries(umber_gpu_tests PRIVATE third_party::sdl3)
  target_compile_definitions(umber_gpu_tests PRIVATE UMBER_HAVE_SDL3)
endif()

add_executable(umber_value_fuzzer ${value_fuzzer_sources})
target_include_directories(umber_value_fuzzer PRIVATE fuzzers/values)
target_link_libraries(umber_value_fuzzer PRIVATE umber_gpu_harness umber)

add_executable(umber_threads_test test/api/threads.c)
target_link_libraries(umber_threads_test PRIVATE umber_cli umber Threads::Threads)
add_test(NAME threads COMMAND umber_threads_test)

# The system's Python comes first, since that is where the jsonschema package goes.
find_program(UMBER_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME docs COMMAND ${UMBER_PYTHON} ${PROJECT_SOURCE_DIR}/test/docs_test.py
                           $<TARGET_FILE:umber_command>)
