`@if`, `@elif` and `@else`.

=== a chain keeps its first that holds
@if(no) const a = 1;
@elif(yes && !no) const a = 2;
@elif(yes) const a = 3;
@else const a = 4;
@if(no) struct S { a: i32 };
@else struct S { b: i32 };
--- wgsl
const a = 2;

struct S {
  b: i32,
}

=== a condition may follow other attributes
@compute @workgroup_size(2, (1)) @if(no) fn main() {}
@compute @else @workgroup_size(1) fn main() {}
struct S { @location(0) @if(no) a: f32, @location(1) @else a: f32, @if(no) b: f32 }
--- wgsl
@compute @workgroup_size(1) fn main() {}

struct S {
  @location(1) a: f32,
}

=== what is removed need not mean anything
@if(no) enable some_other_compilers_extension;
@if(no) @unknown(1) fn f(@builtin(nothing) a: package::missing::T) { let a = 1; let a = 2; }
const a = 1;
--- wgsl
const a = 1;

=== loops
fn f() {
  loop {
    @if(no) continuing { break if false; }
    @elif(yes) continuing { @if(yes) break if true; @else break if false; }
    @else continuing {}
  }
  var i = 0;
  for (@if(no) var i = 1; i < 1; @if(yes) i++) { @if(no) {} @else (i)++; }
}
--- wgsl
fn f() {
  loop {
    continuing {
      break if true;
    }
  }
  var i = 0;
  for (; i < 1; i++) {
    (i)++;
  }
}

=== clauses and parameters
fn f(@if(no) a: i32, @else a: u32, @if(no) b: i32) {
  switch a { @if(yes) case 1 {} @else case 1, 2 {} default {} }
}
--- wgsl
fn f(a: u32) {
  switch a {
    case 1: {}
    default: {}
  }
}

=== every name needs a value
@if(yes || shadows) const a = 1;
@if(no) fn f() { @if(Yes) {} }
--- diagnostics
main.wesl:1:12: error: the condition 'shadows' has no value
    1 | @if(yes || shadows) const a = 1;
      |            ^^^^^^^
      = help: set it when compiling, as '-D shadows' and '-D shadows=false' do
main.wesl:2:22: error: the condition 'Yes' has no value
    2 | @if(no) fn f() { @if(Yes) {} }
      |                      ^^^
      = help: did you mean 'yes'?

=== a condition is only logic
@if(yes == no) const a = 1;
@if(1) const b = 1;
@if(package::yes) const c = 1;
--- diagnostics
main.wesl:1:5: error: a condition cannot hold this
    1 | @if(yes == no) const a = 1;
      |     ^^^^^^^^^
      = help: use names, 'true' and 'false', with '!', '&&', '||' and parentheses
main.wesl:2:5: error: a condition cannot hold this
    2 | @if(1) const b = 1;
      |     ^
      = help: use names, 'true' and 'false', with '!', '&&', '||' and parentheses
main.wesl:3:5: error: a condition cannot hold this
    3 | @if(package::yes) const c = 1;
      |     ^^^^^^^^^^^^
      = help: use names, 'true' and 'false', with '!', '&&', '||' and parentheses

=== a chain has no gaps
@if(no) const a = 1;
const b = 1;
@else const a = 2;
--- diagnostics
main.wesl:3:1: error: '@else' has no '@if' before it
    3 | @else const a = 2;
      | ^^^^^
      = note: it must come right after something with '@if' or '@elif'

=== places that take no condition
@if(yes) @if(yes) const a = 1;
fn f() -> @if(yes) f32 { return 1; }
fn g() @if(yes) {}
fn h() { @if(yes) }
--- diagnostics
main.wesl:1:11: error: '@if' cannot stand here
    1 | @if(yes) @if(yes) const a = 1;
      |           ^^
      = note: a thing takes one condition at most, and a body or a return type takes none
main.wesl:2:12: error: '@if' cannot stand here
    2 | fn f() -> @if(yes) f32 { return 1; }
      |            ^^
      = note: a thing takes one condition at most, and a body or a return type takes none
main.wesl:3:9: error: '@if' cannot stand here
    3 | fn g() @if(yes) {}
      |         ^^
      = note: a thing takes one condition at most, and a body or a return type takes none
main.wesl:4:19: error: expected something for the condition to apply to, but found '}'
    4 | fn h() { @if(yes) }
      |                   ^

=== what is removed must still parse
fn f() { @if(no) let a = ; let b = 1; }
--- diagnostics
main.wesl:1:26: error: expected an expression, but found ';'
    1 | fn f() { @if(no) let a = ; let b = 1; }
      |                          ^

=== a local that is removed renames as one that is kept does
fn f() -> i32 { @if(no) let k = 2; return package::a::k; }
--- package/a
const k = 1;
--- wgsl
fn f() -> i32 {
  return a_k;
}

const a_k = 1;
