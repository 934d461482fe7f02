#pragma once

namespace cataclysm::audio {

/// Keeps OpenAL Soft and ALSA from printing their own errors when there is no sound device. A
/// player who sets ALSOFT_LOGLEVEL still gets them. Call it before anything else of OpenAL.
void hush_driver_messages();

}  // namespace cataclysm::audio
