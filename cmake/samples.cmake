# The samples, each run as a test.

find_package(PNG REQUIRED)

add_executable(sample_minimal samples/minimal.c)
target_link_libraries(sample_minimal PRIVATE umber::umber)
add_test(NAME sample_minimal COMMAND sample_minimal)
set_tests_properties(sample_minimal PROPERTIES PASS_REGULAR_EXPRESSION "^[1-9][0-9]+ words of SPIR-V\n$")

add_executable(sample_webgpu samples/webgpu.c)
target_link_libraries(sample_webgpu PRIVATE umber::umber Threads::Threads)
add_test(NAME sample_webgpu COMMAND sample_webgpu)
set_tests_properties(sample_webgpu PROPERTIES PASS_REGULAR_EXPRESSION
  "^warning at 1:1 .*24 requests, 3 compiled, 6 rejected\n$")

# test/gpu/mesh_test.c runs this one, and looks at its picture.
add_executable(sample_mesh samples/mesh/main.c samples/mesh/device.c)
target_link_libraries(sample_mesh PRIVATE umber::umber third_party::vulkan PNG::PNG
                      -Wl,--push-state,--no-as-needed -lm -Wl,--pop-state)
add_dependencies(umber_gpu_tests sample_mesh)
target_link_libraries(umber_gpu_tests PRIVATE PNG::PNG)

# test/gpu/transform_samples_test.c runs what these two write.
foreach(sample coverage alpha_test)
  add_executable(sample_${sample} samples/transforms/${sample}.c samples/transforms/common.c)
  target_link_libraries(sample_${sample} PRIVATE umber::umber)
  add_dependencies(umber_gpu_tests sample_${sample})
endforeach()

# test/transform/user_guide_test.c checks that docs/transforms.md shows this one and its output.
add_executable(sample_dim samples/transforms/dim.c)
target_link_libraries(sample_dim PRIVATE umber::umber)
add_dependencies(umber_tests sample_dim)
