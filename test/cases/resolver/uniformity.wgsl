The uniformity analysis, and the paths in its messages.

=== from an input, through a variable and a call, to a sample
@group(0) @binding(0) var t: texture_2d<f32>;
@group(0) @binding(1) var s: sampler;
fn fetch(wanted: bool) -> vec4f {
  if wanted { return textureSample(t, s, vec2f()); }
  return vec4f();
}
@fragment fn main(@location(0) x: f32) {
  var is_near: bool;
  is_near = x < 1;
  _ = fetch(is_near);
}
--- diagnostics
test.wgsl:4:22: error: 'textureSample' must be called in uniform control flow
    4 |   if wanted { return textureSample(t, s, vec2f()); }
      |                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
test.wgsl:4:6: note: control flow depends on this condition
    4 |   if wanted { return textureSample(t, s, vec2f()); }
      |      ------
test.wgsl:10:13: note: so this argument of 'fetch' must be uniform
   10 |   _ = fetch(is_near);
      |             -------
test.wgsl:9:3: note: 'is_near' is assigned here
    9 |   is_near = x < 1;
      |   -------
test.wgsl:7:32: note: the input 'x' may be non-uniform
    7 | @fragment fn main(@location(0) x: f32) {
      |                                -
      = help: sample before the branch, or give the level or the gradients

=== a conditional return taints the rest, and a discard does not
var<private> p: bool;
fn a() { if p { discard; } _ = dpdx(1.0); }
fn b() { if p { return; } _ = dpdx(1.0); }
--- diagnostics
test.wgsl:3:31: error: 'dpdx' must be called in uniform control flow
    3 | fn b() { if p { return; } _ = dpdx(1.0); }
      |                               ^^^^^^^^^
test.wgsl:3:13: note: control flow depends on this condition
    3 | fn b() { if p { return; } _ = dpdx(1.0); }
      |             -
      = note: 'p' is writable 'private' memory, so it may be non-uniform
      = help: call it before the branch, or allow it with '@diagnostic(off, derivative_uniformity)'

=== a whole assignment clears a taint
var<private> p: vec2i;
fn f() {
  var a = p; a = vec2(1); if a.x > 0 { workgroupBarrier(); }
  var b = p; b.yx = vec2(1); if b.x > 0 { workgroupBarrier(); }
}

=== assigning each component does not
var<private> p: vec2i;
fn f() { var a = p; a.x = 1; a.y = 1; if a.x > 0 { workgroupBarrier(); } }
--- diagnostics
test.wgsl:2:52: error: 'workgroupBarrier' must be called in uniform control flow
    2 | fn f() { var a = p; a.x = 1; a.y = 1; if a.x > 0 { workgroupBarrier(); } }
      |                                                    ^^^^^^^^^^^^^^^^^^
test.wgsl:2:42: note: control flow depends on this condition
    2 | fn f() { var a = p; a.x = 1; a.y = 1; if a.x > 0 { workgroupBarrier(); } }
      |                                          -------
test.wgsl:2:30: note: 'a' is assigned here
    2 | fn f() { var a = p; a.x = 1; a.y = 1; if a.x > 0 { workgroupBarrier(); } }
      |                              ---
test.wgsl:2:21: note: 'a' is assigned here
    2 | fn f() { var a = p; a.x = 1; a.y = 1; if a.x > 0 { workgroupBarrier(); } }
      |                     ---
test.wgsl:2:18: note: 'p' is writable 'private' memory, so it may be non-uniform
    2 | fn f() { var a = p; a.x = 1; a.y = 1; if a.x > 0 { workgroupBarrier(); } }
      |                  -
      = help: every invocation must reach it; 'workgroupUniformLoad' gives them one value to test

=== a value comes round the loop
var<private> p: bool;
fn f() {
  var a = false;
  var b = false;
  for (var i = 0; i < 9; i++) { if b { workgroupBarrier(); } b = a; if i == 3 { continue; } a = p; }
}
--- diagnostics
test.wgsl:5:40: error: 'workgroupBarrier' must be called in uniform control flow
    5 |   for (var i = 0; i < 9; i++) { if b { workgroupBarrier(); } b = a; if i == 3 { continue; } a = p; }
      |                                        ^^^^^^^^^^^^^^^^^^
test.wgsl:5:36: note: control flow depends on this condition
    5 |   for (var i = 0; i < 9; i++) { if b { workgroupBarrier(); } b = a; if i == 3 { continue; } a = p; }
      |                                    -
test.wgsl:5:62: note: 'b' is assigned here
    5 |   for (var i = 0; i < 9; i++) { if b { workgroupBarrier(); } b = a; if i == 3 { continue; } a = p; }
      |                                                              -
test.wgsl:5:93: note: 'a' is assigned here
    5 |   for (var i = 0; i < 9; i++) { if b { workgroupBarrier(); } b = a; if i == 3 { continue; } a = p; }
      |                                                                                             -
test.wgsl:5:97: note: 'p' is writable 'private' memory, so it may be non-uniform
    5 |   for (var i = 0; i < 9; i++) { if b { workgroupBarrier(); } b = a; if i == 3 { continue; } a = p; }
      |                                                                                                 -
      = help: every invocation must reach it; 'workgroupUniformLoad' gives them one value to test

=== a value that leaves the loop does not come round
var<private> p: bool;
fn f() { var a = false; loop { if a { workgroupBarrier(); } if true { a = p; break; } } }

=== through pointers
var<private> p: i32;
fn copy(a: ptr<function, i32>, b: ptr<function, i32>, c: ptr<function, i32>) { *a = *c; *b = *c; }
fn f() {
  var x: i32; var y: i32; var z = p;
  copy(&x, &y, &z);
  switch y { case 1 { storageBarrier(); } default {} }
}
--- diagnostics
test.wgsl:6:23: error: 'storageBarrier' must be called in uniform control flow
    6 |   switch y { case 1 { storageBarrier(); } default {} }
      |                       ^^^^^^^^^^^^^^^^
test.wgsl:6:10: note: control flow depends on this condition
    6 |   switch y { case 1 { storageBarrier(); } default {} }
      |          -
test.wgsl:5:3: note: this call may write through a pointer
    5 |   copy(&x, &y, &z);
      |   ----------------
test.wgsl:4:35: note: 'p' is writable 'private' memory, so it may be non-uniform
    4 |   var x: i32; var y: i32; var z = p;
      |                                   -
      = help: every invocation must reach it; 'workgroupUniformLoad' gives them one value to test

=== results, arguments and short circuits
enable subgroups;
var<workgroup> w: array<u32, 4>;
var<workgroup> counter: atomic<u32>;
@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {
  if workgroupUniformLoad(&w[0]) > 0 { workgroupBarrier(); }
  _ = workgroupUniformLoad(&w[i]);
  _ = atomicLoad(&counter) > 0 && subgroupElect();
}
--- diagnostics
test.wgsl:6:28: error: this argument of 'workgroupUniformLoad' must be uniform
    6 |   _ = workgroupUniformLoad(&w[i]);
      |                            ^^^^^
test.wgsl:4:70: note: the input 'i' may be non-uniform
    4 | @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {
      |                                                                      -
      = help: every invocation must reach it; 'workgroupUniformLoad' gives them one value to test
test.wgsl:7:35: error: 'subgroupElect' must be called in uniform control flow
    7 |   _ = atomicLoad(&counter) > 0 && subgroupElect();
      |                                   ^^^^^^^^^^^^^^^
test.wgsl:7:7: note: control flow depends on this condition
    7 |   _ = atomicLoad(&counter) > 0 && subgroupElect();
      |       ------------------------
test.wgsl:7:7: note: the result of 'atomicLoad' may be non-uniform
    7 |   _ = atomicLoad(&counter) > 0 && subgroupElect();
      |       --------------------
      = help: call it before the branch, or allow it with '@diagnostic(off, subgroup_uniformity)'

=== what is the same in a subgroup may differ in the workgroup
enable subgroups;
@compute @workgroup_size(64) fn main(@builtin(subgroup_id) id: u32, @builtin(num_subgroups) n: u32) {
  if id == 0 { _ = subgroupAdd(1); }
  if n == 0 { workgroupBarrier(); }
  if id == 1 { workgroupBarrier(); }
}
--- diagnostics
test.wgsl:5:16: error: 'workgroupBarrier' must be called in uniform control flow
    5 |   if id == 1 { workgroupBarrier(); }
      |                ^^^^^^^^^^^^^^^^^^
test.wgsl:5:6: note: control flow depends on this condition
    5 |   if id == 1 { workgroupBarrier(); }
      |      -------
test.wgsl:2:60: note: the input 'id' may be non-uniform
    2 | @compute @workgroup_size(64) fn main(@builtin(subgroup_id) id: u32, @builtin(num_subgroups) n: u32) {
      |                                                            --
      = help: every invocation must reach it; 'workgroupUniformLoad' gives them one value to test

=== filters
diagnostic(warning, derivative_uniformity);
diagnostic(off, derivative_uniformty);
var<private> p: bool;
fn a() { if p { _ = dpdx(1.0); } }
@diagnostic(off, derivative_uniformity) fn b() { if p { _ = dpdx(1.0); } }
fn c() { @diagnostic(info, derivative_uniformity) if p { _ = dpdx(1.0); } }
--- diagnostics
test.wgsl:2:1: warning: unknown diagnostic rule 'derivative_uniformty'
    2 | diagnostic(off, derivative_uniformty);
      | ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      = help: did you mean 'derivative_uniformity'?
test.wgsl:4:21: warning: 'dpdx' must be called in uniform control flow
    4 | fn a() { if p { _ = dpdx(1.0); } }
      |                     ^^^^^^^^^
test.wgsl:4:13: note: control flow depends on this condition
    4 | fn a() { if p { _ = dpdx(1.0); } }
      |             -
      = note: 'p' is writable 'private' memory, so it may be non-uniform
      = help: call it before the branch, or allow it with '@diagnostic(off, derivative_uniformity)'
test.wgsl:6:62: note: 'dpdx' must be called in uniform control flow
    6 | fn c() { @diagnostic(info, derivative_uniformity) if p { _ = dpdx(1.0); } }
      |                                                              ---------
test.wgsl:6:54: note: control flow depends on this condition
    6 | fn c() { @diagnostic(info, derivative_uniformity) if p { _ = dpdx(1.0); } }
      |                                                      -
      = note: 'p' is writable 'private' memory, so it may be non-uniform
      = help: call it before the branch, or allow it with '@diagnostic(off, derivative_uniformity)'

=== filters that conflict
diagnostic(off, derivative_uniformity);
diagnostic(info, derivative_uniformity);
--- diagnostics
test.wgsl:2:1: error: the rule 'derivative_uniformity' is given two different severities
    2 | diagnostic(info, derivative_uniformity);
      | ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
test.wgsl:1:1: note: the first filter is here
    1 | diagnostic(off, derivative_uniformity);
      | --------------------------------------

=== workgroup_index is not in the specification's list of uniform inputs
@compute @workgroup_size(1) fn main(@builtin(workgroup_index) n: u32) {
  if n == 0 { workgroupBarrier(); }
}
--- diagnostics
test.wgsl:2:15: error: 'workgroupBarrier' must be called in uniform control flow
    2 |   if n == 0 { workgroupBarrier(); }
      |               ^^^^^^^^^^^^^^^^^^
test.wgsl:2:6: note: control flow depends on this condition
    2 |   if n == 0 { workgroupBarrier(); }
      |      ------
test.wgsl:1:63: note: the input 'n' may be non-uniform
    1 | @compute @workgroup_size(1) fn main(@builtin(workgroup_index) n: u32) {
      |                                                               -
      = help: every invocation must reach it; 'workgroupUniformLoad' gives them one value to test
