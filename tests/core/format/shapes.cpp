#include "tests/core/format/shapes.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <sstream>
#include <stdexcept>

namespace semo::app::format {
namespace {

using Number = std::int64_t;
using Numbers = std::vector<Number>;

void must(bool holds, const char* what) {
  if (!holds) throw std::runtime_error(what);
}

class Input {
 public:
  // JSON's punctuation counts as blanks, and a list's brackets as words.
  explicit Input(const std::string& text) {
    std::string spaced;
    for (const char byte : text) {
      spaced += byte == ','    ? " "
                : byte == '['  ? " [ "
                : byte == ']'  ? " ] "
                : byte == '\n' ? " $ "
                               : std::string{byte};
    }
    stream_.str(spaced);
    stream_ >> next_;
  }

  std::string word() {
    std::string word = std::move(next_);
    next_.clear();
    stream_ >> next_;
    return word;
  }
  std::string word(const char* letters, std::size_t shortest, std::size_t longest) {
    const std::string text = word();
    must(text.find_first_not_of(letters) == std::string::npos, "letters");
    must(text.size() >= shortest && text.size() <= longest, "length");
    return text;
  }
  Number number(Number low, Number high) {
    const std::string text = word();
    const Number value = std::stoll(text);
    must(std::to_string(value) == text && value >= low && value <= high, "range");
    return value;
  }
  Number last(Number low, Number high) {
    const Number value = number(low, high);
    skip("$");
    return value;
  }
  Numbers row(Number count, Number low, Number high) {
    Numbers values;
    while (count-- > 0) values.push_back(number(low, high));
    skip("$");
    return values;
  }
  void skip(const char* mark) { must(word() == mark, mark); }
  [[nodiscard]] bool at(const char* mark) const { return next_ == mark; }
  [[nodiscard]] Number end(Number size) const {
    must(next_.empty(), "end");
    return size;
  }

 private:
  std::istringstream stream_;
  std::string next_;
};

struct Network {
  explicit Network(Number vertices) : out(static_cast<std::size_t>(vertices) + 1), both(out) {}

  void add(Number from, Number to) {
    out[static_cast<std::size_t>(from)].push_back(to);
    both[static_cast<std::size_t>(from)].push_back(to);
    both[static_cast<std::size_t>(to)].push_back(from);
  }
  void must_be_connected() const {
    std::vector<bool> seen(both.size());
    Numbers queue{1};
    seen[1] = true;
    for (std::size_t at = 0; at < queue.size(); ++at) {
      for (const Number next : both[static_cast<std::size_t>(queue[at])]) {
        if (!seen[static_cast<std::size_t>(next)]) queue.push_back(next);
        seen[static_cast<std::size_t>(next)] = true;
      }
    }
    must(queue.size() + 1 == both.size(), "connected");
  }
  void must_be_simple() const {
    for (Numbers next : both) {
      std::sort(next.begin(), next.end());
      must(std::adjacent_find(next.begin(), next.end()) == next.end(), "simple");
    }
  }
  // Depth-first search: 1 marks a vertex on the path, 2 a finished one.
  void must_have_no_cycle(std::size_t vertex, std::vector<int>& marks) const {
    must(marks[vertex] != 1, "acyclic");
    if (marks[vertex] == 2) return;
    marks[vertex] = 1;
    for (const Number next : out[vertex]) must_have_no_cycle(static_cast<std::size_t>(next), marks);
    marks[vertex] = 2;
  }

