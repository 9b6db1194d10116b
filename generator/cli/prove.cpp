#include "cli/commands.hpp"
#include "search/proof_writer.hpp"
#include "support/arguments.hpp"
#include "support/error.hpp"
#include "support/output.hpp"

namespace knight::cli {

int prove(const ProveArguments& arguments) {
  print(write_proof(parse_board(arguments.rows, arguments.columns, lettered_max_side)));
  return exit_done;
}

}  // namespace knight::cli
