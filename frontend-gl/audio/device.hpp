#pragma once

#include <cstddef>
#include <memory>

#include <AL/al.h>
#include <AL/alc.h>

#include "audio/synth.hpp"

// Owners of OpenAL's objects. They use OpenAL 1.1 alone, which the browser has too.

namespace cataclysm::audio {

/// An open device and its context, which is the current one. A program has one at a time, and it
/// must outlive every buffer and source.
class Device {
 public:
  /// Null if the machine has no sound device.
  static std::unique_ptr<Device> open_default();
  /// Takes over `handle`. Null if that is, or if it gives no context with these attributes.
  static std::unique_ptr<Device> adopt(ALCdevice* handle, const ALCint* attributes);

  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  ~Device();

 private:
  Device(ALCdevice* handle, ALCcontext* context) : handle_(handle), context_(context) {}

  ALCdevice* handle_;
  ALCcontext* context_;
};

/// Scales everything that the current device plays.
void set_master_gain(float gain);

/// Samples that the device holds. It must outlive the sources that play it.
class Buffer {
 public:
  explicit Buffer(const Samples& samples);
  /// It plays from both speakers, wherever its source is placed.
  explicit Buffer(const Stereo& samples);
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer();

  ALuint id() const { return id_; }

 private:
  ALuint id_ = 0;
};

/// Plays one buffer at a time.
class Source {
 public:
  Source();
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  ~Source();

  /// Cuts off whatever was playing.
  void play(const Buffer& buffer, float pitch, float pan, float gain);
  /// Starts silent, `from_seconds` into the buffer.
  void loop(const Buffer& buffer, float pan, float from_seconds);
  void set_gain(float gain);

  bool playing() const;
  /// How far into its buffer it is.
  std::size_t position() const;

 private:
  void load(const Buffer& buffer, float pan);

  ALuint id_ = 0;
};

}  // namespace cataclysm::audio
