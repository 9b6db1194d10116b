#include <fmt/format.h>
#include <windows.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <system_error>
#include <utility>

#include "run/child.hpp"
#include "run/remedy.hpp"
#include "support/error.hpp"

namespace knight {

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

namespace {

/// Whether the C library and cmd both take `word` as it stands. cmd would not know a quoted /c.
bool is_plain_word(std::string_view word) {
  return !word.empty() && word.find_first_of(" \t\n\v\"'&|<>^()*?,;=") == std::string_view::npos;
}

/// In quotes, such that the C library's rules give it back unchanged.
std::string quoted_word(std::string_view word) {
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char byte : word) {
    text.append(byte == '"' ? backslashes + 1 : 0, '\\') += byte;
    backslashes = byte == '\\' ? backslashes + 1 : 0;
  }
  return text.append(backslashes, '\\') += '"';
}

std::string command_line(const std::vector<std::string>& command) {
  std::string line;
  for (const std::string& word : command) {
    line += (line.empty() ? "" : " ") + (is_plain_word(word) ? word : quoted_word(word));
  }
  return line;
}

/// Windows ignores dots and blanks at the end of a name.
bool is_batch_file(std::string name) {
  name.erase(name.find_last_not_of(". ") + 1);
  name.erase(0, std::min(name.rfind('.'), name.size()));
  return _stricmp(name.c_str(), ".bat") == 0 || _stricmp(name.c_str(), ".cmd") == 0;
}

std::string why_not_started(const std::string& program, DWORD error) {
  if (const std::optional<std::string> remedy = remedy_by_name(program)) {
    return *remedy;
  }
  if (error == ERROR_BAD_EXE_FORMAT || error == ERROR_BAD_FORMAT) {
    return fmt::format("it is not a program; {}", give_interpreter);
  }
  std::string text = std::system_category().message(static_cast<int>(error));
  const std::size_t name = text.find("%1");  // The system leaves the file's name to be filled in.
  return name == std::string::npos ? text : text.replace(name, 2, "the file");
}

/// The statuses with which the loader ends a program before it begins.
constexpr std::array<std::pair<DWORD, std::string_view>, 5> loader_failures{
    {{0xC0000135, "a DLL is missing; put it beside the program, or link statically"},
     {0xC0000138, "a DLL is of another version"},
     {0xC0000139, "a DLL is of another version"},
     {0xC000007B, "a DLL is damaged or for another processor"},
     {0xC0000142, "a DLL failed to start"}}};

/// The end for reading, and the one for writing. A child inherits `shared` of them.
std::array<Handle, 2> make_pipe(std::size_t shared) {
  std::array<HANDLE, 2> ends{};
  if (CreatePipe(ends.data(), &ends[1], nullptr, 1 << 16) == 0) {
    throw Error("cannot create a pipe");
  }
  SetHandleInformation(ends.at(shared), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  return {Handle(ends[0]), Handle(ends[1])};
}

}  // namespace

struct Child::State {
  // The system ends all in the job when its handle closes, however this process ends.
  Handle job{CreateJobObjectA(nullptr, nullptr)};
  Handle process;
  std::array<std::array<Handle, 2>, 2> outputs{make_pipe(1), make_pipe(1)};
};

Child::Child(const std::vector<std::string>& command, std::string_view input)
    : state_(std::make_unique<State>()) {
  if (is_batch_file(command[0])) {
    throw Error(printable(command[0]) + ": a batch file needs a shell; give 'cmd /c' before it");
  }
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  SetInformationJobObject(state_->job.get(), JobObjectExtendedLimitInformation, &limits,
                          sizeof limits);
  SetErrorMode(SEM_FAILCRITICALERRORS |
               SEM_NOGPFAULTERRORBOX);  // Inherited: a crash opens no window.

  const std::array<Handle, 2> in = make_pipe(0);
  DWORD written = 0;
  WriteFile(in[1].get(), input.data(), static_cast<DWORD>(input.size()), &written, nullptr);
  STARTUPINFOA start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = in[0].get();
  start.hStdOutput = state_->outputs[out][1].get();
  start.hStdError = state_->outputs[err][1].get();
  PROCESS_INFORMATION made{};
  std::string line = command_line(command);
  if (CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                     nullptr, &start, &made) == 0) {
    const DWORD error = GetLastError();
    throw Error(fmt::format("{}: cannot run: {}", printable(command[0]),
                            why_not_started(command[0], error)));
  }
  state_->process.reset(made.hProcess);
  const Handle thread(made.hThread);
  if (AssignProcessToJobObject(state_->job.get(), made.hProcess) == 0) {
    TerminateProcess(made.hProcess, 1);
    throw Error(printable(command[0]) + ": cannot run: it could not be put into a job");
  }
  for (std::array<Handle, 2>& output : state_->outputs) {
    output[1].reset();  // Or the pipe would never close.
  }
  ResumeThread(made.hThread);
}

Child::~Child() {
  TerminateJobObject(state_->job.get(), 1);
  WaitForSingleObject(state_->process.get(), INFINITE);
}

std::string Child::read(Stream stream) {
  std::array<char, 16384> buffer;
  Handle& pipe = state_->outputs.at(stream)[0];
  DWORD size = 0;
  if (pipe && PeekNamedPipe(pipe.get(), nullptr, 0, nullptr, &size, nullptr) == 0) {
    pipe.reset();
  }
  const bool got = pipe && size > 0 &&
                   ReadFile(pipe.get(), buffer.data(),
                            std::min(size, static_cast<DWORD>(buffer.size())), &size, nullptr) != 0;
  return {buffer.data(), got ? size : 0};
}

bool Child::is_open(Stream stream) const { return state_->outputs.at(stream)[0] != nullptr; }

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it is not static on POSIX.
void Child::wait() { Sleep(1); }

std::optional<RunEnd> Child::end() const {
  DWORD status = 0;
  if (WaitForSingleObject(state_->process.get(), 0) != WAIT_OBJECT_0) {
    return std::nullopt;
  }
  GetExitCodeProcess(state_->process.get(), &status);
  for (const auto& failure : loader_failures) {
    if (status == failure.first) {
      return RunEnd{RunEnd::crashed,
                    fmt::format("did not start (status 0x{:08X}): {}", status, failure.second)};
    }
  }
  if (status >= 0x80000000 && status < 0xD0000000) {
    return RunEnd{RunEnd::crashed, fmt::format("crashed with exception 0x{:08X}", status)};
  }
  return status == 0 ? RunEnd{}
                     : RunEnd{RunEnd::bad_status,
                              fmt::format("exited with status {}", static_cast<int>(status))};
}

}  // namespace knight
