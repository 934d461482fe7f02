#pragma once

#include "report/documents/portrait.hpp"

// The parts of a report that are Ascent's own.

namespace cataclysm::sim {

/// Survival, hazard and the climber's condition, by floor.
Section floors_section(const Subjects& subjects);
/// What each monster and item came to. It is empty unless the runs kept a logbook.
Section logbook_section(const Subjects& subjects);

/// The deadliest first.
Block monsters_block(const Subject& subject);
/// Such as "The spider ends the most runs: 31.0%.", or nothing if no monster ended one.
std::string deadliest_in(const Logbook& logbook);

}  // namespace cataclysm::sim
