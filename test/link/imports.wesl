Imports, paths and packages.

=== only what is used is linked, with its module's assertions
import package::a::{f, unused_import};
import package::missing::nothing;
fn main() { f(); }
--- package/a
const_assert 1 < 2;
fn broken() { this_is_unknown(package::missing::x); }
fn f() { g(); }
fn g() {}
--- wgsl
fn main() {
  f();
}

const_assert 1 < 2;

fn f() {
  g();
}

fn g() {}

=== every kind of node survives the move
fn main() { var n = 1; _ = package::a::g(&n); }
--- package/a
fn unused(a: array<i32, 2>) -> i32 { if a[0] > 0 { return 1; } return a[1]; }
struct S { @size(8) m: array<i32, 2> }
var<private> s: S;
@must_use fn g(p: ptr<function, i32>) -> i32 {
  @diagnostic(off, derivative_uniformity) { *p = -s.m[1]; }
  for (var i = 0; i < 2; i++) { if i == 0 { continue; } else if i == 1 { h(); } else { break; } }
  switch *p { case 1, default: { _ = 1; } }
  while *p > 0 { *p -= 1; }
  loop { continuing { break if true; } }
  return *p;
}
fn h() {}
--- wgsl
fn main() {
  var n = 1;
  _ = g(&n);
}

struct S {
  @size(8) m: array<i32, 2>,
}

var<private> s: S;

@must_use fn g(p: ptr<function, i32>) -> i32 {
  @diagnostic(off, derivative_uniformity) {
    *p = -s.m[1];
  }
  for (var i = 0; i < 2; i++) {
    if i == 0 {
      continue;
    } else if i == 1 {
      h();
    } else {
      break;
    }
  }
  switch *p {
    case 1, default: {
      _ = 1;
    }
  }
  while *p > 0 {
    *p -= 1;
  }
  loop {
    continuing {
      break if true;
    }
  }
  return *p;
}

fn h() {}

=== names that clash are told apart, and the main file keeps its own
import package::a::Light as A;
import package::deep::a::Light as B;
struct Light { a: A, b: B }
fn f() -> f32 { return min(package::m::min(), 1); }
--- package/a
struct Light { x: f32 }
--- package/deep/a
struct Light { y: f32 }
--- package/m
fn min() -> f32 { return 0; }
--- wgsl
struct Light {
  a: a_Light,
  b: a_Light_1,
}

fn f() -> f32 {
  return min(m_min(), 1);
}

struct a_Light {
  x: f32,
}

struct a_Light_1 {
  y: f32,
}

fn m_min() -> f32 {
  return 0;
}

=== a local does not capture a renamed import
import package::a::k as outer;
fn f() -> i32 { let k = 2; return k + outer; }
--- package/a
const k = 1;
--- wgsl
fn f() -> i32 {
  let k = 2;
  return k + a_k;
}

const a_k = 1;

=== paths in templates, targets and attributes
import package::a;
var<private> list: array<a::T, a::N>;
@compute @workgroup_size(a::N) fn main() { let a = 1; a::v = a; a::v++; }
--- package/a
alias T = vec2f;
const N = 4;
var<private> v: i32;
--- wgsl
var<private> list: array<T, N>;

@compute @workgroup_size(N) fn main() {
  let a = 1;
  v = a;
  v++;
}

alias T = vec2f;
const N = 4;
var<private> v: i32;

=== reserved words may name modules
import package::common::k as filter;
const a = filter;
--- package/common
const k = 1;
--- wgsl
const a = k;

const k = 1;

=== super, and a way back to the main file
const base = 1;
const a = super::near::k + super::super::far::k;
--- module-path: dir/lit
--- package/dir/near
const k = super::lit::base;
--- package/far
const k = 2;
--- wgsl
const base = 1;
const a = k + far_k;

const k = base;

const far_k = 2;

=== package means the library inside a library
const a = lib::k;
--- lib/package
public const k = package::inner::k;
--- lib/inner
const k = 7;
--- package/inner
const k = 8;
--- wgsl
const a = k;

const k = inner_k;

const inner_k = 7;

