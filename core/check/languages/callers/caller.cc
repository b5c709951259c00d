// The types come from the function's own, by overloading.
#undef first
#undef second
#undef size
#undef push_back

template <class SemoValue> struct SemoBare { typedef SemoValue SemoType; };
template <class SemoValue> struct SemoBare<const SemoValue> : SemoBare<SemoValue> {};
template <class SemoValue> struct SemoBare<SemoValue&> : SemoBare<SemoValue> {};
template <class SemoValue> struct SemoBare<SemoValue&&> : SemoBare<SemoValue> {};

// The last argument of read and write ranks the overloads: the one for SemoFirst wins.
struct SemoThird {};
struct SemoSecond : SemoThird {};
struct SemoFirst : SemoSecond {};

struct Semo {
  template <class SemoValue>
  static void semo_read(SemoValue& semo_value, int, SemoThird) {
    semo_value = SemoValue(0.5) != SemoValue(0) && SemoValue(0.5) != SemoValue(1) ? SemoValue(semo_real())
                                                                                  : SemoValue(semo_integer());
  }

  static long semo_length(int semo_level) {
    const long semo_size = semo_count();
    if (semo_level == 0) semo_lengths[1] = 0;
    if (semo_level < 2) semo_lengths[semo_level] = semo_size;
    return semo_size;
  }

  template <class SemoItem>
  static void semo_read_word(SemoItem*) { semo_refuse("its parameters are not those of the problem"); }
  static void semo_read_word(char* semo_word) {
    for (long semo_index = 0, semo_size = semo_letters(); semo_index < semo_size; ++semo_index) {
      semo_word[semo_index] = semo_letter(semo_index);
    }
    semo_skip();
  }

  // A vector, a deque or a string.
  template <class SemoList>
  static auto semo_read(SemoList& semo_list, int semo_level, SemoFirst) -> decltype(semo_list.push_back(semo_list[0])) {
    typedef typename SemoList::value_type SemoItem;
    if (*semo_at == 'x') {
      const long semo_size = semo_letters();
      SemoItem* semo_word = new SemoItem[semo_size];
      semo_read_word(semo_word);
      semo_list.assign(semo_word, semo_word + semo_size);
      delete[] semo_word;
      return;
    }
    semo_list.resize(semo_length(semo_level));
    for (auto&& semo_slot : semo_list) {
      SemoItem semo_item{};
      semo_read(semo_item, semo_level + 1, SemoFirst());
      semo_slot = static_cast<SemoItem&&>(semo_item);
    }
  }

  template <class SemoPair>
  static auto semo_read(SemoPair& semo_pair, int, SemoFirst) -> decltype(void(semo_pair.second)) {
    if (semo_count() != 2) semo_refuse("its parameters are not those of the problem");
    semo_read(semo_pair.first, 2, SemoFirst());
    semo_read(semo_pair.second, 2, SemoFirst());
  }

  // A std::array, or a row of a[][2].
  template <class SemoRow>
  static auto semo_read(SemoRow& semo_row, int semo_level, SemoSecond) -> decltype(void(semo_row[0])) {
    if (*semo_at == 'x') return semo_read_word(&semo_row[0]);
    for (long semo_index = 0, semo_size = semo_length(semo_level); semo_index < semo_size; ++semo_index) {
      semo_read(semo_row[semo_index], semo_level + 1, SemoFirst());
    }
  }

  template <class SemoItem>
  static void semo_read(SemoItem*& semo_array, int semo_level, SemoFirst) {
    const long semo_size = *semo_at == 'x' ? semo_letters() + 1 : semo_strtoll(semo_at + 1, 0, 10);
    auto* semo_items = new typename SemoBare<SemoItem>::SemoType[semo_size]();
    semo_read(semo_items, semo_level, SemoSecond());
    semo_array = semo_items;
  }

  template <class SemoValue>
  static void semo_write(const SemoValue& semo_value, SemoThird) {
    if (SemoValue(0.5) != SemoValue(0)) {
      semo_fprintf(semo_out, sizeof semo_value == sizeof(float) ? "%.7g " : "%.17g ", (double)semo_value);
    } else {
      semo_fprintf(semo_out, semo_value < 0 ? "%lld " : "%llu ", (long long)semo_value);
    }
  }
  static void semo_write(const bool& semo_value, SemoThird) { semo_fprintf(semo_out, semo_value ? "true " : "false "); }
  static void semo_write(const char& semo_value, SemoThird) { semo_write_word(&semo_value, 1); }

  template <class SemoList>
  static auto semo_write(const SemoList& semo_list, SemoSecond) -> decltype(void(semo_list.size())) {
    semo_fprintf(semo_out, "[%ld ", (long)semo_list.size());
    for (const typename SemoList::value_type& semo_item : semo_list) semo_write(semo_item, SemoFirst());
  }

  template <class SemoWord>
  static auto semo_write(const SemoWord& semo_word, SemoFirst) -> decltype(void(semo_word.c_str())) {
    semo_write_word(semo_word.c_str(), semo_word.size());
  }

  template <class SemoPair>
  static auto semo_write(const SemoPair& semo_pair, SemoFirst) -> decltype(void(semo_pair.second)) {
    semo_fprintf(semo_out, "[2 ");
    semo_write(semo_pair.first, SemoFirst());
    semo_write(semo_pair.second, SemoFirst());
  }

  static void semo_write_array(const char* semo_word) { semo_write_word(semo_word, __builtin_strlen(semo_word)); }
  template <class SemoItem>
  static void semo_write_array(const SemoItem* semo_array) {
    for (long semo_left = semo_write_expected_count(); semo_left > 0; --semo_left) semo_write(*semo_array++, SemoFirst());
  }
  template <class SemoItem>
  static void semo_write(SemoItem* const& semo_array, SemoFirst) { semo_write_array(semo_array); }
};

SEMO_CALLS
int main() {
  semo_start();
  semo_call(&SEMO_OWNER SEMO_FUNCTION);
  semo_fflush(semo_out);
}
