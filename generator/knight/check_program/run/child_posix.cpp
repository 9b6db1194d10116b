#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <fstream>
#include <iterator>
#include <set>
#include <utility>

#include "check_program/run/child.hpp"
#include "check_program/run/remedy.hpp"
#include "cli/error.hpp"
#include "cli/interruption.hpp"

#ifdef __linux__
#include <sys/prctl.h>
#endif

extern char** environ;  // NOLINT(readability-redundant-declaration): not every libc declares it

namespace knight::detail {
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

std::optional<std::string> remedy_for(const std::string& program, int failure) {
  if (std::optional<std::string> remedy = remedy_by_name(program)) {
    return remedy;
  }
  if (failure == ENOEXEC) {
    return fmt::format("it is no program for this machine, and has no #! line; {}",
                       give_interpreter);
  }
  const bool is_path = program.find('/') != std::string::npos;
  if (access(program.c_str(), F_OK) != 0) {
    if (!is_path && failure == EACCES) {  // Also if a folder on PATH cannot be searched.
      return "it is not on PATH, or not as a program that you may run";
    }
    return !is_path && failure == ENOENT ? std::optional("it is not on PATH") : std::nullopt;
  }
  if (access(program.c_str(), X_OK) != 0) {
    return fmt::format("make it executable with chmod +x{}, or {}",
                       is_path ? "" : " and put ./ before its name", give_interpreter);
  }
  if (!is_path) {
    return "a program in this directory needs ./ before its name";
  }
  if (failure == ENOENT || failure == EACCES) {
    return "the file is there, but its interpreter cannot be run; check its #! line, which must "
           "not end in CRLF";
  }
  return std::nullopt;
}

}  // namespace

struct Pipe {
  enum End { reading, writing };

  std::array<int, 2> ends{-1, -1};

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
    shut(reading);
    shut(writing);
  }

  void shut(End end) { close(std::exchange(ends.at(end), -1)); }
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
  if (write(in.ends[Pipe::writing], input.data(), input.size()) != std::ssize(input)) {
    throw_io_error("a pipe", "write");
  }
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, in.ends[Pipe::reading], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, state_->outputs[out].ends[Pipe::writing], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&files, state_->outputs[err].ends[Pipe::writing], STDERR_FILENO);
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
    const std::optional<std::string> remedy = remedy_for(command[0], failure);
    throw Error(fmt::format("{}: cannot run: {}{}", printable(command[0]), std::strerror(failure),
                            remedy ? "; " + *remedy : ""));
  }
  for (Pipe& output : state_->outputs) {
    output.shut(Pipe::writing);
    fcntl(output.ends[Pipe::reading], F_SETFL, O_NONBLOCK);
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
  const ssize_t size = ::read(output.ends[Pipe::reading], buffer.data(), buffer.size());
  if (size == 0) {
    output.shut(Pipe::reading);
  }
  return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

bool Child::is_open(Stream stream) const {
  return state_->outputs.at(stream).ends[Pipe::reading] >= 0;
}

void Child::wait() {
  std::array<pollfd, 2> requests{{{state_->outputs[out].ends[Pipe::reading], POLLIN, 0},
                                  {state_->outputs[err].ends[Pipe::reading], POLLIN, 0}}};
  poll(requests.data(), requests.size(), 1);
}

std::optional<RunEnd> Child::end() const {
  siginfo_t info{};
  if (waitid(P_PID, static_cast<id_t>(state_->id), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
      info.si_pid == 0) {
    return std::nullopt;
  }
  const int status = info.si_status;
  if (info.si_code == CLD_KILLED || info.si_code == CLD_DUMPED) {
    return RunEnd{RunEnd::crashed,
                  fmt::format("crashed with signal {} ({})", status, strsignal(status))};
  }
  if (info.si_code != CLD_EXITED) {
    return std::nullopt;  // macOS reports a stopped child too, although it was not asked to.
  }
  return end_with_status(status);
}

}  // namespace knight::detail