=== extensions are joined, and a file's filter stays with its functions
@fragment fn main(@location(0) x: f32) { package::a::f(x); }
--- package/a
enable f16;
diagnostic(off, derivative_uniformity);
fn f(x: f32) { if x > 0 { _ = dpdx(f32(f16(x))); } }
--- wgsl
enable f16;

@fragment fn main(@location(0) x: f32) {
  f(x);
}

@diagnostic(off, derivative_uniformity) fn f(x: f32) {
  if x > 0 {
    _ = dpdx(f32(f16(x)));
  }
}

=== a file's filter does not silence the main file
@fragment fn main(@location(0) x: f32) { package::a::f(); if x > 0 { _ = dpdx(x); } }
--- package/a
diagnostic(off, derivative_uniformity);
fn f() {}
--- diagnostics
main.wesl:1:74: error: 'dpdx' must be called in uniform control flow
    1 | @fragment fn main(@location(0) x: f32) { package::a::f(); if x > 0 { _ = dpdx(x); } }
      |                                                                          ^^^^^^^
main.wesl:1:62: note: control flow depends on this condition
    1 | @fragment fn main(@location(0) x: f32) { package::a::f(); if x > 0 { _ = dpdx(x); } }
      |                                                              -----
main.wesl:1:32: note: the input 'x' may be non-uniform
    1 | @fragment fn main(@location(0) x: f32) { package::a::f(); if x > 0 { _ = dpdx(x); } }
      |                                -
      = help: call it before the branch, or allow it with '@diagnostic(off, derivative_uniformity)'

=== an error names the file that holds it
fn main() { package::a::f(1.5); }
--- package/a
// A comment.
fn f(n: i32) { let x: u32 = n; }
--- diagnostics
package/a.wesl:2:29: error: the initializer must be 'u32', but this is 'i32'
    2 | fn f(n: i32) { let x: u32 = n; }
      |                             ^
      = help: convert it: 'u32(n)'
main.wesl:1:27: error: the argument for 'n' must be 'i32', but this is 'abstract-float'
    1 | fn main() { package::a::f(1.5); }
      |                           ^^^
      = help: convert it: 'i32(...)'
package/a.wesl:2:6: note: the parameter is declared here
    2 | fn f(n: i32) { let x: u32 = n; }
      |      -

=== a syntax error in another file
const a = package::a::k + package::a::j;
--- package/a
const k = ;
--- diagnostics
package/a.wesl:1:11: error: expected an expression, but found ';'
    1 | const k = ;
      |           ^

=== a missing module, once
import package::lightning::{f, g};
fn main() { f(); g(); }
--- package/lighting
fn f() {}
--- diagnostics
main.wesl:1:17: error: cannot load the module 'package::lightning'
    1 | import package::lightning::{f, g};
      |                 ^^^^^^^^^
      = note: there is no file 'package/lightning.wesl'
      = help: did you mean 'lighting'?

=== a module used as a declaration
import package::lighting;
fn main() { lighting(); }
--- package/lighting
fn f() {}
--- diagnostics
main.wesl:1:8: error: cannot load the module 'package'
    1 | import package::lighting;
      |        ^^^^^^^
      = note: there is no file 'package/package.wesl'
      = help: a path ends with a declaration, and the rest names its file: here 'package.wesl'

=== a missing item
import package::a::{shadow, zzz};
fn main() { shadow(); zzz(); }
--- package/a
fn shadows() {}
--- diagnostics
main.wesl:1:21: error: the module 'package::a' does not declare 'shadow'
    1 | import package::a::{shadow, zzz};
      |                     ^^^^^^
      = help: did you mean 'shadows'?
main.wesl:1:29: error: the module 'package::a' does not declare 'zzz'
    1 | import package::a::{shadow, zzz};
      |                             ^^^
      = help: it declares 'shadows'

=== an import is not a re-export
const a = package::a::k;
--- package/a
import package::b::k;
--- diagnostics
main.wesl:1:23: error: the module 'package::a' does not declare 'k'
    1 | const a = package::a::k;
      |                       ^
