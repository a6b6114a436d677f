Who may name a declaration, and what the host sees.

=== private and package items
const a = package::a::k + lib::m::k;
--- package/a
private const k = 1;
--- lib/m
const k = 1;
--- diagnostics
main.wesl:1:23: error: 'k' is private to 'package::a'
    1 | const a = package::a::k + lib::m::k;
      |                       ^
package/a.wesl:1:15: note: it is declared here
    1 | private const k = 1;
      |               -
      = help: remove 'private' from its declaration
main.wesl:1:35: error: 'k' is visible only inside the package 'lib'
    1 | const a = package::a::k + lib::m::k;
      |                                   ^
lib/m.wesl:1:7: note: it is declared here
    1 | const k = 1;
      |       -
      = help: declare it as 'public'

=== private is still an address space, and a name
private var<private> a: i32;
public struct S { private: i32 }
--- wgsl
var<private> a: i32;

struct S {
  private: i32,
}

=== a re-export cannot widen
public import package::a::k;
--- package/a
const k = 1;
--- diagnostics
main.wesl:1:27: error: 'k' is not public, so it cannot be re-exported
    1 | public import package::a::k;
      |                           ^
package/a.wesl:1:7: note: it is declared here
    1 | const k = 1;
      |       -
      = help: declare it as 'public'

=== an alias cannot widen a struct
struct S { a: i32 }
alias Inner = S;
public alias Outer = Inner;
public alias Many = array<S, 2>;
--- diagnostics
main.wesl:3:14: error: the alias 'Outer' is more visible than the struct that it names
    3 | public alias Outer = Inner;
      |              ^^^^^
main.wesl:1:8: note: the struct is declared here
    1 | struct S { a: i32 }
      |        -
      = help: give the two the same visibility

=== the main file exposes and renames
public import lib::passes::{blur as main, data, radius};
fn blur() {}
--- lib/passes
@group(3) @binding(0) public var<storage, read_write> data: array<f32>;
@id(1) public override radius: f32;
@id(2) override gain = 2.0;
@compute @workgroup_size(1) public fn blur() { data[0] = radius * gain; }
@compute @workgroup_size(1) public fn not_exposed() {}
--- wgsl
fn blur() {}

@group(3) @binding(0) var<storage, read_write> data: array<f32>;
@id(1) override radius: f32;
override passes_gain = 2.0;

@compute @workgroup_size(1) fn main() {
  data[0] = radius * passes_gain;
}

=== what the host must supply must be exposed
import package::a::f;
fn main() { f(); }
--- package/a
@group(0) @binding(0) var<uniform> scale: f32;
public override count: u32;
fn f() { _ = scale; _ = count; }
--- diagnostics
package/a.wesl:3:14: error: the host cannot bind 'scale', which the main file does not expose
    3 | fn f() { _ = scale; _ = count; }
      |              ^^^^^
package/a.wesl:1:36: note: it is declared here
    1 | @group(0) @binding(0) var<uniform> scale: f32;
      |                                    -----
      = help: declare it as 'public', and add 'public import package::a::scale;' to the main file
package/a.wesl:3:25: error: 'count' has no default, and the main file does not expose it to the host
    3 | fn f() { _ = scale; _ = count; }
      |                         ^^^^^
package/a.wesl:2:17: note: it is declared here
    2 | public override count: u32;
      |                 -----
      = help: add 'public import package::a::count;' to the main file

=== a private override of the main file
override size = 2;
@id(0) private override twice = size * 2;
private override never_used: f32;
--- wgsl
override size = 2;
override package_twice = size * 2;

=== a hidden override is still no constant
const a = package::a::n;
--- package/a
override n = 1;
--- diagnostics
main.wesl:1:11: error: the initializer of a 'const' must be a const-expression
    1 | const a = package::a::n;
      |           ^^^^^^^^^^^^^
      = note: 'a_n' has no value until the pipeline is made

=== entry points and resources cannot be private
@compute @workgroup_size(1) private fn main() {}
@group(0) @binding(0) private var s: sampler;
--- diagnostics
main.wesl:1:40: error: an entry point cannot be private, since the host must see it
    1 | @compute @workgroup_size(1) private fn main() {}
      |                                        ^^^^
      = help: remove 'private'
main.wesl:2:35: error: a resource cannot be private, since the host must see it
    2 | @group(0) @binding(0) private var s: sampler;
      |                                   ^
      = help: remove 'private'

=== the host knows one name for each
public import package::a::{n, n as m, k as filter};
--- package/a
public override n = 1;
public override k = 1;
--- diagnostics
main.wesl:1:36: error: the host would know one declaration as both 'n' and 'm'
    1 | public import package::a::{n, n as m, k as filter};
      |                                    ^
      = help: remove 'public' from this import
main.wesl:1:44: error: 'filter' is a reserved word, so the host cannot see it
    1 | public import package::a::{n, n as m, k as filter};
      |                                            ^^^^^^
      = help: choose another name

=== a hidden override's attributes are still checked
@id(1) @id(2) private override a = 1;
--- diagnostics
main.wesl:1:8: error: '@id' is given twice
    1 | @id(1) @id(2) private override a = 1;
      |        ^^^^^^
main.wesl:1:1: note: the first is here
    1 | @id(1) @id(2) private override a = 1;
      | ------
