// The functions that testlib.h declares. Like forks.cpp, this is compiled only into validators.

#include "core/inputs/testlib/testlib.h"

#include "platform/validator/child.hpp"

namespace {

using semo::app::inputs::Scanner;

/// Ends the process here when the input is over, because a validator may catch every exception.
template <class Step>
auto scanning(const Step& step) {
  try {
    return step(semo::app::inputs::child_scanner());
  } catch (const semo::app::inputs::Tape::Stop&) {
    semo::app::inputs::end_child();
  }
}

template <class Value, class Read>
std::vector<Value> scan_list(int count, const std::string& name, SemoLine at, bool spaced, const Read& read) {
  return scanning([&](Scanner& scanner) {
    if (count < 0) scanner.rule_fails(at.line, "", "a list of " + std::to_string(count) + " values");
    std::vector<Value> values;
    for (int index = 0; index < count; ++index) {
      if (index > 0 && spaced) scanner.expect(' ');
      values.push_back(static_cast<Value>(read(scanner, Scanner::Call{at.line, name, index, count})));
    }
    return values;
  });
}

std::string printed(const char* message, std::va_list values) {
  std::va_list again;
  va_copy(again, values);
  std::string text(static_cast<std::size_t>(std::max(0, std::vsnprintf(nullptr, 0, message, again))), '\0');
  va_end(again);
  std::vsnprintf(text.data(), text.size() + 1, message, values);
  return text;
}

}  // namespace

InStream inf;

std::string semo_format(const char* message, ...) {
  std::va_list values;
  va_start(values, message);
  std::string text = printed(message, values);
  va_end(values);
  return text;
}

void quit(TResult result, const std::string& message) {
  if (result == _ok) std::exit(EXIT_SUCCESS);
  semo_ensuref(INT_MAX, "", false, "%s", message.c_str());
  semo::app::inputs::end_child();
}

void quitf(TResult result, const char* message, ...) {
  std::va_list values;
  va_start(values, message);
  std::string text = printed(message, values);
  va_end(values);
  quit(result, text);
}

void semo_ensure(int line, const char* source, bool holds) { semo_ensuref(line, source, holds, "%s", ""); }

void semo_ensuref(int line, const char* source, bool holds, const char* message, ...) {
  if (holds) return semo::app::inputs::child_scanner().rule_holds(line);
  std::va_list values;
  va_start(values, message);
  std::string text = printed(message, values);
  va_end(values);
  scanning([&](Scanner& scanner) { scanner.rule_fails(line, source, text); });
}

bool pattern::matches(const std::string& text) const {
  return scanning([&](Scanner& scanner) { return scanner.matches(source_, text); });
}

long long InStream::readLong(long long least, long long most, Name name, SemoLine at) {
  return scanning([&](Scanner& scanner) { return scanner.integer(least, most, {at.line, name}); });
}

unsigned long long InStream::readUnsignedLong(unsigned long long least, unsigned long long most, Name name,
                                              SemoLine at) {
  return scanning([&](Scanner& scanner) { return scanner.unsigned_integer(least, most, {at.line, name}); });
}

std::vector<int> InStream::readInts(int count, int least, int most, Name name, int /*base*/, SemoLine at) {
  return scan_list<int>(count, name, at, true,
                        [&](Scanner& scanner, const auto& call) { return scanner.integer(least, most, call); });
}

std::vector<long long> InStream::readLongs(int count, long long least, long long most, Name name, int /*base*/,
                                           SemoLine at) {
  return scan_list<long long>(count, name, at, true,
                              [&](Scanner& scanner, const auto& call) { return scanner.integer(least, most, call); });
}

double InStream::readDouble(double least, double most, Name name, SemoLine at) {
  return readDoubles(1, least, most, name, 1, at)[0];
}

double InStream::readStrictDouble(double least, double most, int least_decimals, int most_decimals, Name name,
                                  SemoLine at) {
  return readStrictDoubles(1, least, most, least_decimals, most_decimals, name, 1, at)[0];
}

std::vector<double> InStream::readDoubles(int count, double least, double most, Name name, int /*base*/, SemoLine at) {
  return scan_list<double>(count, name, at, true, [&](Scanner& scanner, const auto& call) {
    return scanner.real(least, most, std::nullopt, count > 1 ? call : Scanner::Call{at.line, name});
  });
}

std::vector<double> InStream::readStrictDoubles(int count, double least, double most, int least_decimals,
                                                int most_decimals, Name name, int /*base*/, SemoLine at) {
  const Scanner::Decimals decimals{least_decimals, most_decimals};
  return scan_list<double>(count, name, at, true, [&](Scanner& scanner, const auto& call) {
    return scanner.real(least, most, decimals, count > 1 ? call : Scanner::Call{at.line, name});
  });
}

std::string InStream::readToken(const pattern& shape, Name name, SemoLine at) {
  return scanning([&](Scanner& scanner) { return scanner.token(shape.src(), {at.line, name}); });
}

std::vector<std::string> InStream::readTokens(int count, const pattern& shape, Name name, int /*base*/, SemoLine at) {
  return scan_list<std::string>(count, name, at, true,
                                [&](Scanner& scanner, const auto& call) { return scanner.token(shape.src(), call); });
}

std::string InStream::readLine(const pattern& shape, Name name, SemoLine at) {
  return scanning([&](Scanner& scanner) { return scanner.line(shape.src(), {at.line, name}); });
}

std::vector<std::string> InStream::readLines(int count, const pattern& shape, Name name, int /*base*/, SemoLine at) {
  return scan_list<std::string>(count, name, at, false,
                                [&](Scanner& scanner, const auto& call) { return scanner.line(shape.src(), call); });
}

char InStream::readChar(char expected) {
  scanning([&](Scanner& scanner) { scanner.expect(expected); });
  return expected;
}

char InStream::readChar(SemoLine at) {
  return scanning([&](Scanner& scanner) { return scanner.take({at.line}); });
}

char InStream::curChar(SemoLine at) {
  return scanning([&](Scanner& scanner) { return scanner.peek({at.line}); });
}

void InStream::unreadChar(char /*last*/) { semo::app::inputs::child_scanner().put_back(); }

void InStream::readEof() {
  scanning([](Scanner& scanner) { scanner.expect_end(); });
}

void InStream::skipBlanks() { semo::app::inputs::child_scanner().skip_blanks(); }

bool InStream::eof(SemoLine at) {
  return scanning([&](Scanner& scanner) { return scanner.at_end({at.line}); });
}

bool InStream::eoln(SemoLine at) {
  return scanning([&](Scanner& scanner) { return scanner.takes_line_end({at.line}); });
}