package/a.wesl:1:20: note: it only imports it
    1 | import package::b::k;
      |                    -
      = help: import it from where it is declared, or make that a 'public import'

=== an unknown package
import lighting::pbr;
const a = pbr + lbi::k + crate::x::k;
--- diagnostics
main.wesl:1:8: error: unknown package 'lighting'
    1 | import lighting::pbr;
      |        ^^^^^^^^
      = help: for a file of this package, write 'package::lighting'; for another package, say where it is, as '--package lighting=DIR' does
main.wesl:2:17: error: 'lbi' is neither a package nor imported
    2 | const a = pbr + lbi::k + crate::x::k;
      |                 ^^^
      = help: did you mean 'lib'?
main.wesl:2:26: error: 'crate' is neither a package nor imported
    2 | const a = pbr + lbi::k + crate::x::k;
      |                          ^^^^^
      = help: write 'package'

=== a package used as a declaration
import pbr;
const a = pbr;
--- diagnostics
main.wesl:1:8: error: 'pbr' is used as a declaration, but this names a package
    1 | import pbr;
      |        ^^^
      = help: give the declaration's whole path, as in 'import package::FILE::pbr;'

=== super cannot leave the package
const a = super::super::secret::k;
--- diagnostics
main.wesl:1:18: error: this 'super' leads out of the package
    1 | const a = super::super::secret::k;
      |                  ^^^^^
      = help: the package's root is 'package::'; another package needs a name of its own, such as '--package NAME=DIR' gives

=== a forgotten import, and a misspelt one
import package::a::shade;
fn main() { shade(); helper(); shaed(); }
--- package/a
fn shade() {}
fn helper() {}
--- diagnostics
main.wesl:2:22: error: unknown name 'helper'
    2 | fn main() { shade(); helper(); shaed(); }
      |                      ^^^^^^
      = help: add 'import package::a::helper;'
main.wesl:2:32: error: unknown name 'shaed'
    2 | fn main() { shade(); helper(); shaed(); }
      |                                ^^^^^
      = help: did you mean 'shade'?

=== the resolver explains other unknown names
const a = lerp(1, 2, 3);
--- diagnostics
main.wesl:1:11: error: unknown name 'lerp'
    1 | const a = lerp(1, 2, 3);
      |           ^^^^
      = help: in WGSL, write 'mix'

=== a reserved word that nothing binds
const a = filter;
--- diagnostics
main.wesl:1:11: error: unknown name 'filter'
    1 | const a = filter;
      |           ^^^^^^

=== a cycle of constants
const a = package::a::b;
--- package/a
const b = package::main::a;
--- diagnostics
main.wesl:1:7: error: 'a' depends on itself
    1 | const a = package::a::b;
      |       ^
main.wesl:1:11: note: 'a' uses 'b' here
    1 | const a = package::a::b;
      |           -------------
package/a.wesl:1:11: note: 'b' uses 'a' here
    1 | const b = package::main::a;
      |           ----------------
      = help: remove one of these uses

=== a cycle of re-exports
const a = package::a::k;
--- package/a
public import package::b::k;
--- package/b
public import package::a::k;
--- diagnostics
package/a.wesl:1:27: error: the re-exports of 'k' go round in a circle
    1 | public import package::b::k;
      |                           ^
package/b.wesl:1:27: note: this one leads back to it
    1 | public import package::a::k;
      |                           -
      = help: import it from the module that declares it

=== clashes
import package::a::k;
import package::b::k;
import package::a::j;
const j = 1;
--- package/a
const k = 1;
--- package/b
const k = 2;
--- diagnostics
main.wesl:2:20: error: 'k' is imported twice, from different places
    2 | import package::b::k;
      |                    ^
main.wesl:1:20: note: the first import is here
    1 | import package::a::k;
      |                    -
      = help: give the import another name, as in 'k as other_k'
main.wesl:4:7: error: 'j' is both declared and imported
    4 | const j = 1;
      |       ^
main.wesl:3:20: note: the import is here
    3 | import package::a::j;
      |                    -
      = help: give the import another name, as in 'j as other_j'

