// Appended to the solution, whose macros and globals may have any usual name. So it includes nothing, reaches the C
// library under names of its own, and takes its types from the function's signature.
#line 1 "semo's caller"
extern "C" signed semo_scanf(const char*, ...) __asm__("scanf");
extern "C" signed semo_dprintf(signed, const char*, ...) __asm__("dprintf");

template <class SemoTops>
void semo_fill(SemoTops& semo_tops, signed semo_n) {
  for (signed semo_at = 0, semo_top = 0; semo_at < semo_n; ++semo_at) {
    semo_scanf("%d", &semo_top);
    semo_tops[semo_at] = semo_top;
  }
}

// A vector, whether it is taken by value or by reference; or else an array.
template <class SemoTops>
struct SemoArgument {
  explicit SemoArgument(signed semo_n) : semo_tops(semo_n) { semo_fill(semo_tops, semo_n); }
  SemoTops semo_tops;
};
template <class SemoTops>
struct SemoArgument<SemoTops&> : SemoArgument<SemoTops> {
  using SemoArgument<SemoTops>::SemoArgument;
};
template <class SemoTops>
struct SemoArgument<const SemoTops> : SemoArgument<SemoTops> {
  using SemoArgument<SemoTops>::SemoArgument;
};
template <class SemoTop>
struct SemoArgument<SemoTop*> {
  explicit SemoArgument(signed semo_n) : semo_tops(new SemoTop[semo_n]) { semo_fill(semo_tops, semo_n); }
  SemoTop* semo_tops;
};
template <class SemoTop>
struct SemoArgument<const SemoTop*> : SemoArgument<SemoTop*> {
  using SemoArgument<SemoTop*>::SemoArgument;
};

template <class SemoResult, class SemoN, class SemoTops>
long long semo_call(SemoResult (*semo_function)(SemoN, SemoTops), signed semo_n) {
  SemoArgument<SemoTops> semo_argument(semo_n);
  return semo_function(semo_n, semo_argument.semo_tops);
}

template <class SemoResult, class SemoN, class SemoTop, class SemoLength>
long long semo_call(SemoResult (*semo_function)(SemoN, SemoTop*, SemoLength), signed semo_n) {
  return semo_function(semo_n, SemoArgument<SemoTop*>(semo_n).semo_tops, semo_n);
}

template <class SemoResult, class SemoClass, class SemoN, class SemoTops>
long long semo_call(SemoResult (SemoClass::*semo_method)(SemoN, SemoTops), signed semo_n) {
  SemoArgument<SemoTops> semo_argument(semo_n);
  return ((new SemoClass())->*semo_method)(semo_n, semo_argument.semo_tops);
}

signed main() {
  signed semo_n = 0;
  semo_scanf("%d", &semo_n);
  semo_dprintf(3, "%lld\n", semo_call(&SEMO_OWNER solution, semo_n));
}
