How the text layer writes control flow, as MSL shows it.

=== else if, and a switch
@group(0) @binding(0) var<storage, read_write> o: i32;
@compute @workgroup_size(1) fn main() {
  if o == 1 { o = 2; } else if o == 2 { o = 3; } else { o = 4; if o == 5 { return; } }
  switch o {
    case 1, 2 { o = 0; }
    case -3, default { return; }
  }
}
--- text
#include <metal_stdlib>
using namespace metal;

struct Globals {
  device int& o_;
};

void main_2_(thread Globals& g) {
  if (g.o_ == 1) {
    g.o_ = 2;
  } else if (g.o_ == 2) {
    g.o_ = 3;
  } else {
    g.o_ = 4;
    if (g.o_ == 5) {
      return;
    }
  }
  switch (g.o_) {
    case 1:
    case 2: {
      g.o_ = 0;
      break;
    }
    case -3:
    default: {
      return;
    }
  }
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_(
    device int& o_ [[buffer(0)]]) {
  Globals g{o_};
  main_2_(g);
}

=== for and while
@group(0) @binding(0) var<storage, read_write> o: array<u32, 4>;
@compute @workgroup_size(1) fn main() {
  for (var i = 0u; i < 4; i++) { if o[i] == 0 { continue; } o[i] = 1; }
  while o[0] < o[1] { o[0] *= 2; }
}
--- text
#include <metal_stdlib>
using namespace metal;

struct Globals {
  device array<uint, 4>& o_;
};

void main_2_(thread Globals& g) {
  for (uint i_ = 0u; i_ < 4u; i_++) {
    if (g.o_[i_] == 0u) {
      continue;
    }
    g.o_[i_] = 1u;
  }
  uint2 iterations_ = uint2(0u);
  while (g.o_[0] < g.o_[1]) {
    uint2 _1 = iterations_;
    if (_1.y == 0xffffffffu) break;
    iterations_ = _1 + uint2(1u, uint(_1.x == 0xffffffffu));
    g.o_[0] *= 2u;
  }
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_(
    device array<uint, 4>& o_ [[buffer(0)]]) {
  Globals g{o_};
  main_2_(g);
}

=== a continuing block follows a body that has no continue
@group(0) @binding(0) var<storage, read_write> o: u32;
@compute @workgroup_size(1) fn main() {
  loop { let step = o / 2; continuing { o -= step; break if step == 0; } }
}
--- pipeline: {"disableLoopBounding": true}
--- text
#include <metal_stdlib>
using namespace metal;

struct Globals {
  device uint& o_;
};

void main_2_(thread Globals& g) {
  while (true) {
    uint step_ = g.o_ / 2u;
    g.o_ -= step_;
    if (step_ == 0u) break;
  }
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_(
    device uint& o_ [[buffer(0)]]) {
  Globals g{o_};
  main_2_(g);
}

=== a continuing block runs on each continue, and sees the body's values
@group(0) @binding(0) var<storage, read_write> o: u32;
@compute @workgroup_size(1) fn main() {
  loop {
    let step = o / 2;
    var extra = 1u;
    if step == 3 { continue; }
    switch step { case 4 { continue; } default { extra = 2; } }
    continuing { o -= step + extra; break if step == 0; }
  }
}
--- pipeline: {"disableLoopBounding": true}
--- text
#include <metal_stdlib>
using namespace metal;

struct Globals {
  device uint& o_;
};

void main_2_(thread Globals& g) {
  uint step_;
  uint extra_;
  for (bool again_ = false;; again_ = true) {
    if (again_) {
      g.o_ -= step_ + extra_;
      if (step_ == 0u) break;
    }
    step_ = g.o_ / 2u;
    extra_ = 1u;
    if (step_ == 3u) {
      continue;
    }
    switch (step_) {
      case 4u: {
        continue;
      }
      default: {
        extra_ = 2u;
        break;
      }
    }
  }
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_(
    device uint& o_ [[buffer(0)]]) {
  Globals g{o_};
  main_2_(g);
}

=== debug information gives each statement its line
@group(0) @binding(0) var<storage, read_write> o: u32;
@compute @workgroup_size(1) fn main() {
  o = 1;
  o += 2;

  if o == 3 { o = 4; }
  else if o == 5 {
    o = 6;
  }
}
--- pipeline: {"debugInfo": true}
--- text
#include <metal_stdlib>
using namespace metal;

struct Globals {
  device uint& o_;
};

#line 2 "shader"
void main_2_(thread Globals& g) {
  g.o_ = 1u;
  g.o_ += 2u;
#line 6
  if (g.o_ == 3u) {
#line 6
    g.o_ = 4u;
  } else if (g.o_ == 5u) {
    g.o_ = 6u;
  }
}

#line 2
[[max_total_threads_per_threadgroup(1)]]
kernel void main_(
    device uint& o_ [[buffer(0)]]) {
  Globals g{o_};
#line 2
  main_2_(g);
}
