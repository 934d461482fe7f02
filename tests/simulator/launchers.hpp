#pragma once

#include <string>

#include <unistd.h>

#include "simulator/answers.hpp"

// Ways to spread one question over several processes.

namespace cataclysm::support {

/// Plays all the shards of `question` into `folder`, and returns their paths.
inline Words shards_of(const Words& question, int parts, const ScratchFolder& folder,
                       const std::string& name = "shard") {
  Words paths;
  for (int part = 1; part <= parts; ++part) {
    const std::string which = std::to_string(part) + "/" + std::to_string(parts);
    const Finished shard = simulate(question + Words{"--shard", which});
    EXPECT_EQ(shard.status, 0) << shard.err;
    paths.push_back(folder.write(name + std::to_string(part), shard.out));
  }
  return paths;
}

/// mpirun listens on every interface whatever its flags, so it gets a network of its own.
inline Words in_own_network(const Words& command) {
  return Words{"unshare",
               geteuid() == 0 ? "-n" : "-rn",
               "sh",
               "-c",
               R"(PATH=$PATH:/usr/sbin ip link set lo up && exec "$@")",
               "sh"} +
         command;
}

/// Why the tests of MPI cannot run here, or nothing.
inline std::string obstacle_to_mpi() {
  if constexpr (CATACLYSM_MPI == 0) {
    return "built without CATACLYSM_MPI";
  }
  return run(in_own_network({"true"})).status == 0 ? "" : "no network namespace can be made";
}

/// `programs` is such as -n 3 PROGRAM ARGUMENT...
inline Finished mpirun(const Words& programs) {
  Words command{"env",
                "HWLOC_COMPONENTS=-gl",
                "mpirun",
                "--allow-run-as-root",
                "--oversubscribe",
                "--bind-to",
                "none",
                "--timeout",
                "120"};
  for (const auto& [name, value] : {std::pair{"plm", "isolated"},
                                    {"pml", "ob1"},
                                    {"btl", "self,vader"},
                                    {"btl_vader_single_copy_mechanism", "none"},
                                    {"oob_tcp_if_include", "lo"}}) {
    command.insert(command.end(), {"--mca", name, value});
  }
  return run(in_own_network(command + programs));
}

inline Finished simulate_on_three_ranks(const Words& arguments) {
  return mpirun(Words{"-n", "3"} + simulator(arguments));
}

}  // namespace cataclysm::support
