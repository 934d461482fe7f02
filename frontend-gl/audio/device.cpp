#include "audio/device.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

#include "audio/driver_messages.hpp"

namespace cataclysm::audio {
namespace {

/// In radians. Stereo speakers stand at 0.52, and a sound wholly in one ear is tiring.
constexpr float widest_angle = 0.4F;

std::int16_t to_pcm(float sample) {
  const float scaled = std::clamp(sample, -1.0F, 1.0F) * std::numeric_limits<std::int16_t>::max();
  return static_cast<std::int16_t>(scaled + std::copysign(0.5F, scaled));
}

ALuint upload(const std::vector<std::int16_t>& pcm, ALenum format) {
  ALuint id = 0;
  alGenBuffers(1, &id);
  const auto bytes = static_cast<ALsizei>(pcm.size() * sizeof(std::int16_t));
  alBufferData(id, format, pcm.data(), bytes, sample_rate);
  return id;
}

}  // namespace

std::unique_ptr<Device> Device::open_default() {
  hush_driver_messages();
  return adopt(alcOpenDevice(nullptr), nullptr);
}

std::unique_ptr<Device> Device::adopt(ALCdevice* handle, const ALCint* attributes) {
  if (handle == nullptr) {
    return nullptr;
  }
  ALCcontext* context = alcCreateContext(handle, attributes);
  if (context == nullptr) {
    alcCloseDevice(handle);
    return nullptr;
  }
  alcMakeContextCurrent(context);
  return std::unique_ptr<Device>(new Device(handle, context));
}

Device::~Device() {
  alcMakeContextCurrent(nullptr);
  alcDestroyContext(context_);
  alcCloseDevice(handle_);
}

void set_master_gain(float gain) {
  alListenerf(AL_GAIN, gain);
}

Buffer::Buffer(const Samples& samples) {
  std::vector<std::int16_t> pcm(samples.size());
  std::transform(samples.begin(), samples.end(), pcm.begin(), to_pcm);
  id_ = upload(pcm, AL_FORMAT_MONO16);
}

Buffer::Buffer(const Stereo& samples) {
  std::vector<std::int16_t> pcm(2 * samples.left.size());
  for (std::size_t index = 0; index < samples.left.size(); ++index) {
    pcm[2 * index] = to_pcm(samples.left[index]);
    pcm[2 * index + 1] = to_pcm(samples.right[index]);
  }
  id_ = upload(pcm, AL_FORMAT_STEREO16);
}

Buffer::~Buffer() {
  alDeleteBuffers(1, &id_);
}

Source::Source() {
  alGenSources(1, &id_);
}

Source::~Source() {
  alDeleteSources(1, &id_);
}

void Source::play(const Buffer& buffer, float pitch, float pan, float gain) {
  load(buffer, pan);
  set_gain(gain);
  alSourcef(id_, AL_PITCH, pitch);
  alSourcePlay(id_);
}

void Source::loop(const Buffer& buffer, float pan, float from_seconds) {
  load(buffer, pan);
  set_gain(0);
  alSourcei(id_, AL_LOOPING, AL_TRUE);
  alSourcef(id_, AL_SEC_OFFSET, from_seconds);
  alSourcePlay(id_);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes what the id names.
void Source::set_gain(float gain) {
  alSourcef(id_, AL_GAIN, gain);
}

bool Source::playing() const {
  ALint state = AL_STOPPED;
  alGetSourcei(id_, AL_SOURCE_STATE, &state);
  return state == AL_PLAYING;
}

std::size_t Source::position() const {
  ALint offset = 0;
  alGetSourcei(id_, AL_SAMPLE_OFFSET, &offset);
  return static_cast<std::size_t>(offset);
}

// Sources stand on an arc one unit in front of the listener, where distance costs no loudness.
// NOLINTNEXTLINE(readability-make-member-function-const): it changes what the id names.
void Source::load(const Buffer& buffer, float pan) {
  alSourceStop(id_);
  alSourcei(id_, AL_BUFFER, static_cast<ALint>(buffer.id()));
  const float angle = pan * widest_angle;
  alSource3f(id_, AL_POSITION, std::sin(angle), 0, -std::cos(angle));
}

}  // namespace cataclysm::audio
