Behaviours, and where jumps may go.

=== a loop can end a function
fn f() -> i32 { loop { return 1; } }

=== paths that do not return
fn a() -> i32 { while true { return 1; } }
fn b() -> i32 { discard; }
fn c() -> i32 { return; }
fn d() { return 1; }
fn e() { loop {} }
--- diagnostics
test.wgsl:1:42: error: 'a' can reach its end without returning a value
    1 | fn a() -> i32 { while true { return 1; } }
      |                                          ^
test.wgsl:1:11: note: its return type is here
    1 | fn a() -> i32 { while true { return 1; } }
      |           ---
test.wgsl:2:26: error: 'b' can reach its end without returning a value
    2 | fn b() -> i32 { discard; }
      |                          ^
test.wgsl:2:11: note: its return type is here
    2 | fn b() -> i32 { discard; }
      |           ---
test.wgsl:3:17: error: this 'return' needs a value of type 'i32'
    3 | fn c() -> i32 { return; }
      |                 ^^^^^^
test.wgsl:4:17: error: 'd' has no return type
    4 | fn d() { return 1; }
      |                 ^
      = help: write '-> i32' after its parameters
test.wgsl:5:10: error: this loop never ends
    5 | fn e() { loop {} }
      |          ^^^^
      = help: give it a 'break', a 'break if' or a 'return'

=== jumps
fn a() { break; }
fn b() { continue; }
fn c() { loop { continuing { break; } } }
fn d() { loop { break; continuing { return; } } }
--- diagnostics
test.wgsl:1:10: error: 'break' must be inside a loop or a 'switch'
    1 | fn a() { break; }
      |          ^^^^^
test.wgsl:2:10: error: 'continue' must be inside a loop
    2 | fn b() { continue; }
      |          ^^^^^^^^
test.wgsl:3:30: error: 'break' cannot leave a 'continuing' block
    3 | fn c() { loop { continuing { break; } } }
      |                              ^^^^^
      = help: end the block with 'break if'
test.wgsl:4:37: error: 'return' cannot leave a 'continuing' block
    4 | fn d() { loop { break; continuing { return; } } }
      |                                     ^^^^^^

=== a continue that skips a declaration
fn f(a: bool) { loop { if a { continue; } let b = a; continuing { break if b; } } }
--- diagnostics
test.wgsl:1:31: error: this 'continue' skips the declaration of 'b'
    1 | fn f(a: bool) { loop { if a { continue; } let b = a; continuing { break if b; } } }
      |                               ^^^^^^^^
test.wgsl:1:76: note: the 'continuing' block uses it here
    1 | fn f(a: bool) { loop { if a { continue; } let b = a; continuing { break if b; } } }
      |                                                                            -

=== switch
fn f(i: i32) {
  switch i { case 1 {} }
  switch i { case 1, 1 {} default {} default {} }
  switch i { case 1u {} case i {} default {} }
  switch 1.0 { default {} }
}
--- diagnostics
test.wgsl:2:3: error: a 'switch' needs a 'default'
    2 |   switch i { case 1 {} }
      |   ^^^^^^
      = help: add 'default: {}'
test.wgsl:3:38: error: a 'switch' can have only one 'default'
    3 |   switch i { case 1, 1 {} default {} default {} }
      |                                      ^^^^^^^
test.wgsl:3:22: error: the case 1 appears twice
    3 |   switch i { case 1, 1 {} default {} default {} }
      |                      ^
test.wgsl:3:19: note: the first is here
    3 |   switch i { case 1, 1 {} default {} default {} }
      |                   -
test.wgsl:4:30: error: a case selector must be a const-expression
    4 |   switch i { case 1u {} case i {} default {} }
      |                              ^
      = note: 'i' has no value until run time
test.wgsl:4:19: error: a case selector must be 'i32', but this is 'u32'
    4 |   switch i { case 1u {} case i {} default {} }
      |                   ^^
      = help: convert it: 'i32(...)'
test.wgsl:5:10: error: a selector must be 'i32' or 'u32', but this is 'abstract-float'
    5 |   switch 1.0 { default {} }
      |          ^^^
