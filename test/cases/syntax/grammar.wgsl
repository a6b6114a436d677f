Template lists, precedence, recovery, and habits from other languages.

=== template lists
fn g(a: bool, b: bool) {}
fn f(a: i32, b: i32) {
  g((a < b), b > a);
  var v:vec2<f32>=vec2f();
  var w: array<vec2<i32>, 1<<2>;
  _ = a<b || b>a;
  _ = a--b;
}

=== brackets around a template list do not end it
const a = 1;
const_assert (((array<i32, (a + 1)>(1, 2)[(a)]))) > (a);
const_assert (a < 2) == (2 > a);
const_assert select(0, 1, a < (2)) > (0);
const_assert array<i32, select(1, 2, (a > 0))>()[a] < 1;

=== comparisons that read as a template list
fn g(a: bool, b: bool) {}
fn f(a: i32, b: i32) { g(a < b, b > (a)); }
--- diagnostics
test.wgsl:2:26: error: 'a' takes no template arguments
    2 | fn f(a: i32, b: i32) { g(a < b, b > (a)); }
      |                          ^^^^^^^^^^
      = help: if the '<' is a comparison, put that in parentheses

=== operators that do not mix
fn f(a: bool, x: u32) {
  _ = a && a || a;
  _ = x + x << x;
  _ = x & x == x;
  _ = x == x == a;
}
--- diagnostics
test.wgsl:2:14: error: '||' after '&&' needs parentheses
    2 |   _ = a && a || a;
      |              ^^
      = note: WGSL does not say which of the two comes first
test.wgsl:3:13: error: '<<' after '+' needs parentheses
    3 |   _ = x + x << x;
      |             ^^
      = note: WGSL does not say which of the two comes first
test.wgsl:4:13: error: '==' after '&' needs parentheses
    4 |   _ = x & x == x;
      |             ^^
      = note: WGSL does not say which of the two comes first
test.wgsl:5:14: error: '==' after '==' needs parentheses
    5 |   _ = x == x == a;
      |              ^^
      = note: WGSL does not say which of the two comes first

