# A project that uses umber: installed, or from the git repository that UMBER_URL names.
cmake_minimum_required(VERSION 3.21)
project(user C CXX)

if(UMBER_URL)
  include(FetchContent)
  FetchContent_Declare(umber GIT_REPOSITORY ${UMBER_URL} GIT_TAG main)
  FetchContent_MakeAvailable(umber)
else()
  find_package(umber 0.1 REQUIRED)
  add_executable(baked baked.c)
  umber_add_shaders(baked FORMAT c-header SOURCES shader.wgsl)
  umber_add_shaders(baked FLAGS --spirv-version 1.5 SOURCES shader.wgsl)
endif()

add_executable(from_c minimal.c)
add_executable(from_cpp main.cpp)
target_link_libraries(from_c PRIVATE umber::umber)
target_link_libraries(from_cpp PRIVATE umber::umber)