=== two paths to one declaration do not clash
import package::a::k;
import package::b::k;
import package::dir::m;
import super::dir::m;
const a = k;
--- package/a
public const k = 1;
--- package/b
public import package::a::k;
--- wgsl
const a = k;

const k = 1;

=== imports come first
const a = 1;
import package::a::k;
--- diagnostics
main.wesl:2:1: error: an import must come before all directives and declarations
    2 | import package::a::k;
      | ^^^^^^

=== an import of a file's name
import "lighting.wesl";
--- diagnostics
main.wesl:1:8: error: an import names a module, not a file
    1 | import "lighting.wesl";
      |        ^
      = help: for 'pbr' in 'lighting.wesl', write 'import package::lighting::pbr;'

=== keywords in paths
import a::package::b;
import a::self;
import *;
public import package::a::*;
--- diagnostics
main.wesl:1:11: error: 'package' cannot be a name here
    1 | import a::package::b;
      |           ^^^^^^^
      = note: only the start of a path can be 'package::' or 'super::'
main.wesl:2:11: error: 'self' cannot be a name here
    2 | import a::self;
      |           ^^^^
      = note: it is a keyword of WESL
main.wesl:3:8: error: '*' must follow a module's path, as in 'package::lighting::*'
    3 | import *;
      |        ^
main.wesl:4:27: error: a 'public import' cannot have '*'
    4 | public import package::a::*;
      |                           ^
      = help: name each item, as in '{a, b}'

=== wildcards rank below declarations and above WGSL's names
import package::a::*;
@diagnostic(off, wildcard_shadow) const k = 1;
const j = 2;
const b = k + j + max;
--- package/a
const k = 3;
const j = 4;
const max = 5;
--- diagnostics
main.wesl:3:7: warning: this hides the 'j' of 'package::a::*'
    3 | const j = 2;
      |       ^
      = help: if that is meant, put '@diagnostic(off, wildcard_shadow)' before it
--- wgsl
const k = 1;
const j = 2;
const b = k + j + a_max;

const a_max = 5;

=== two wildcards clash only where a visible name is used
import package::a::*;
import package::b::*;
const a = hidden + zap;
--- package/a
const hidden = 1;
const zap = 1;
const dormant = 1;
--- package/b
private const hidden = 2;
const zap = 2;
const dormant = 2;
--- diagnostics
main.wesl:3:20: error: 'zap' is ambiguous: two wildcard imports provide it
    3 | const a = hidden + zap;
      |                    ^^^
package/a.wesl:2:7: note: it could be this one
    2 | const zap = 1;
      |       ---
package/b.wesl:2:7: note: or this one
    2 | const zap = 2;
      |       ---
      = help: import one by name, as in 'import package::a::zap;'

=== wildcards from other packages
import lib::plain::*;
@diagnostic(off, unsupported_wildcard) import other::plain::*;
import lib::prelude::*;
--- lib/plain
--- other/plain
--- lib/prelude
import other::prelude::*;
@!wildcardable;
public fn clamp() {}
--- other/prelude
@!wildcardable;
diagnostic(off, builtin_shadow);
public fn min() {}
--- diagnostics
main.wesl:1:20: error: 'lib::plain' is in another package, and is not '@!wildcardable'
    1 | import lib::plain::*;
      |                    ^
      = help: if that is meant, put '@diagnostic(off, unsupported_wildcard)' before it
lib/prelude.wesl:1:24: error: a library imports '*' from another package, whose later versions may break it
    1 | import other::prelude::*;
      |                        ^
      = help: if that is meant, put '@diagnostic(off, cross_package_wildcard)' before it
lib/prelude.wesl:3:11: warning: this hides WGSL's 'clamp' from whatever imports '*' from here
    3 | public fn clamp() {}
      |           ^^^^^
      = help: if that is meant, put '@diagnostic(off, builtin_shadow)' before it

=== a prelude of re-exports
import lib::prelude::*;
const a = two;
--- lib/prelude
public import super::math::{k as two, never_used};
@!wildcardable;
--- lib/math
public const k = 2;
--- wgsl
const a = k;

const k = 2;
