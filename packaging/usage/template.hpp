#pragma once

#include <map>
#include <string>
#include <vector>

#include "program.hpp"
#include "usage.hpp"

namespace cataclysm::packaging {

/// What stands in a template for each @NAME@.
using Fillings = std::map<std::string, std::string>;

Fillings manual_page_fillings(const cli::Usage& usage);
Fillings bash_fillings(const cli::Usage& usage);
Fillings fish_fillings(const cli::Usage& usage);
Fillings zsh_fillings(const cli::Usage& usage);

/// `arguments` are a template, whose extension says what it is, and the file to write.
cli::Exit fill_template(const cli::Usage& usage, const std::vector<std::string>& arguments);

}  // namespace cataclysm::packaging
