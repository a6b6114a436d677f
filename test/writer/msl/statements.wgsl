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

=== for and while
@group(0) @binding(0) var<storage, read_write> o: array<u32, 4>;
@compute @workgroup_size(1) fn main() {
  for (var i = 0u; i < 4; i++) { if o[i] == 0 { continue; } o[i] = 1; }
  while o[0] < o[1] { o[0] *= 2; }
}
--- text

=== a continuing block follows a body that has no continue
@group(0) @binding(0) var<storage, read_write> o: u32;
@compute @workgroup_size(1) fn main() {
  loop { let step = o / 2; continuing { o -= step; break if step == 0; } }
}
--- pipeline: {"disableLoopBounding": true}
--- text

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
