#pragma once

#include "core/problems/bridge/showing/words.hpp"
#include "core/view/showing.hpp"
#include "src/bridge/walks.hpp"

namespace semo::app::bridge {

class Crossings : public Exhibit {
 public:
  Crossings(const Request& request, Words words);

  std::optional<mpz_class> count() override;
  void list(const mpz_class& skip, const Visitor& visit) override;
  std::optional<Solution> sample(kernel::Random& random) override;
  Scene draw(const View& view, std::optional<std::string_view> solution) override;

 private:
  const Request& request_;
  Words words_;
  semo::bridge::Walks walks_;
};

}  // namespace semo::app::bridge
