# A small SDL3 renderer, as a project of its own. It needs an installed umber and SDL 3.2 or later:
#   cmake -S samples/sdl3 -B build-sdl3 && cmake --build build-sdl3 && build-sdl3/balls
cmake_minimum_required(VERSION 3.21)
project(balls C)

find_package(SDL3 REQUIRED)
if(NOT COMMAND umber_add_shaders)
  find_package(umber REQUIRED)
endif()

add_executable(balls main.c stages.c)
target_link_libraries(balls PRIVATE SDL3::SDL3)
set_target_properties(balls PROPERTIES C_STANDARD 99)

# SDL's default Vulkan device takes SPIR-V 1.0.
set(for_sdl PRESET sdl3 FLAGS --spirv-version 1.0)
set(in_a_header FORMATS c-header LANGUAGES spirv msl hlsl ${for_sdl})
set(variants VARIANTS clear:fog=false foggy:fog)
umber_add_shaders(balls SOURCES shaders/sky.wesl ${in_a_header})
umber_add_shaders(balls SOURCES shaders/lit.wesl ${variants} ${in_a_header})

# Direct3D 12 takes DXIL, so the sample offers it only where DXC is there to compile the HLSL.
find_program(DXC dxc)
if(NOT DXC)
  return()
endif()
set(as_hlsl FORMATS hlsl ENTRY_POINTS place shade ${for_sdl} --emitted-name main)
umber_add_shaders(balls SOURCES shaders/sky.wesl ${as_hlsl})
umber_add_shaders(balls SOURCES shaders/lit.wesl ${variants} ${as_hlsl})

function(add_dxil stage profile)
  string(REPLACE ".wesl" "" name ${stage})
  string(REPLACE "." "_" name ${name})
  set(hlsl ${CMAKE_CURRENT_BINARY_DIR}/shaders/${stage}.hlsl)
  add_custom_command(OUTPUT ${name}.dxil DEPENDS ${hlsl} VERBATIM
                     COMMAND ${DXC} -HV 2018 -T ${profile} -E main -Fo ${name}.dxil ${hlsl})
  target_sources(balls PRIVATE ${name}.dxil)
endfunction()

foreach(shader sky.wesl lit.wesl.clear lit.wesl.foggy)
  add_dxil(${shader}.place vs_6_0)
  add_dxil(${shader}.shade ps_6_0)
endforeach()
target_compile_definitions(balls PRIVATE HAVE_DXIL)
set_target_properties(balls PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_BINARY_DIR}>)
