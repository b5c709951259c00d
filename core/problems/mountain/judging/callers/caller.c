/* Appended to the solution, whose macros and globals may have any usual name. So it includes nothing, and reaches the
   C library under names of its own. */
#line 1 "semo's caller"
extern signed semo_scanf(const char*, ...) __asm__("scanf");
extern signed semo_dprintf(signed, const char*, ...) __asm__("dprintf");

signed main(void) {
  signed semo_n = 0;
  semo_scanf("%d", &semo_n);
  /* `int` may be a macro here, and then it is the solution's too. */
  int* semo_tops = __builtin_malloc(sizeof(int) * semo_n);
  for (signed semo_at = 0, semo_top = 0; semo_at < semo_n; ++semo_at) {
    semo_scanf("%d", &semo_top);
    semo_tops[semo_at] = semo_top;
  }
  /* Without a prototype, because some leave out the third parameter. */
  signed (*volatile semo_solution)() = (signed (*)())solution;
  semo_dprintf(3, "%d\n", semo_solution((long)semo_n, semo_tops, (long)semo_n));
  return 0;
}