=== each mistake gives one error
fn f() {
  let a = ;
  let b = 1
  if b > 0 { let c = (1; }
  for (var i = 0; i < ; i++) {}
}
struct S { a: i32 b: i32 }
fn g( {}
fn h() { return }
--- diagnostics
test.wgsl:2:11: error: expected an expression, but found ';'
    2 |   let a = ;
      |           ^
test.wgsl:3:12: error: expected ';'
    3 |   let b = 1
      |            ^
test.wgsl:4:24: error: expected ')', but found ';'
    4 |   if b > 0 { let c = (1; }
      |                        ^
test.wgsl:5:23: error: expected an expression, but found ';'
    5 |   for (var i = 0; i < ; i++) {}
      |                       ^
test.wgsl:7:19: error: expected ',' or '}', but found 'b'
    7 | struct S { a: i32 b: i32 }
      |                   ^
test.wgsl:8:7: error: expected a name, but found '{'
    8 | fn g( {}
      |       ^
test.wgsl:9:16: error: expected ';'
    9 | fn h() { return }
      |                ^

=== a missing brace
fn f() {
  if true {
}
fn g() {}
--- diagnostics
test.wgsl:4:1: error: expected '}', but found the keyword 'fn'
    4 | fn g() {}
      | ^^
test.wgsl:1:8: note: the block starts here
    1 | fn f() {
      |        -

=== declarations as in C
float x = 1.0;
void main() { }
fn f() { int i = 0; }
fn g(f32 x) {}
--- diagnostics
test.wgsl:1:1: error: a declaration starts with a keyword, not with a type
    1 | float x = 1.0;
      | ^^^^^^^
      = help: write 'var x: TYPE', or 'let x = ...' if it never changes
test.wgsl:2:1: error: a declaration starts with a keyword, not with a type
    2 | void main() { }
      | ^^^^^^^^^
      = help: write 'fn main(...)', with any result type after '->'
test.wgsl:3:10: error: a declaration starts with a keyword, not with a type
    3 | fn f() { int i = 0; }
      |          ^^^^^
      = help: write 'var i: TYPE', or 'let i = ...' if it never changes
test.wgsl:4:6: error: the name comes first, and then its type
    4 | fn g(f32 x) {}
      |      ^^^
      = help: write 'name: type'

=== the conditional operator
fn f(a: bool) { let x = a ? 1 : 2; }
--- diagnostics
test.wgsl:1:27: error: unexpected '?'
    1 | fn f(a: bool) { let x = a ? 1 : 2; }
      |                           ^
      = help: WGSL has no '?:'; in place of 'c ? a : b', write 'select(b, a, c)'

=== the preprocessor
#define N 4
const a = 1;
--- diagnostics
test.wgsl:1:1: error: unexpected '#'
    1 | #define N 4
      | ^
      = help: WGSL has no preprocessor; in place of '#define', use 'const' or 'override'

=== early attributes
[[stage(vertex)]] fn a() {}
@stage(fragment) fn b() {}
--- diagnostics
test.wgsl:1:1: error: expected a declaration, but found '['
    1 | [[stage(vertex)]] fn a() {}
      | ^
      = help: attributes start with '@', as in '@vertex' or '@location(0)'
test.wgsl:2:2: error: unknown attribute 'stage'
    2 | @stage(fragment) fn b() {}
      |  ^^^^^
      = help: write '@vertex', '@fragment' or '@compute'

=== semicolons between members
struct S { a: i32; b: i32; }
--- diagnostics
test.wgsl:1:18: error: members are separated by ',', not by ';'
    1 | struct S { a: i32; b: i32; }
      |                  ^

=== a module-scope let
let a = 1;
--- diagnostics
test.wgsl:1:1: error: 'let' is only for use inside functions
    1 | let a = 1;
      | ^^^
      = help: at module scope, write 'const'

=== statements as in C
fn f() {
  var i = 0;
  if (i > 0) i = 1;
  if i = 1 {}
  let j = ++i;
  let k = {1, 2};
  switch i { case 1: break; }
}
--- diagnostics
test.wgsl:3:14: error: expected '{', but found 'i'
    3 |   if (i > 0) i = 1;
      |              ^
      = note: a body needs braces, even around one statement
test.wgsl:4:8: error: expected '{', but found '='
    4 |   if i = 1 {}
      |        ^
      = help: an assignment is a statement of its own; to compare, write '=='
test.wgsl:5:11: error: expected an expression, but found '++'
    5 |   let j = ++i;
      |           ^^
      = help: '++' is a statement of its own, and follows its operand
test.wgsl:6:11: error: expected an expression, but found '{'
    6 |   let k = {1, 2};
      |           ^
      = help: values are made by calls, as in 'array(1, 2)' or 'Light(p, c)'
test.wgsl:7:22: error: expected '{', but found the keyword 'break'
    7 |   switch i { case 1: break; }
      |                      ^^^^^
      = note: a body needs braces, even around one statement

=== names in attributes and directives
enable f61;
requires f16;
diagnostic(of, derivative_uniformity);
@vertx fn f(@builtin(positon) p: vec4f, @interpolate(bumpy) q: f32) {}
--- diagnostics
test.wgsl:1:8: error: unknown extension 'f61'
    1 | enable f61;
      |        ^^^
      = help: did you mean 'f16'?
test.wgsl:2:10: error: unknown language feature 'f16'
    2 | requires f16;
      |          ^^^
      = help: write 'enable f16;'
test.wgsl:3:12: error: unknown severity 'of'
    3 | diagnostic(of, derivative_uniformity);
      |            ^^
      = help: use 'error', 'warning', 'info' or 'off'
test.wgsl:4:2: error: unknown attribute 'vertx'
    4 | @vertx fn f(@builtin(positon) p: vec4f, @interpolate(bumpy) q: f32) {}
      |  ^^^^^
      = help: did you mean 'vertex'?
test.wgsl:4:22: error: unknown builtin value 'positon'
    4 | @vertx fn f(@builtin(positon) p: vec4f, @interpolate(bumpy) q: f32) {}
      |                      ^^^^^^^
      = help: did you mean 'position'?
test.wgsl:4:54: error: unknown interpolation type 'bumpy'
    4 | @vertx fn f(@builtin(positon) p: vec4f, @interpolate(bumpy) q: f32) {}
      |                                                      ^^^^^
      = help: use 'perspective', 'linear' or 'flat'

=== attribute arguments
@group(0, 1) var<uniform> a: f32;
@compute() fn f() {}
@group(0) const b = 1;
fn g() { @diagnostic(off, a) let c = 1; }
--- diagnostics
test.wgsl:1:11: error: '@group' takes one argument
    1 | @group(0, 1) var<uniform> a: f32;
      |           ^
test.wgsl:2:9: error: this attribute takes no arguments
    2 | @compute() fn f() {}
      |         ^
test.wgsl:3:1: error: 'const' cannot have attributes
    3 | @group(0) const b = 1;
      | ^^^^^^^^^
test.wgsl:4:10: error: this statement cannot have attributes
    4 | fn g() { @diagnostic(off, a) let c = 1; }
      |          ^^^^^^^^^^^^^^^^^^^

=== a late directive
const a = 1;
enable f16;
--- diagnostics
test.wgsl:2:1: error: a directive must come before all declarations
    2 | enable f16;
      | ^^^^^^

=== break if elsewhere
fn f() { loop { break if true; } }
--- diagnostics
test.wgsl:1:17: error: 'break if' must end a 'continuing' block
    1 | fn f() { loop { break if true; } }
      |                 ^^^^^^^^^^^^^

=== declared twice
fn f(a: i32) { let a = 1; { let a = 2; } }
struct S { m: i32, m: u32 }
const f = 1;
--- diagnostics
test.wgsl:1:20: error: 'a' is declared twice
    1 | fn f(a: i32) { let a = 1; { let a = 2; } }
      |                    ^
test.wgsl:1:6: note: the first declaration is here
    1 | fn f(a: i32) { let a = 1; { let a = 2; } }
      |      -
test.wgsl:2:20: error: 'm' is declared twice
    2 | struct S { m: i32, m: u32 }
      |                    ^
test.wgsl:2:12: note: the first declaration is here
    2 | struct S { m: i32, m: u32 }
      |            -
test.wgsl:3:7: error: 'f' is declared twice
    3 | const f = 1;
      |       ^
test.wgsl:1:4: note: the first declaration is here
    1 | fn f(a: i32) { let a = 1; { let a = 2; } }
      |    -
