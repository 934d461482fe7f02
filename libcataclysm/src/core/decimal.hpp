#pragma once

#include "cataclysm/decimal.hpp"
