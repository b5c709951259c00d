// semo's header for validators that are written against testlib's documented interface. It only declares: the work is
// done by a runtime that is compiled once, and that can also run the validator backwards. See docs/inputs.md.
#ifndef SEMO_TESTLIB_H
#define SEMO_TESTLIB_H

// Validators count on these.
#include <algorithm>
#include <array>
#include <cassert>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

/// Where the validator calls from. As a default argument it takes the caller's line.
struct SemoLine {
  explicit SemoLine(int source_line) : line(source_line) {}
  int line;
};
#define SEMO_HERE SemoLine at = SemoLine(__builtin_LINE())

enum TResult { _ok, _wa, _pe, _fail };  // NOLINT(bugprone-reserved-identifier): testlib's names

class pattern {  // NOLINT(readability-identifier-naming): testlib's name
 public:
  pattern(std::string source) : source_(std::move(source)) {}
  pattern(const char* source) : source_(source) {}
  bool matches(const std::string& text) const;
  const std::string& src() const { return source_; }

 private:
  std::string source_;
};

void semo_ensure(int line, const char* source, bool holds);
void semo_ensuref(int line, const char* source, bool holds, const char* message, ...);
#define ensure(...) semo_ensure(__LINE__, #__VA_ARGS__, static_cast<bool>(__VA_ARGS__))
#define ensuref(...) semo_ensuref(__LINE__, #__VA_ARGS__, __VA_ARGS__)

[[noreturn]] void quitf(TResult result, const char* message, ...);
[[noreturn]] void quit(TResult result, const std::string& message);
std::string semo_format(const char* message, ...);
template <class... Values>
std::string format(const char* message, Values... values) {
  return semo_format(message, values...);
}
template <class... Values>
std::string format(const std::string& message, Values... values) {
  return semo_format(message.c_str(), values...);
}

struct InStream {
  using Name = const std::string&;

  int readInt(int least, int most, Name name = {}, SEMO_HERE) {
    return static_cast<int>(readLong(least, most, name, at));
  }
  int readInt(SEMO_HERE) { return readInt(INT_MIN, INT_MAX, {}, at); }
  int readInteger(int least, int most, Name name = {}, SEMO_HERE) { return readInt(least, most, name, at); }
  int readInteger(SEMO_HERE) { return readInt(at); }
  long long readLong(long long least, long long most, Name name = {}, SEMO_HERE);
  long long readLong(SEMO_HERE) { return readLong(LLONG_MIN, LLONG_MAX, {}, at); }
  unsigned long long readUnsignedLong(unsigned long long least, unsigned long long most, Name name = {}, SEMO_HERE);
  unsigned long long readUnsignedLong(SEMO_HERE) { return readUnsignedLong(0, ULLONG_MAX, {}, at); }

  std::vector<int> readInts(int count, int least = INT_MIN, int most = INT_MAX, Name name = {}, int base = 1,
                            SEMO_HERE);
  std::vector<int> readIntegers(int count, int least = INT_MIN, int most = INT_MAX, Name name = {}, int base = 1,
                                SEMO_HERE) {
    return readInts(count, least, most, name, base, at);
  }
  std::vector<long long> readLongs(int count, long long least = LLONG_MIN, long long most = LLONG_MAX, Name name = {},
                                   int base = 1, SEMO_HERE);

  double readDouble(double least = -HUGE_VAL, double most = HUGE_VAL, Name name = {}, SEMO_HERE);
  double readReal(double least = -HUGE_VAL, double most = HUGE_VAL, Name name = {}, SEMO_HERE) {
    return readDouble(least, most, name, at);
  }
  double readStrictDouble(double least, double most, int least_decimals, int most_decimals, Name name = {}, SEMO_HERE);
  double readStrictReal(double least, double most, int least_decimals, int most_decimals, Name name = {}, SEMO_HERE) {
    return readStrictDouble(least, most, least_decimals, most_decimals, name, at);
  }
  std::vector<double> readDoubles(int count, double least = -HUGE_VAL, double most = HUGE_VAL, Name name = {},
                                  int base = 1, SEMO_HERE);
  std::vector<double> readStrictDoubles(int count, double least, double most, int least_decimals, int most_decimals,
                                        Name name = {}, int base = 1, SEMO_HERE);

  std::string readToken(const pattern& shape = "[^]+", Name name = {}, SEMO_HERE);
  std::string readWord(const pattern& shape = "[^]+", Name name = {}, SEMO_HERE) { return readToken(shape, name, at); }
  std::vector<std::string> readTokens(int count, const pattern& shape = "[^]+", Name name = {}, int base = 1,
                                      SEMO_HERE);
  std::vector<std::string> readWords(int count, const pattern& shape = "[^]+", Name name = {}, int base = 1,
                                     SEMO_HERE) {
    return readTokens(count, shape, name, base, at);
  }
  std::string readLine(const pattern& shape = "[^]*", Name name = {}, SEMO_HERE);
  std::string readString(const pattern& shape = "[^]*", Name name = {}, SEMO_HERE) { return readLine(shape, name, at); }
  std::vector<std::string> readLines(int count, const pattern& shape = "[^]*", Name name = {}, int base = 1, SEMO_HERE);

  char readChar(char expected);
  char readChar(SEMO_HERE);
  char nextChar(SEMO_HERE) { return readChar(at); }
  char curChar(SEMO_HERE);
  void skipChar(SEMO_HERE) { readChar(at); }
  void unreadChar(char last);
  char readSpace() { return readChar(' '); }
  void readEoln() { readChar('\n'); }
  void readEof();
  void skipBlanks();
  bool eof(SEMO_HERE);
  bool seekEof(SEMO_HERE) { return skipBlanks(), eof(at); }
  /// Passes the line's end, if it is next.
  bool eoln(SEMO_HERE);

  void setTestCase(int /*number*/) {}
  void semo_ensure(int line, const char* source, bool holds) { ::semo_ensure(line, source, holds); }
  template <class... Values>
  void semo_ensuref(int line, const char* source, bool holds, const char* message, Values... values) {
    ::semo_ensuref(line, source, holds, message, values...);
  }
  template <class... Values>
  [[noreturn]] void quitf(TResult result, const char* message, Values... values) {
    ::quitf(result, message, values...);
  }
};
extern InStream inf;

/// Returns once for each input that is read or written, each time in a new process.
void registerValidation();
inline void registerValidation(int /*argc*/, char** /*argv*/) { registerValidation(); }
inline void setTestCase(int /*number*/) {}
inline void unsetTestCase() {}

template <class Value>
std::string vtos(const Value& value) {
  std::ostringstream text;
  text << value;
  return text.str();
}
template <class Value>
std::string toString(const Value& value) {
  return vtos(value);
}

#undef SEMO_HERE
#endif
