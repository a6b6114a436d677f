// The value fuzzer: runs generated shaders, and compares what they compute with a reference.
// docs/fuzzing.md says how to use it.

#include <getopt.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "language/print.h"
#include "reduce.h"

static const char usage[] =
    "Usage: umber_value_fuzzer [OPTIONS]\n"
    "  --seed N       Which series of cases to make. Default: 1.\n"
    "  --count N      Stop after this many cases.\n"
    "  --seconds N    Stop after this long. Default: 60, unless there is a count.\n"
    "  --case N       Start at this case, and run only it unless there is a count or a time.\n"
    "  --keep-going   Go on after a case fails.\n"
    "  --reduce       Print each failing shader, cut down to what makes it fail.\n"
    "  --print        Print the shaders instead of running them.\n"
    "  --json         Print the cases as lines of JSON instead of running them.\n"
    "  --without-f16  Leave f16 out, as GLSL ES needs.\n";

typedef struct {
  uint32_t seed, first, count, seconds;
  int keeps_going, reduces, prints_wgsl, prints_json, is_without_f16;
} Options;

_Noreturn static void exit_with_usage(FILE *out, int status) {
  (void)fputs(usage, out);
  exit(status);
}

static uint32_t read_number(const char *text) {
  char *end;
  unsigned long long number = strtoull(text, &end, 10);
  if (end != text && !*end && number <= UINT32_MAX) return (uint32_t)number;
  (void)fprintf(stderr, "umber_value_fuzzer: '%s' is not a number from 0 to 4294967295\n", text);
  exit(2);
}

static Options read_options(int argc, char **argv) {
  Options options = {.seed = 1};
  const struct option known[] = {
      {"seed", required_argument, NULL, 's'},
      {"count", required_argument, NULL, 'n'},
      {"seconds", required_argument, NULL, 't'},
      {"case", required_argument, NULL, 'c'},
      {"help", no_argument, NULL, 'h'},
      {"keep-going", no_argument, &options.keeps_going, 1},
      {"reduce", no_argument, &options.reduces, 1},
      {"print", no_argument, &options.prints_wgsl, 1},
      {"json", no_argument, &options.prints_json, 1},
      {"without-f16", no_argument, &options.is_without_f16, 1},
      {0},
  };
  bool has_case = false;
  for (int key; (key = getopt_long(argc, argv, "", known, NULL)) != -1;) {
    switch (key) {
    case 0: break;
    case 's': options.seed = read_number(optarg); break;
    case 'n': options.count = read_number(optarg); break;
    case 't': options.seconds = read_number(optarg); break;
    case 'c':
      options.first = read_number(optarg);
      has_case = true;
      break;
    case 'h': exit_with_usage(stdout, 0);
    default: exit_with_usage(stderr, 2);
    }
  }
  if (optind < argc) exit_with_usage(stderr, 2);
  if (options.count || options.seconds) return options;
  if (has_case) {
    options.count = 1;
  } else {
    options.seconds = 60;
  }
  return options;
}

// The options that run the current case alone.
static char current_case[64];

// umber and the driver run in this process, so a crash or a hang must name its case.
static void report_crash(int number) {
  static const char text[] = "umber_value_fuzzer: crashed or hung in ";
  (void)!write(STDERR_FILENO, text, sizeof text - 1);
  (void)!write(STDERR_FILENO, current_case, strlen(current_case));
  (void)!write(STDERR_FILENO, "\n", 1);
  (void)signal(number, SIG_DFL);
  (void)raise(number);
}

static void print_shader(const Program *program) {
  Case c = {0};
  case_from_program(&c, program);
  printf("// %s\n", current_case);
  for (size_t i = 0; i < c.constant_count; i++)
    printf("// The pipeline sets %s=%.17g\n", c.constants[i].key.data, c.constants[i].value);
  (void)fputs(c.wgsl, stdout);
  pool_free(&c.pool);
}

// Runs the case as it is, and then in a random other way.
static bool passes(const Options *options, const Case *c, Program *program, Random *random) {
  const Executor *executor = &vulkan_executor;
  Variant variants[2] = {[1] = choose_variant(random, c->needs, executor->device_features())};
  for (size_t i = 0; i < COUNT_OF(variants); i++) {
    Trial trial = try_case(c, &variants[i], executor);
    if (trial.verdict == PASSED) continue;
    printf("FAILED: %s (", current_case);
    print_variant(stdout, &variants[i]);
    printf("): %s", trial.message);
    if (options->reduces) {
      reduce(program, &variants[i], executor, trial.verdict);
      print_shader(program);
    }
    return false;
  }
  return true;
}

// A case depends on the seed and its number alone. Returns false if it fails.
static bool handle_case(const Options *options, uint32_t number) {
  (void)snprintf(current_case, sizeof current_case, "--seed %u --case %u%s", options->seed, number,
                 options->is_without_f16 ? " --without-f16" : "");
  Random random = {(uint64_t)options->seed << 32 | number};
  Program program = {0};
  Case c = {0};
  generate_case(&c, &program, &random, (Dialect){.without_f16 = options->is_without_f16});

  bool has_passed = true;
  if (options->prints_json) {
    print_case_json(&c, current_case);
  } else if (options->prints_wgsl) {
    print_shader(&program);
  } else {
    has_passed = passes(options, &c, &program, &random);
  }
  (void)fflush(stdout);
  pool_free(&c.pool);
  pool_free(&program.pool);
  return has_passed;
}

int main(int argc, char **argv) {
  Options options = read_options(argc, argv);
  (void)signal(SIGSEGV, report_crash);
  (void)signal(SIGABRT, report_crash);
  (void)signal(SIGALRM, report_crash);

  time_t start = time(NULL);
  uint32_t done = 0, failed = 0;
  while (!options.count || done < options.count) {
    if (options.seconds && difftime(time(NULL), start) >= options.seconds) break;
    failed += !handle_case(&options, options.first + done++);
    if (failed && !options.keeps_going) break;
  }
  if (!options.prints_json && !options.prints_wgsl)
    printf("%u cases of seed %u, %u failed\n", done, options.seed, failed);
  return failed ? 1 : 0;
}
