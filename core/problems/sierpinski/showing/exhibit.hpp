#pragma once

#include <string>
#include <vector>

#include "core/view/showing.hpp"

namespace semo::app::sierpinski {

/// The request's one name; more are a Failure with exit code 2.
[[nodiscard]] std::string read_one_name(const Request& request);

/// The triangles that one leans on.
class Supports : public Exhibit {
 public:
  explicit Supports(std::string name);

  std::optional<mpz_class> count() override { return supports_.size(); }
  void list(const mpz_class& skip, const Visitor& visit) override;
  Scene draw(const View& view, std::optional<std::string_view> solution) override;

 private:
  std::string name_;
  std::vector<std::string> supports_;
};

}  // namespace semo::app::sierpinski
