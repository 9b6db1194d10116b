#include <fmt/format.h>
#include <windows.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <system_error>
#include <utility>

#include "check_program/run/child.hpp"
#include "check_program/run/remedy.hpp"
#include "cli/error.hpp"

namespace knight::detail {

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
    if (byte == '"') {
      text.append(backslashes + 1, '\\');
    }
    text += byte;
    backslashes = byte == '\\' ? backslashes + 1 : 0;
  }
  text.append(backslashes, '\\');
  return text + '"';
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

RunEnd end_with(DWORD status) {
  // Exception codes are warnings and errors: the system's begin with 8 or C, and those of a runtime
  // with E, as .NET's 0xE0434352 does. Above them are the small negative numbers of exit(-1).
  constexpr DWORD first_exception = 0x80000000;
  constexpr DWORD last_exception = 0xEFFFFFFF;
  constexpr DWORD status_of_abort = 3;
  for (const auto& failure : loader_failures) {
    if (status == failure.first) {
      return {RunEnd::could_not_start,
              fmt::format("did not start (status 0x{:08X}): {}", status, failure.second)};
    }
  }
  if (status >= first_exception && status <= last_exception) {
    return {RunEnd::crashed, fmt::format("crashed with exception 0x{:08X}", status)};
  }
  if (status == status_of_abort) {
    return {RunEnd::crashed, "exited with status 3, as abort() and a failed assert do"};
  }
  return end_with_status(static_cast<int>(status));
}

constexpr std::size_t reading_end = 0;
constexpr std::size_t writing_end = 1;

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
  std::array<std::array<Handle, 2>, 2> outputs{make_pipe(writing_end), make_pipe(writing_end)};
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

  const std::array<Handle, 2> in = make_pipe(reading_end);
  DWORD written = 0;
  WriteFile(in[writing_end].get(), input.data(), static_cast<DWORD>(input.size()), &written,
            nullptr);
  STARTUPINFOA start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = in[reading_end].get();
  start.hStdOutput = state_->outputs[out][writing_end].get();
  start.hStdError = state_->outputs[err][writing_end].get();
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
    output[writing_end].reset();  // Or the pipe would never close.
  }
  ResumeThread(made.hThread);
}

Child::~Child() {
  TerminateJobObject(state_->job.get(), 1);
  WaitForSingleObject(state_->process.get(), INFINITE);
}

std::string Child::read(Stream stream) {
  std::array<char, 16384> buffer;
  Handle& pipe = state_->outputs.at(stream)[reading_end];
  DWORD size = 0;
  if (pipe && PeekNamedPipe(pipe.get(), nullptr, 0, nullptr, &size, nullptr) == 0) {
    pipe.reset();
  }
  const bool got = pipe && size > 0 &&
                   ReadFile(pipe.get(), buffer.data(),
                            std::min(size, static_cast<DWORD>(buffer.size())), &size, nullptr) != 0;
  return {buffer.data(), got ? size : 0};
}

bool Child::is_open(Stream stream) const {
  return state_->outputs.at(stream)[reading_end] != nullptr;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it is not static on POSIX.
void Child::wait() { Sleep(1); }

std::optional<RunEnd> Child::end() const {
  DWORD status = 0;
  if (WaitForSingleObject(state_->process.get(), 0) != WAIT_OBJECT_0) {
    return std::nullopt;
  }
  GetExitCodeProcess(state_->process.get(), &status);
  return end_with(status);
}

}  // namespace knight::detail
