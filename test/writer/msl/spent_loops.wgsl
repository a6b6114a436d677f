=== a loop that can only return leaves the function when its count runs out
@group(0) @binding(0) var<storage, read_write> n: u32;
@compute @workgroup_size(1) fn main() {
  if n > 4 { for (var i = 0; i < 4; i++) { loop { if n == 7 { return; } } } }
  n = 1;
}
--- text
#include <metal_stdlib>
using namespace metal;

struct Globals {
  device uint& n_;
};

void main_2_(thread Globals& g) {
  if (g.n_ > 4u) {
    for (int i_ = 0; i_ < 4;) {
      uint2 iterations_ = uint2(0u);
      while (true) {
        uint2 _1 = iterations_;
        if (_1.y == 0xffffffffu) break;
        iterations_ = _1 + uint2(1u, uint(_1.x == 0xffffffffu));
        if (g.n_ == 7u) {
          return;
        }
      }
      return;
    }
  }
  g.n_ = 1u;
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_(
    device uint& n_ [[buffer(0)]]) {
  Globals g{n_};
  main_2_(g);
}
