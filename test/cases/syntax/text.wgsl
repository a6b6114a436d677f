Encodings, blankspace, comments and names.

=== every blankspace and line break
const\x09a\x0b=\x0c1;\x0d\x0a// one\xc2\x85const b = a;// two\xe2\x80\xa8const\xe2\x80\x8ec = b;
const_assert c == 1; // no final newline\
--- escapes

=== block comments nest
/* a /* b */ c /*/ d */ */ const a = 1; /**/ /***/

=== names may be any XID characters
const Δέλτα = 1; const 検定 = Δέλτα; const _x = 検定;

=== names that differ only at their ends, round the length at which the lexer reads them whole
const abcdefg = 7; const abcdefgh = 8; const abcdefghi = 9; const abcdefghj = 10;
const abcdefghijklmno = 15; const abcdefghijklmnop = 16; const abcdefghijklmnopq = 17;
const abcdefgé = 1; const abcdefghijklmnoé = 2; const abcdefghijklmnopé = 3; const AZ_09az = 4;
const_assert abcdefg == 7 && abcdefgh == 8 && abcdefghi == 9 && abcdefghj == 10;
const_assert abcdefghijklmno == 15 && abcdefghijklmnop == 16 && abcdefghijklmnopq == 17;
const_assert abcdefgé == 1 && abcdefghijklmnoé == 2 && abcdefghijklmnopé == 3 && AZ_09az/2 == 2;

=== a name ends at blankspace that is not ASCII, each time
const a\xE2\x80\xA8= 1; const a\xC3\xA9 = 2;
const_assert a\xE2\x80\xA8+ a\xE2\x80\xA8+ a\xC3\xA9 + a\xC3\xA9 == 6;
--- escapes

=== a comment that never ends
const a = 1; /* outer /* inner */
--- diagnostics
test.wgsl:1:14: error: this comment never ends
    1 | const a = 1; /* outer /* inner */
      |              ^^
      = note: block comments nest, so each '/*' needs a '*/' of its own

=== a byte order mark
\xef\xbb\xbfconst a = 1;
--- escapes
--- diagnostics
test.wgsl:1:1: error: WGSL does not allow a byte order mark
    1 | <U+FEFF>const a = 1;
      | ^^^^^^^^
      = help: save the file as UTF-8, with no byte order mark

=== UTF-16
\xff\xfec\x00o\x00n\x00s\x00t\x00\
--- escapes
--- diagnostics
test.wgsl:1:1: error: the shader is in UTF-16, but WGSL is UTF-8
    1 | <0xFF><0xFE>c<U+0000>o<U+0000>n<U+0000>s<U+0000>t<U+0000>
      | ^^^^^^
      = help: save the file as UTF-8, with no byte order mark

=== Latin-1 in a comment
// caf\xe9
--- escapes
--- diagnostics
test.wgsl:1:7: error: the byte 0xE9 is not valid UTF-8
    1 | // caf<0xE9>
      |       ^^^^^^
      = note: the file may be in Latin-1 or Windows-1252
      = help: save the file as UTF-8, with no byte order mark

=== a NUL
const a = 1;\x00
--- escapes
--- diagnostics
test.wgsl:1:13: error: a shader cannot hold a NUL character
    1 | const a = 1;<U+0000>
      |             ^^^^^^^^
      = help: remove it; if it ends a C string, leave it out of the length

=== a non-breaking space
const\xc2\xa0a = 1;
--- escapes
--- diagnostics
test.wgsl:1:6: error: unexpected non-breaking space (U+00A0)
    1 | const a = 1;
      |      ^
      = help: replace it with an ordinary space

=== typographic quotes and dashes
const a = \xe2\x80\x9c1\xe2\x80\x9d;
const b = 2 \xe2\x80\x93 1;
--- escapes
--- diagnostics
test.wgsl:1:11: error: unexpected typographic quote (U+201C)
    1 | const a = “1”;
      |           ^
      = help: WGSL has no strings; remove it
test.wgsl:2:13: error: unexpected typographic dash (U+2013)
    2 | const b = 2 – 1;
      |             ^
      = help: replace it with '-'

=== a control character is spelt out
const a = \x1b[31m;
--- escapes
--- diagnostics
test.wgsl:1:11: error: unexpected character U+001B
    1 | const a = <U+001B>[31m;
      |           ^^^^^^^^

=== CRLF, tabs and wide characters keep the caret in place
const 名前 = 1;\x0d
\x09const b = 名前 + 名;\x0d
--- escapes
--- diagnostics
test.wgsl:2:17: error: unknown name '名'
    2 |     const b = 名前 + 名;
      |                      ^^

=== a reserved word is reported once
fn f() { let target = 1; let b = target + target; }
--- diagnostics
test.wgsl:1:14: error: 'target' is a reserved word
    1 | fn f() { let target = 1; let b = target + target; }
      |              ^^^^^^
      = help: choose another name

=== two underscores
const __a = 1;
--- diagnostics
test.wgsl:1:7: error: a name cannot start with two underscores
    1 | const __a = 1;
      |       ^^^
