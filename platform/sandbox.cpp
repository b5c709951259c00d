#include "platform/sandbox.hpp"

#include "core/text/failure.hpp"
#include "core/text/words.hpp"
#include "platform/folders.hpp"

namespace semo::app {
namespace {

std::string bubblewrap() {
  if (const std::optional<std::string> found = find_program("bwrap")) return *found;
  throw Failure(Fault::environment,
                Text("--sandbox에는 bwrap이 필요합니다. 설치하세요 (Debian, Ubuntu: sudo apt install bubblewrap)",
                     "--sandbox needs bwrap; install it (Debian, Ubuntu: sudo apt install bubblewrap)"));
}

}  // namespace

std::vector<std::string> sandboxed_launcher(const Job& job) {
  // As process 1 the launcher cannot be signalled from inside, and everything there ends with it.
  std::vector<std::string> words{bubblewrap(), "--unshare-all", "--as-pid-1", "--new-session", "--cap-drop", "ALL"};
  const auto add = [&](std::initializer_list<std::string> more) { words.insert(words.end(), more); };
  add({"--dev", "/dev", "--proc", "/proc", "--bind", job.scratch, std::string(sandbox_scratch)});
  add({"--dir", job.folder});
  words.insert(words.end(), job.sandbox->begin(), job.sandbox->end());
  add({"--bind", job.scratch, job.scratch});
  for (const char* folder : {"/dev", "/proc", "/"}) add({"--remount-ro", folder});
  add({"--chdir", "/", real_path("/proc/self/exe")});
  return words;
}

// See https://github.com/containers/bubblewrap/issues/632.
Message sandbox_cure(std::string_view complaint) {
  if (!holds(complaint, "uid map") && !holds(complaint, "RTM_NEWADDR") && !holds(complaint, "namespace")) return {};
  return Text(
             "\n이 시스템은 bwrap이 사용자 네임스페이스를 만드는 것을 막고 있습니다. 컨테이너 안이라면 밖에서 "
             "실행하세요. "
             "Ubuntu 24.04에서는 AppArmor 프로필을 한 번 설치하면 됩니다:",
             "\nThis system does not let bwrap make user namespaces. In a container, run semo outside it. "
             "On Ubuntu 24.04, install its AppArmor profile, once:") +
         verbatim(
             "\n  sudo apt install apparmor-profiles"
             "\n  sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/"
             "\n  sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict");
}

}  // namespace semo::app
