# Each fuzzers/NAME_fuzzer.c is a libFuzzer target. The other C files there are shared by all.

file(GLOB fuzzer_sources CONFIGURE_DEPENDS fuzzers/*_fuzzer.c)
file(GLOB fuzzer_support_sources CONFIGURE_DEPENDS fuzzers/*.c)
list(FILTER fuzzer_support_sources EXCLUDE REGEX "_fuzzer\\.c$")

add_library(umber_fuzzer_support OBJECT ${fuzzer_support_sources})
target_link_libraries(umber_fuzzer_support PUBLIC umber_cli umber)
target_compile_options(umber_fuzzer_support PRIVATE -fno-sanitize-coverage=trace-cmp)

# Tracing each comparison would be most of the library's time, and finds little in it: the words
# that it looks for are in the dictionary.
target_compile_options(umber PRIVATE -fno-sanitize-coverage=trace-cmp)

# These say nothing of umber, and run very often.
set_source_files_properties(fuzzers/cxx_allocator.c fuzzers/hash.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)

foreach(source IN LISTS fuzzer_sources)
  get_filename_component(fuzzer ${source} NAME_WE)
  add_executable(${fuzzer} ${source})
  target_link_libraries(${fuzzer} PRIVATE umber_fuzzer_support)
  target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
endforeach()
