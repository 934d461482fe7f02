#include "muted_driver.hpp"

#include <glad/gl.h>

namespace cataclysm::bench {

template <class Result, class... Arguments>
void MutedDriver::mute(Result (*&entry)(Arguments...)) {
  restorers_.emplace_back([&entry, driver = entry] { entry = driver; });
  entry = [](Arguments... /*unused*/) { return Result(); };
}

MutedDriver::MutedDriver() {
  const auto mute_all = [this](auto&... entries) { (mute(entries), ...); };
  mute_all(glClear, glFlush, glDrawArrays, glDrawArraysInstanced, glDrawElements,
           glDrawElementsInstanced, glBlitFramebuffer);
  mute_all(glBufferData, glTexSubImage2D);
  mute_all(glActiveTexture, glBindBuffer, glBindBufferBase, glBindFramebuffer, glBindSampler,
           glBindTexture, glBindVertexArray, glUseProgram);
  mute_all(glGetUniformLocation, glUniform1f, glUniform1i, glUniform2f, glUniform3f, glUniform4f,
           glUniformMatrix4fv);
}

MutedDriver::~MutedDriver() {
  for (const auto& restore : restorers_) {
    restore();
  }
}

}  // namespace cataclysm::bench
