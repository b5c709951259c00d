#include "cli/png.hpp"

#include <algorithm>
#include <cmath>

#include "core/problems/admission.hpp"
#include "core/text/failure.hpp"
#include "platform/filter.hpp"

namespace semo::app {

std::string render_png(const Image& image, const Host& host) {
  // Twice the size, for sharp screens, while that keeps within what the converter and most viewers can hold.
  constexpr double most_pixels = 32e6;
  constexpr double longest_side = 30'000;
  const double zoom = std::min(
      {2.0, std::sqrt(most_pixels / (image.width * image.height)), longest_side / std::max(image.width, image.height)});
  if (zoom < 0.5) {
    throw Failure(Fault::over_limit,
                  say("그림이 {} x {} 픽셀이라 절반으로 줄여도 PNG의 한도(한 변 {}, 모두 {} 픽셀)를 넘습니다. "
                      "-o FILE.svg로 그리세요",
                      "the picture is {} x {} pixels, which even at half size passes the limit for PNG "
                      "({} a side, {} in all); draw it with -o FILE.svg",
                      image.width, image.height, longest_side, most_pixels));
  }
  // Measured: the converter itself, its pixels, and its tree of the SVG.
  const double bytes =
      24e6 + 4.5 * zoom * zoom * image.width * image.height + 30 * static_cast<double>(image.svg.size());
  admit(host, {.bytes = bytes}, [](double /*share*/) -> Message {
    return Text("-o FILE.svg로 그리면 더 적게 듭니다", "-o FILE.svg needs less");
  });
  std::optional<std::string> png =
      filter_through({"rsvg-convert", "--unlimited", "--format=png", formatted("--zoom={:.3f}", zoom)}, image.svg);
  if (!png) {
    throw Failure(Fault::environment,
                  Text("PNG를 만들려면 rsvg-convert가 필요합니다(데비안·우분투 패키지: librsvg2-bin). "
                       "설치하거나 -o FILE.svg로 그리세요",
                       "PNG needs rsvg-convert (Debian and Ubuntu: librsvg2-bin); "
                       "install it, or draw with -o FILE.svg"));
  }
  return std::move(*png);
}

}  // namespace semo::app