  std::vector<Numbers> out;
  std::vector<Numbers> both;
};

Network read_edges(Input& in, Number vertices, Number edges) {
  Network network(vertices);
  while (edges-- > 0) {
    const Numbers ends = in.row(2, 1, vertices);
    network.add(ends[0], ends[1]);
  }
  return network;
}

bool are_distinct(const Numbers& values) { return std::set(values.begin(), values.end()).size() == values.size(); }

std::vector<Shape> lists() {
  return {
      {"weighted_graph",
       "N M\nA[N]\nrepeat M:\n  u v w\n\n1 <= N <= 100,000\n0 <= M <= 2*10^5\n-10^9 <= A <= 10^9\n1 <= u, v <= N\n"
       "1 <= w <= 1000\nu != v\n",
       [](const std::string& text) {
         Input in(text);
         const Number n = in.number(1, 100'000);
         const Number m = in.last(0, 200'000);
         in.row(n, -1'000'000'000, 1'000'000'000);
         for (Number edge = 0; edge < m; ++edge) {
           must(in.number(1, n) != in.number(1, n), "u != v");
           in.last(1, 1000);
         }
         return in.end(m);
       },
       200'000, "1 0\n0\n"},
      {"permutation", "N\nP[N]\n1 <= N <= 10^5\npermutation(P)",
       [](const std::string& text) {
         Input in(text);
         const Number n = in.last(1, 100'000);
         must(are_distinct(in.row(n, 1, n)), "distinct");
         return in.end(n);
       },
       100'000, "1\n1\n"},
      {"increasing", "N K\nA[N]\n1 <= K <= N <= 10^5\n1 <= A_i <= 10^5+3\nsorted(A), distinct(A)",
       [](const std::string& text) {
         Input in(text);
         const Number n = in.number(1, 100'000);
         in.last(1, n);
         const Numbers values = in.row(n, 1, 100'003);
         must(std::is_sorted(values.begin(), values.end()) && are_distinct(values), "increasing");
         return in.end(n);
       },
       100'000, "1 1\n1\n"},
      {"sum_of_cases", "T\nrepeat T:\n  N\n  A[N]\n1 <= T <= 10^4\n2 <= N <= 10^5\n0 <= A <= 9\nsum(N) <= 10^5",
       [](const std::string& text) {
         Input in(text);
         Number sum = 0;
         for (Number left = in.last(1, 10'000); left > 0; --left) {
           sum += static_cast<Number>(in.row(in.last(2, 100'000), 0, 9).size());
         }
         must(sum <= 100'000, "sum");
         return in.end(sum);
       },
       100'000, "1\n2\n0 0\n"},
      {"sorted_sum", "N\nA[N]\n1 <= N <= 5000\n1 <= A <= 10^9\nsorted(A)\nsum(A) <= 10^9",
       [](const std::string& text) {
         Input in(text);
         const Number n = in.last(1, 5000);
         const Numbers values = in.row(n, 1, 1'000'000'000);
         must(std::is_sorted(values.begin(), values.end()), "sorted");
         must(std::accumulate(values.begin(), values.end(), Number{0}) <= 1'000'000'000, "sum");
         return in.end(n);
       },
       5000, "1\n1\n"},
      {"exact_sum", "N S\nA[N]\n1 <= N <= 1000\n1 <= S <= 5000\n1 <= A <= 7\nsum(A) == S",
       [](const std::string& text) {
         Input in(text);
         const Number n = in.number(1, 1000);
         Number left = in.last(1, 5000);
         for (const Number value : in.row(n, 1, 7)) left -= value;
         must(left == 0, "sum");
         return in.end(n);
       },
       1000, "1 1\n1\n"},
  };
}

std::vector<Shape> blocks() {
  return {
      {"queries",
       "N Q\nrepeat Q:\n  one of:\n    1 i x\n    2 l r\n    \"undo\"\n1 <= N, Q <= 10^5\n1 <= i <= N\n"
       "|x| <= 10^18\n1 <= l <= r <= N",
       [](const std::string& text) {
         Input in(text);
         const Number n = in.number(1, 100'000);
         const Number q = in.last(1, 100'000);
         for (Number query = 0; query < q; ++query) {
           const std::string kind = in.word();
           const Number first = kind == "undo" ? 0 : in.number(1, n);
           if (kind == "1") in.number(-1'000'000'000'000'000'000, 1'000'000'000'000'000'000);
           if (kind == "2") in.number(first, n);
           in.skip("$");
         }
         return in.end(q);
       },
       100'000, ""},
      {"until_zeros", "until 0 0:\n  a b\n0 <= a, b <= 2",
       [](const std::string& text) {
         Input in(text);
         Number lines = 0;
         while (in.row(2, 0, 2) != Numbers{0, 0}) ++lines;
         must(lines > 0, "a round");
         return in.end(1);
       },
       1, "0 1\n0 0\n"},
      {"until_end", "until end:\n  K B[K]\n1 <= K <= 50\n1 <= B <= 50\ndistinct(B)\nsum(K) <= 120",
       [](const std::string& text) {
         Input in(text);
         Number sum = 0;
         do {
           const Numbers values = in.row(in.number(1, 50), 1, 50);
           must(are_distinct(values), "distinct");
           sum += static_cast<Number>(values.size());
         } while (!in.at(""));
         must(sum <= 120, "sum");
         return Number{1};
       },
       1, "1 1\n"},
      {"points", "N\nrepeat N:\n  x y\n1 <= N <= 500\n1 <= x, y <= 20\ndistinct(x, y)",
       [](const std::string& text) {
         Input in(text);
         std::set<Numbers> points;
         const Number n = in.last(1, 400);
         for (Number point = 0; point < n; ++point) must(points.insert(in.row(2, 1, 20)).second, "distinct");
         return in.end(n);
       },
       400, "1\n1 1\n"},
      {"triangle", "N\nrepeat N:\n  A[i]\n1 <= N <= 99\nN % 2 == 1\n0 <= A <= 9",
       [](const std::string& text) {
         Input in(text);
         const Number n = in.last(1, 99);
         must(n % 2 == 1, "odd");
         for (Number row = 1; row <= n; ++row) in.row(row, 0, 9);
         return in.end(n);
       },
       99, "1\n0\n"},
      {"paired_lists", "N\nA[N]\nB[N]\nK\n1 <= N <= 1000\n1 <= A_i < B_i <= K <= 50",
       [](const std::string& text) {
         Input in(text);
         const Number n = in.last(1, 1000);
         Number most = 0;
         for (const Number value : in.row(n, 1, 50)) most = std::max(most, in.number(value + 1, 50));
         in.skip("$");
         in.last(most, 50);
         return in.end(n);
       },
       1000, "1\n1\n2\n2\n"},
  };
}

std::vector<Shape> graphs() {
  return {
      {"tree", "N\nrepeat N-1:\n  u v\n1 <= N <= 10^5\ntree(N, u, v)",
       [](const std::string& text) {
         Input in(text);
         const Number n = in.last(1, 100'000);
         read_edges(in, n, n - 1).must_be_connected();
         return in.end(n);
       },
       100'000, "1\n"},
      {"ordered_tree", "N M\nrepeat M:\n  u v\n2 <= N <= 10^5\n1 <= M <= 10^5\n1 <= u < v <= N\ntree(N, u, v)",
       [](const std::string& text) {
         Input in(text);
         const Number n = in.number(2, 100'000);
         const Network tree = read_edges(in, n, in.last(n - 1, n - 1));
         tree.must_be_connected();
         for (std::size_t from = 0; from < tree.out.size(); ++from) {
           for (const Number to : tree.out[from]) must(static_cast<Number>(from) < to, "u < v");
         }
         return in.end(n);
       },
       100'000, "2 1\n1 2\n"},
      {"connected_simple", "N M\nrepeat M:\n  u v\n1 <= N <= 500\n0 <= M <= 10^5\nconnected(N, u, v)\nsimple(u, v)",
       [](const std::string& text) {
         Input in(text);
         const Number n = in.number(1, 500);
         const Number m = in.last(0, 100'000);
         const Network network = read_edges(in, n, m);
         network.must_be_connected();
         network.must_be_simple();
         return in.end(m);
       },
       100'000, "1 0\n"},
      {"acyclic", "N M\nrepeat M:\n  u v\n1 <= N <= 1000\n1 <= M <= 10^4\n1 <= u, v <= N\nacyclic(u, v)",
       [](const std::string& text) {
         Input in(text);
         const Number n = in.number(1, 1000);
         const Number m = in.last(1, 10'000);
         const Network network = read_edges(in, n, m);
         std::vector<int> marks(network.out.size());
         for (std::size_t vertex = 1; vertex < marks.size(); ++vertex) network.must_have_no_cycle(vertex, marks);
         return in.end(m);
       },
       10'000, ""},
  };
}

std::vector<Shape> words() {
  return {
      {"grid", "N M\nrepeat N:\n  row\n1 <= N, M <= 1000\nN*M <= 10^5\nrow ~ [.#]{M}",
       [](const std::string& text) {
         Input in(text);
         const Number n = in.number(1, 1000);
         const auto m = static_cast<std::size_t>(in.last(1, std::min<Number>(1000, 100'000 / n)));
         for (Number row = 0; row < n; ++row) {
           in.word(".#", m, m);
           in.skip("$");
         }
         return in.end(n);
       },
       1000, ""},
      {"dictionary", "N\nrepeat N:\n  S\n1 <= N <= 1000\nS ~ [a-z]{1,5}\ndistinct(S)\nsorted(S)",
       [](const std::string& text) {
         Input in(text);
         const Number n = in.last(1, 1000);
         std::string previous;
         for (Number row = 0; row < n; ++row) {
           const std::string word = in.word("abcdefghijklmnopqrstuvwxyz", 1, 5);
           must(previous < word, "increasing");
           previous = word;
           in.skip("$");
         }
         return in.end(n);
       },
       1000, "1\na\n"},
      {"long_word", "S\nK\nS ~ [01]+\n1 <= K <= len(S) <= 10^5",
       [](const std::string& text) {
         Input in(text);
         const auto length = static_cast<Number>(in.word("01", 1, 100'000).size());
         in.skip("$");
         in.last(1, length);
         return in.end(length);
       },
       100'000, "0\n1\n"},
      {"reals", "x y\ndecimals(x) == 2\ndecimals(y) == 1\n-0.5 < x <= y <= 99.9",
       [](const std::string& text) {
         Input in(text);
         const std::string x = in.word("-.0123456789", 4, 5);
         const std::string y = in.word("-.0123456789", 3, 4);
         must(x[x.size() - 3] == '.' && y[y.size() - 2] == '.', "decimals");
         must(std::stod(x) > -0.5 && std::stod(x) <= std::stod(y) && std::stod(y) <= 99.9, "range");
         in.skip("$");
         return in.end(static_cast<Number>(std::stod(y)));
       },
       99, "0.00 0.0\n"},
      {"function_tree",
       "solution(n, wires[n-1][u v], names[k])\n2 <= n <= 100\ntree(n, u, v)\n0 <= k <= 9\n"
       "names ~ [ab]{1,3}",
       [](const std::string& text) {
         Input in(text);
         const Number n = in.last(2, 100);
         Network tree(n);
         in.skip("[");
         for (Number edge = 1; edge < n; ++edge) {
           in.skip("[");
           const Number from = in.number(1, n);
           tree.add(from, in.number(1, n));
           in.skip("]");
         }
         tree.must_be_connected();
         for (const char* mark : {"]", "$", "["}) in.skip(mark);
         for (int name = 0; name < 9 && !in.at("]"); ++name) in.word("\"ab", 3, 5);
         for (const char* mark : {"]", "$"}) in.skip(mark);
         return in.end(n);
       },
       100, ""},
      {"function_table", "solution(grid[h][w])\n1 <= h, w <= 30\n0 <= grid[i][j] <= 1",
       [](const std::string& text) {
         Input in(text);
         std::set<Number> widths;
         for (in.skip("["); in.at("["); in.skip("]")) {
           Number width = 0;
           for (in.skip("["); !in.at("]"); ++width) in.number(0, 1);
           widths.insert(width);
         }
         must(widths.size() == 1 && *widths.begin() >= 1 && *widths.begin() <= 30, "width");
         for (const char* mark : {"]", "$"}) in.skip(mark);
         return in.end(*widths.begin());
       },
       30, "[[0]]\n"},
  };
}

}  // namespace

const std::vector<Shape>& all_shapes() {
  static const std::vector<Shape> shapes = [] {
    std::vector<Shape> all = lists();
    for (const auto& more : {blocks(), graphs(), words()}) all.insert(all.end(), more.begin(), more.end());
    return all;
  }();
  return shapes;
}

}  // namespace semo::app::format
