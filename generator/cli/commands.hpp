// The subcommands of `knight`. Each takes its arguments as typed, returns the exit code and throws
// Error on bad input. Only main.cpp knows CLI11.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace knight::cli {

struct SolveArguments {
  std::string rows;
  std::string columns;
  std::optional<std::string> start;
  std::string format = "path";
};
int solve(const SolveArguments& arguments);

struct ProveArguments {
  std::string rows;
  std::string columns;
};
int prove(const ProveArguments& arguments);

int verify_files(const std::vector<std::string>& paths);
/// Proves every entry of the tables that are compiled into the program.
int verify_tables();

struct CasesArguments {
  bool all = false;
  std::optional<std::string> count;
  std::string seed = "1";
};
int cases(const CasesArguments& arguments);

struct CheckArguments {
  std::string input;
  std::string output;
  std::optional<std::string> answer;
};
int check(const CheckArguments& arguments);
/// In testlib's codes 2 is a verdict, so every failure of `check` itself, bad usage too, gives
/// this.
inline constexpr int exit_check_failed = 3;

struct TourArguments {
  std::string rows;
  std::optional<std::string> columns;
  std::string start = "A1";
  bool closed = false;
  std::string format = "path";
};
int tour(const TourArguments& arguments);

}  // namespace knight::cli
