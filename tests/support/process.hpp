#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "simulator_path.hpp"
#include "support/scratch_folder.hpp"

namespace cataclysm::support {

using Words = std::vector<std::string>;

struct Finished {
  /// As a shell reports it: 128 and the signal's number if a signal ended it.
  int status = 0;
  std::string out;
  std::string err;
};

/// A running program, which is killed if it is still running when this goes.
class Process {
 public:
  /// The program is looked for on the PATH.
  explicit Process(const Words& command);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  pid_t id() const { return id_; }
  /// What it has written so far.
  std::string out() const { return streams_.read("out"); }
  std::string err() const { return streams_.read("err"); }

  void signal(int number) const;
  Finished wait();

 private:
  ScratchFolder streams_;
  pid_t id_ = 0;
};

inline Finished run(const Words& command) {
  return Process(command).wait();
}

/// Waits for `condition`. The limit only keeps a failure from hanging the tests.
bool eventually(const std::function<bool()>& condition);

}  // namespace cataclysm::support
