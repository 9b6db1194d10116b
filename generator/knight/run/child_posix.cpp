#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <fstream>
#include <iterator>
#include <set>
#include <utility>

#include "run/child.hpp"
#include "support/error.hpp"
#include "support/interruption.hpp"

#ifdef __linux__
#include <sys/prctl.h>
#endif

extern char** environ;  // NOLINT(readability-redundant-declaration): not every libc declares it

namespace knight {
namespace {

/// On Linux, a descendant whose parent ends becomes this process's child, whatever its group.
void adopt_orphans() {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

/// Empty on systems other than Linux.
std::set<pid_t> own_children() {
  std::ifstream list(fmt::format("/proc/self/task/{}/children", getpid()));
  return {std::istream_iterator<pid_t>(list), std::istream_iterator<pid_t>()};
}

}  // namespace

struct Pipe {
  std::array<int, 2> ends{-1, -1};  // For reading, and for writing.

  Pipe() {
    if (pipe(ends.data()) != 0) {
      throw_io_error("a pipe", "create");
    }
    for (const int end : ends) {
      fcntl(end, F_SETFD, FD_CLOEXEC);
    }
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    shut(0);
    shut(1);
  }

  void shut(std::size_t end) { close(std::exchange(ends.at(end), -1)); }
};

struct Child::State {
  // First, so that it ends last. The child has a group of its own, which a terminal does not
  // signal.
  DeferredInterruption interruption;
  std::set<pid_t> strangers = own_children();  // A shell may have left some before its exec.
  std::array<Pipe, 2> outputs;
  pid_t id = 0;
};

Child::Child(const std::vector<std::string>& command, std::string_view input)
    : state_(std::make_unique<State>()) {
  adopt_orphans();
  std::signal(SIGCHLD, SIG_DFL);  // If it were ignored, the exit status would be lost.
  Pipe in;
  if (write(in.ends[1], input.data(), input.size()) != std::ssize(input)) {
    throw_io_error("a pipe", "write");
  }
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, in.ends[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, state_->outputs[out].ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&files, state_->outputs[err].ends[1], STDERR_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t ignored_here;
  sigemptyset(&ignored_here);
  sigaddset(&ignored_here, SIGXFSZ);
  posix_spawnattr_setsigdefault(&attributes, &ignored_here);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(),
                         [](const std::string& word) { return const_cast<char*>(word.c_str()); });
  const int failure =
      posix_spawnp(&state_->id, words[0], &files, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (failure != 0) {
    const bool is_here = command[0].find('/') == std::string::npos && access(words[0], F_OK) == 0;
    const bool is_phrase = failure == ENOENT && command[0].find(' ') != std::string::npos;
    const char* const hint = is_phrase ? "; no shell splits it, so give each word by itself" : "";
    throw Error(
        fmt::format("{}: cannot run: {}{}", printable(command[0]), std::strerror(failure),
                    is_here ? "; a program in this directory needs ./ before its name" : hint));
  }
  for (Pipe& output : state_->outputs) {
    output.shut(1);
    fcntl(output.ends[0], F_SETFL, O_NONBLOCK);
  }
}

Child::~Child() {
  kill(-state_->id, SIGKILL);  // It is not yet reaped, so the number is still its own.
  for (std::set<pid_t> left{state_->id}; !left.empty();) {
    for (const pid_t id : left) {
      kill(id, SIGKILL);
      waitpid(id, nullptr, 0);
    }
    left = own_children();
    std::erase_if(left, [this](pid_t id) { return state_->strangers.contains(id); });
  }
}

std::string Child::read(Stream stream) {
  std::array<char, 16384> buffer;
  Pipe& output = state_->outputs.at(stream);
  const ssize_t size = ::read(output.ends[0], buffer.data(), buffer.size());
  if (size == 0) {
    output.shut(0);
  }
  return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

void Child::wait() {
  std::array<pollfd, 2> requests{
      {{state_->outputs[out].ends[0], POLLIN, 0}, {state_->outputs[err].ends[0], POLLIN, 0}}};
  poll(requests.data(), requests.size(), 1);
}

std::optional<std::string> Child::ending() const {
  siginfo_t info{};
  if (waitid(P_PID, static_cast<id_t>(state_->id), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
      info.si_pid == 0) {
    return std::nullopt;
  }
  if (info.si_code != CLD_EXITED) {
    return fmt::format("crashed with signal {} ({})", info.si_status, strsignal(info.si_status));
  }
  return info.si_status == 0 ? "" : fmt::format("exited with status {}", info.si_status);
}

}  // namespace knight
