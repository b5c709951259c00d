#pragma once

#include "core/problems/bridge/showing/words.hpp"
#include "core/view/showing.hpp"
#include "src/bridge/walks.hpp"

namespace semo::app::bridge {

class BridgeExhibit : public Exhibit {
 public:
  BridgeExhibit(const Host& host, Letters words, bool case_sensitive);

  std::optional<mpz_class> count() override;
  void list(const mpz_class& skip, const Visitor& visit) override;
  double admit_sample() override;
  std::optional<Solution> sample(kernel::Random& random) override;
  Scene draw(const View& view, std::optional<std::string_view> solution) override;
  Document explain(const View& view) override;

 private:
  Letters words_;
  semo::bridge::Walks walks_;
  bool case_sensitive_;
};

[[nodiscard]] std::unique_ptr<Exhibit> parse(Cursor& cursor, const Variant& variant, const Host& host);

}  // namespace semo::app::bridge
