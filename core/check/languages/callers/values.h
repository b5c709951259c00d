/* Reads and writes values (see values.hpp) for C and C++. It follows the solution, whose macros and globals may have
   any usual name. So it includes nothing, and reaches the C library under names of its own. */
#undef int
#undef long
#undef char
#undef float
#undef double
#ifdef __cplusplus
extern "C" {
#endif
void* semo_fopen(const char*, const char*) __asm__("fopen");
void* semo_fdopen(int, const char*) __asm__("fdopen");
int semo_fseek(void*, long, int) __asm__("fseek");
long semo_ftell(void*) __asm__("ftell");
unsigned long semo_fread(void*, unsigned long, unsigned long, void*) __asm__("fread");
int semo_fprintf(void*, const char*, ...) __asm__("fprintf");
int semo_dprintf(int, const char*, ...) __asm__("dprintf");
void* semo_calloc(unsigned long, unsigned long) __asm__("calloc");
void semo_exit(int) __asm__("exit");
int semo_fflush(void*) __asm__("fflush");
long long semo_strtoll(const char*, char**, int) __asm__("strtoll");
double semo_strtod(const char*, char**) __asm__("strtod");
#ifdef __cplusplus
}
#endif

static char* semo_at;
static void* semo_out;
static long semo_lengths[2]; /* Of the last list that was read, and of its rows. */

static void semo_refuse(const char* semo_cause) {
  semo_dprintf(2, "SEMO_FUNCTION: %s\n", semo_cause);
  semo_exit(1);
}

/* Moves to the next token. */
static void semo_skip(void) {
  while (*semo_at > ' ') ++semo_at;
  while (*semo_at == ' ') ++semo_at;
}

static long semo_count(void) {
  if (*semo_at != '[') semo_refuse("its parameters are not those of the problem");
  const long semo_value = semo_strtoll(semo_at + 1, 0, 10);
  semo_skip();
  return semo_value;
}

static void semo_start(void) {
  void* semo_file = semo_fopen("semo_arguments", "r");
  semo_fseek(semo_file, 0, 2);
  const long semo_size = semo_ftell(semo_file);
  semo_fseek(semo_file, 0, 0);
  semo_at = (char*)semo_calloc(semo_size + 1, 1);
  semo_fread(semo_at, 1, semo_size, semo_file);
  semo_out = semo_fdopen(3, "w");
  semo_count();
}

static long semo_letters(void) { return (long)__builtin_strcspn(semo_at, " ") / 2; }

static char semo_letter(long semo_index) {
  const char* semo_pair = semo_at + 1 + 2 * semo_index;
  return (char)(16 * (semo_pair[0] % 16 + semo_pair[0] / 64 * 9) + semo_pair[1] % 16 + semo_pair[1] / 64 * 9);
}

static long long semo_integer(void) {
  if (*semo_at == '[') semo_refuse("its parameters are not those of the problem");
  const long long semo_value = *semo_at == 'x' ? semo_letter(0) : *semo_at == 't' ? 1 : semo_strtoll(semo_at, 0, 10);
  semo_skip();
  return semo_value;
}

static double semo_real(void) {
  const double semo_value = semo_strtod(semo_at, 0);
  semo_integer();
  return semo_value;
}

static void semo_write_word(const char* semo_word, long semo_size) {
  semo_fprintf(semo_out, "x");
  for (long semo_index = 0; semo_index < semo_size; ++semo_index) {
    semo_fprintf(semo_out, "%02x", semo_word[semo_index] & 255);
  }
  semo_fprintf(semo_out, " ");
}

/* An array has no length. Like the judge, we read as many elements as the right answer has. */
static long semo_write_expected_count(void) {
  if (*semo_at != '[') semo_refuse("it returns an array, and no right answer is there to tell the array's length");
  const long semo_value = semo_count();
  semo_fprintf(semo_out, "[%ld ", semo_value);
  return semo_value;
}
