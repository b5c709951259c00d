/* The types come from the function's own declaration, which callers.cpp reads. */
struct semo_type {
  char semo_kind; /* b, c, f, i or u: boolean, character, floating, signed or unsigned */
  long semo_size;
};
#define SEMO_TYPE(value)                                                                                  \
  ((struct semo_type){_Generic((value), _Bool: 'b', char: 'c', float: 'f', double: 'f', long double: 'f', \
                               unsigned: 'u', unsigned long: 'u', unsigned long long: 'u', default: 'i'), \
                      sizeof(value)})

static void semo_read_value(void* semo_slot, struct semo_type semo_type) {
  const long semo_size = semo_type.semo_size;
  if (semo_type.semo_kind == 'f') {
    if (semo_size == sizeof(float)) *(float*)semo_slot = (float)semo_real();
    else if (semo_size == sizeof(double)) *(double*)semo_slot = semo_real();
    else *(long double*)semo_slot = semo_real();
  } else if (semo_size == sizeof(char)) *(char*)semo_slot = (char)semo_integer();
  else if (semo_size == sizeof(short)) *(short*)semo_slot = (short)semo_integer();
  else if (semo_size == sizeof(int)) *(int*)semo_slot = (int)semo_integer();
  else *(long long*)semo_slot = semo_integer();
}

/* Reads a list or a word into `semo_place`, or into new memory if that is null. `semo_row` is the size of a row of an
   array such as a[][2], and 0 where the rows are pointers. */
static void* semo_read_array(char* semo_place, int semo_depth, struct semo_type semo_type, long semo_row, int semo_level) {
  if (*semo_at == 'x' && semo_depth == 1 && semo_type.semo_size == 1) {
    const long semo_size = semo_letters();
    if (!semo_place) semo_place = semo_calloc(semo_size + 1, 1);
    for (long semo_index = 0; semo_index < semo_size; ++semo_index) semo_place[semo_index] = semo_letter(semo_index);
    semo_skip();
    return semo_place;
  }
  const long semo_size = semo_count();
  const long semo_step = semo_row ? semo_row : semo_depth > 1 ? (long)sizeof(void*) : semo_type.semo_size;
  if (semo_level == 0) semo_lengths[1] = 0;
  if (semo_level < 2) semo_lengths[semo_level] = semo_size;
  if (!semo_place) semo_place = semo_calloc(semo_size, semo_step);
  for (char* semo_slot = semo_place; semo_slot < semo_place + semo_size * semo_step; semo_slot += semo_step) {
    if (semo_depth == 1) semo_read_value(semo_slot, semo_type);
    else if (semo_row) semo_read_array(semo_slot, semo_depth - 1, semo_type, 0, semo_level + 1);
    else *(void**)semo_slot = semo_read_array(0, semo_depth - 1, semo_type, 0, semo_level + 1);
  }
  return semo_place;
}

static void semo_write(const void* semo_slot, int semo_depth, struct semo_type semo_type) {
  const long semo_size = semo_type.semo_size;
  if (semo_depth > 0) {
    const char* semo_array = *(const char* const*)semo_slot;
    if (semo_depth == 1 && semo_type.semo_kind == 'c') {
      if (semo_array) semo_write_word(semo_array, __builtin_strlen(semo_array));
      else semo_fprintf(semo_out, "NULL ");
      return;
    }
    for (long semo_left = semo_write_expected_count(); semo_left > 0; --semo_left) {
      semo_write(semo_array, semo_depth - 1, semo_type);
      semo_array += semo_depth > 1 ? (long)sizeof(void*) : semo_size;
    }
  } else if (semo_type.semo_kind == 'b') semo_fprintf(semo_out, *(_Bool*)semo_slot ? "true " : "false ");
  else if (semo_type.semo_kind == 'c') semo_write_word(semo_slot, 1);
  else if (semo_type.semo_kind == 'f') {
    if (semo_size == sizeof(float)) semo_fprintf(semo_out, "%.7g ", *(float*)semo_slot);
    else semo_fprintf(semo_out, "%.17g ", semo_size == sizeof(double) ? *(double*)semo_slot : (double)*(long double*)semo_slot);
  } else if (semo_size == sizeof(char)) semo_fprintf(semo_out, "%d ", *(signed char*)semo_slot);
  else if (semo_size == sizeof(short)) semo_fprintf(semo_out, "%d ", *(short*)semo_slot);
  else if (semo_size == sizeof(int)) semo_fprintf(semo_out, semo_type.semo_kind == 'u' ? "%u " : "%d ", *(int*)semo_slot);
  else semo_fprintf(semo_out, semo_type.semo_kind == 'u' ? "%llu " : "%lld ", *(long long*)semo_slot);
}

int main(void) {
  semo_start();
SEMO_CALLS
  semo_fflush(semo_out);
  return 0;
}
