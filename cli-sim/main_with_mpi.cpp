#include <algorithm>
#include <array>
#include <climits>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <stdexcept>

#include <mpi.h>

#include "commands/commands.hpp"
#include "crews/ranks.hpp"

namespace cataclysm::sim {
namespace {

/// Started by itself, MPI would launch a daemon and open ports for nothing.
bool has_launcher() {
  constexpr std::array variables{"OMPI_COMM_WORLD_RANK", "PMIX_RANK", "PMI_RANK"};
  return std::any_of(variables.begin(), variables.end(),
                     [](const char* name) { return std::getenv(name) != nullptr; });
}

std::vector<std::string> exchange_with_all(const std::string& message) {
  int ranks = 0;
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  const int length = static_cast<int>(message.size());
  std::vector<int> lengths(static_cast<std::size_t>(ranks));
  MPI_Allgather(&length, 1, MPI_INT, lengths.data(), 1, MPI_INT, MPI_COMM_WORLD);
  if (std::accumulate(lengths.begin(), lengths.end(), std::int64_t{0}) > INT_MAX) {
    throw std::runtime_error("the results of one round are too large for MPI; use fewer threads");
  }

  std::vector<int> starts(lengths.size());
  std::exclusive_scan(lengths.begin(), lengths.end(), starts.begin(), 0);
  const int total = starts.back() + lengths.back();
  std::string all(static_cast<std::size_t>(total), '\0');
  MPI_Allgatherv(message.data(), length, MPI_CHAR, all.data(), lengths.data(), starts.data(),
                 MPI_CHAR, MPI_COMM_WORLD);

  std::vector<std::string> messages;
  messages.reserve(lengths.size());
  for (std::size_t rank = 0; rank < lengths.size(); ++rank) {
    messages.emplace_back(all.data() + starts[rank], static_cast<std::size_t>(lengths[rank]));
  }
  return messages;
}

std::size_t own_rank() {
  int rank = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  return static_cast<std::size_t>(rank);
}

void silence(std::FILE* stream) {
  if (std::freopen("/dev/null", "w", stream) == nullptr) {
    throw std::runtime_error("/dev/null cannot be written");
  }
}

cli::Exit dispatch_on_ranks(const std::vector<std::string>& arguments) {
  Ranks ranks(own_rank(), exchange_with_all);
  return ranks.conduct([&] {
    if (!ranks.answers()) {
      silence(stdout);
      silence(stderr);
    }
    return dispatch_to(ranks, arguments);
  });
}

int run_as_rank(int argc, char** argv) {
  int threading = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &threading);
  // The launcher gives each rank a terminal, wherever the output really goes.
  setenv("TERM", "dumb", 1);
  const int exit = cli::run_program(argc, argv, dispatch_on_ranks);
  // The launcher ends all ranks once any fails, which could cut off the first one's message.
  const int own_exit = own_rank() == 0 ? exit : 0;
  MPI_Finalize();
  return own_exit;
}

}  // namespace
}  // namespace cataclysm::sim

int main(int argc, char** argv) {
  using namespace cataclysm;
  return sim::has_launcher() ? sim::run_as_rank(argc, argv)
                             : cli::run_program(argc, argv, sim::dispatch);
}
