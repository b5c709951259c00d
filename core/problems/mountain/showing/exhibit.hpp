#pragma once

#include "core/view/showing.hpp"
#include "semo/mountain.hpp"

namespace semo::app::mountain {

class Tilings : public Exhibit {
 public:
  Tilings(const Request& request, semo::mountain::Tops tops);

  std::optional<mpz_class> count() override;
  void list(const mpz_class& skip, const Visitor& visit) override;
  std::optional<Solution> sample(kernel::Random& random) override;
  Scene draw(const View& view, std::optional<std::string_view> solution) override;

 private:
  void admit_index_of(double bits) const;
  const mpz_class& exact_count();

  const Request& request_;
  semo::mountain::Tops tops_;
  std::optional<mpz_class> count_;
};

}  // namespace semo::app::mountain
