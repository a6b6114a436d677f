// Runs the tests' shaders by way of HLSL, when the variable UMBER_DXC names DXC's command. DXC
// checks umber's text by compiling it to DXIL, and then makes the SPIR-V that the device runs.

#ifndef UMBER_TEST_GPU_HLSL_H
#define UMBER_TEST_GPU_HLSL_H

#include "gpu.h"

bool gpu_runs_hlsl(void);

// --- hlsl_host.c ---------------------------------------------------------------------------------

// The same command with DXC's code, and with the bindings that a Direct3D host would add.
const GpuDispatch *hlsl_dispatch(const GpuDispatch *dispatch);
const GpuDraw *hlsl_draw(const GpuDraw *draw);

// --- dxc.c ---------------------------------------------------------------------------------------

// Compiles it to DXIL. Fails with DXC's messages if it refuses the text.
void dxc_validate(const char *hlsl);

// The same, and then gives SPIR-V. `pipeline` has HLSL and reflection.
umber_spirv dxc_compile(const umber_pipeline *pipeline, bool draws_points);

#endif
