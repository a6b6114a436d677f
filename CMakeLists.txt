cmake_minimum_required(VERSION 3.21)

# The public header is the one place that states the version.
file(STRINGS include/umber/umber.h version_lines REGEX "^#define UMBER_VERSION_")
string(REGEX MATCHALL "[0-9]+" version "${version_lines}")
list(JOIN version "." version)
project(umber VERSION ${version} DESCRIPTION "A WGSL shader transform pipeline" LANGUAGES C)

option(UMBER_BUILD_SHARED_LIBRARY "Build the shared library too" ${PROJECT_IS_TOP_LEVEL})
option(UMBER_BUILD_COMMAND "Build the umber command" ${PROJECT_IS_TOP_LEVEL})
option(UMBER_BUILD_TESTS "Build the tests" OFF)
option(UMBER_BUILD_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(UMBER_LTO "Use link-time optimisation in release builds, where it is supported" ON)
option(UMBER_WERROR "Treat warnings as errors" OFF)
set(UMBER_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
endif()

include(cmake/flags.cmake)
include(cmake/library.cmake)
include(cmake/umber-shaders.cmake)

# The tests and the fuzzers use the command's code too.
if(UMBER_BUILD_COMMAND OR UMBER_BUILD_TESTS OR UMBER_BUILD_FUZZERS)
  include(cmake/command.cmake)
endif()
if(UMBER_BUILD_TESTS)
  enable_testing()
  include(cmake/tests.cmake)
endif()
if(UMBER_BUILD_FUZZERS)
  include(cmake/fuzzers.cmake)
endif()
