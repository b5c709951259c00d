#include "core/format/expression.hpp"

#include <algorithm>
#include <utility>

namespace semo::app::format {
namespace {

constexpr Interval nothing{1, 0};

Wide magnitude(Wide value) { return value < 0 ? -value : value; }
bool is_infinite(Wide value) { return magnitude(value) >= infinity; }
Wide saturated(Wide value) { return value > infinity ? infinity : value < -infinity ? -infinity : value; }
Interval negated(Interval values) { return {-values.high, -values.low}; }
bool is_single(Interval values) { return values.low == values.high; }

// Requires a positive divisor.
Wide divided_down(Wide dividend, Wide divisor) {
  return is_infinite(dividend) ? dividend : dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}
Wide divided_up(Wide dividend, Wide divisor) { return -divided_down(-dividend, divisor); }

Interval sum_of(Interval first, Interval second) {
  return {first.low <= -infinity || second.low <= -infinity ? -infinity : plus(first.low, second.low),
          first.high >= infinity || second.high >= infinity ? infinity : plus(first.high, second.high)};
}

Interval product_of(Interval first, Interval second) {
  if (is_single(first) && is_single(second)) return Interval::only(times(first.low, second.low));
  const auto [low, high] = std::minmax({times(first.low, second.low), times(first.low, second.high),
                                        times(first.high, second.low), times(first.high, second.high)});
  return {low, high};
}

Interval absolute(Interval values) {
  return {std::max({Wide{0}, values.low, -values.high}), std::max(magnitude(values.low), magnitude(values.high))};
}

Interval quotient_of(Interval dividend, Interval divisor) {
  if (divisor == Interval::only(0)) return nothing;
  if (divisor.high <= 0) return quotient_of(negated(dividend), negated(divisor));
  if (divisor.low < 0) return {-absolute(dividend).high, absolute(dividend).high};
  divisor.low = std::max(divisor.low, Wide{1});
  return {divided_down(dividend.low, dividend.low < 0 ? divisor.low : divisor.high),
          divided_down(dividend.high, dividend.high < 0 ? divisor.high : divisor.low)};
}

Interval remainder_of(Interval dividend, Interval divisor) {
  if (divisor.high <= 0) return nothing;
  if (is_single(dividend) && is_single(divisor) && dividend.is_finite()) {
    return Interval::only((dividend.low % divisor.low + divisor.low) % divisor.low);
  }
  return {0, plus(divisor.high, -1)};
}

Wide raised(Wide base, Wide exponent) {
  constexpr Wide enough = 122;  // A larger exponent changes nothing but the sign.
  Wide power = 1;
  for (Wide left = exponent > enough ? enough + exponent % 2 : exponent; left > 0; --left) power = times(power, base);
  return power;
}

Interval power_of(Interval base, Interval exponent) {
  if (exponent.high < 0) return nothing;
  exponent.low = std::max(exponent.low, Wide{0});
  if (is_single(exponent)) {
    if (exponent.low % 2 == 0) base = absolute(base);
    return {raised(base.low, exponent.low), raised(base.high, exponent.low)};
  }
  const Wide most = raised(std::max(absolute(base).high, Wide{1}), exponent.high);
  return {base.low < 0 ? -most : base.low == 0 ? 0 : raised(base.low, exponent.low), most};
}

// The numbers that give something in `product` when they are multiplied by something in `factor`.
Interval cofactors(Interval product, Interval factor) {
  if (factor.holds(0) && product.holds(0)) return {};
  if (factor == Interval::only(0)) return nothing;
  if (factor.high <= 0) return cofactors(negated(product), negated(factor));
  if (factor.low < 0) return {-absolute(product).high, absolute(product).high};
  factor.low = std::max(factor.low, Wide{1});
  return {divided_up(product.low, product.low < 0 ? factor.low : factor.high),
          divided_down(product.high, product.high < 0 ? factor.high : factor.low)};
}

// The part of `range` on which a function that never falls, and is not negative, stays within `wanted`.
template <class Function>
Interval preimage(Interval range, Interval wanted, const Function& function) {
  const auto first_above = [&](Wide bound) {
    Interval left{range.low, range.high + 1};
    while (left.low < left.high) {
      const Wide middle = left.low + (left.high - left.low) / 2;
      left = function(middle) > bound ? Interval{left.low, middle} : Interval{middle + 1, left.high};
    }
    return left.low;
  };
  return {function(range.low) >= wanted.low ? range.low : first_above(wanted.low - 1),
          function(range.high) <= wanted.high ? range.high : first_above(wanted.high) - 1};
}

// What the two operands can be if the result is in `wanted`.
std::pair<Interval, Interval> operands_for(Operation operation, Interval wanted, Interval first, Interval second) {
  const Interval from{wanted.low, infinity};
  const Interval up_to{-infinity, wanted.high};
  switch (operation) {
    case Operation::add: return {sum_of(wanted, negated(second)), sum_of(wanted, negated(first))};
    case Operation::subtract: return {sum_of(wanted, second), sum_of(first, negated(wanted))};
    case Operation::multiply: return {cofactors(wanted, second), cofactors(wanted, first)};
    case Operation::divide:
      if (second.low <= 0) return {};
      return {sum_of(product_of(wanted, second), {0, plus(second.high, -1)}), {}};
    case Operation::power:
      if (is_single(first) && first.low > 1 && second.low >= 0) {
        return {{}, preimage(second, wanted, [&](Wide exponent) { return raised(first.low, exponent); })};
      }
      if (is_single(second) && second.low > 0 && (first.low >= 0 || second.low % 2 == 0)) {
        const Interval roots = preimage(absolute(first), wanted, [&](Wide base) { return raised(base, second.low); });
        return {first.low >= 0 || roots.empty() ? roots : Interval{-roots.high, roots.high}, {}};
      }
      return {};
    case Operation::min: return {second.low > wanted.high ? wanted : from, first.low > wanted.high ? wanted : from};
    case Operation::max: return {second.high < wanted.low ? wanted : up_to, first.high < wanted.low ? wanted : up_to};
    case Operation::abs:
      if (first.low > -wanted.low) return {wanted, {}};
      return {first.high < wanted.low ? negated(wanted) : Interval{-wanted.high, wanted.high}, {}};
    case Operation::between: return {up_to, from};
    default: return {};
  }
}

bool confine(const Expression& expression, Interval wanted, Values& values) {
  const Interval possible = evaluate(expression, values);
  wanted = overlap(wanted, possible);
  if (wanted.empty()) return false;
  if (wanted == possible || expression.is_constant()) return true;
  if (expression.is_variable()) {
    values[expression.variable] = wanted;
    return true;
  }
  const Expression& first = expression.operands[0];
  const Expression& second = expression.operands[1];
  const auto [for_first, for_second] =
      operands_for(expression.operation, wanted, evaluate(first, values), evaluate(second, values));
  return confine(first, for_first, values) && confine(second, for_second, values);
}

Interval without(Interval values, Interval other) {
  if (!is_single(other)) return values;
  return {values.low + (values.low == other.low ? 1 : 0), values.high - (values.high == other.low ? 1 : 0)};
}

}  // namespace

Interval overlap(Interval first, Interval second) {
  return {first.low > second.low ? first.low : second.low, first.high < second.high ? first.high : second.high};
}

Wide plus(Wide first, Wide second) {
  return is_infinite(first) ? first : is_infinite(second) ? second : saturated(first + second);
}

Wide times(Wide first, Wide second) {
  constexpr Wide safe = Wide{1} << 63;  // Two factors up to this stay below 2^127.
  if (first == 0 || second == 0) return 0;
  if ((magnitude(first) > safe || magnitude(second) > safe) && magnitude(first) > infinity / magnitude(second)) {
    return (first < 0) == (second < 0) ? infinity : -infinity;
  }
  return saturated(first * second);
}

std::string digits_of(Wide value, int decimals) {
  std::string text;
  Wide rest = magnitude(value);
  for (int place = 0; rest > 0 || place <= decimals; ++place, rest /= 10) {
    if (place == decimals && place > 0) text += '.';
    text += static_cast<char>('0' + rest % 10);
  }
  if (value < 0) text += '-';
  return {text.rbegin(), text.rend()};
}

Expression constant(Wide value) { return any_of(Interval::only(value)); }

Expression any_of(Interval values) {
  Expression expression;
  expression.constant = values;
  return expression;
}

Expression variable(std::size_t index) {
  Expression expression;
  expression.operation = Operation::variable;
  expression.variable = index;
  return expression;
}

Expression combined(Operation operation, Expression first, Expression second) {
  if (operation == Operation::add || operation == Operation::multiply) {
    const Expression neutral = constant(operation == Operation::add ? 0 : 1);
    if (first == neutral) return second;
    if (second == neutral) return first;
  }
  const bool is_known = first.is_constant() && second.is_constant();
  Expression expression;
  expression.operation = operation;
  expression.operands.push_back(std::move(first));
  expression.operands.push_back(std::move(second));
  return is_known ? any_of(evaluate(expression, {})) : expression;
}

void collect_variables(const Expression& expression, std::vector<std::size_t>& variables) {
  if (expression.is_variable() && std::count(variables.begin(), variables.end(), expression.variable) == 0) {
    variables.push_back(expression.variable);
  }
  for (const Expression& operand : expression.operands) collect_variables(operand, variables);
}

Interval evaluate(const Expression& expression, const Values& values) {
  if (expression.operation == Operation::constant) return expression.constant;
  if (expression.operation == Operation::variable) return values[expression.variable];
  const Interval first = evaluate(expression.operands[0], values);
  const Interval second = evaluate(expression.operands[1], values);
  if (first.empty() || second.empty()) return nothing;
  switch (expression.operation) {
    case Operation::add: return sum_of(first, second);
    case Operation::subtract: return sum_of(first, negated(second));
    case Operation::multiply: return product_of(first, second);
    case Operation::divide: return quotient_of(first, second);
    case Operation::remainder: return remainder_of(first, second);
    case Operation::power: return power_of(first, second);
    case Operation::min: return {std::min(first.low, second.low), std::min(first.high, second.high)};
    case Operation::max: return {std::max(first.low, second.low), std::max(first.high, second.high)};
    case Operation::abs: return absolute(first);
    default: return {first.low, second.high};
  }
}

bool may_hold(const Expression& left, Relation relation, const Expression& right, const Values& values) {
  const Interval first = evaluate(left, values);
  const Interval second = evaluate(right, values);
  if (first.empty() || second.empty()) return false;
  if (relation == Relation::at_most) return first.low <= second.high;
  return relation == Relation::equal ? !overlap(first, second).empty() : !is_single(first) || first != second;
}

bool narrow(const Expression& left, Relation relation, const Expression& right, Values& values) {
  const Interval first = evaluate(left, values);
  const Interval second = evaluate(right, values);
  if (first.empty() || second.empty()) return false;
  if (relation == Relation::at_most) {
    return confine(left, {-infinity, second.high}, values) && confine(right, {first.low, infinity}, values);
  }
  if (relation == Relation::equal) return confine(left, second, values) && confine(right, first, values);
  return confine(left, without(first, second), values) && confine(right, without(second, first), values);
}

}  // namespace semo::app::format
