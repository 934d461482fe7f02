#include "template.hpp"

#include <cstddef>
#include <filesystem>

#include <boost/algorithm/string/replace.hpp>

#include "cataclysm/errors.hpp"
#include "cataclysm/files.hpp"

namespace cataclysm::packaging {
namespace {

constexpr std::size_t largest_template = 100'000;

Fillings fillings_for(const cli::Usage& usage, const std::filesystem::path& source) {
  const std::map<std::string, Fillings (*)(const cli::Usage&)> by_extension{
      {".1", manual_page_fillings},
      {".bash", bash_fillings},
      {".fish", fish_fillings},
      {".zsh", zsh_fillings}};
  const auto kind = by_extension.find(source.extension().string());
  if (kind == by_extension.end()) {
    throw InputError(source.string(), "is neither a manual page nor a known shell's completion");
  }
  Fillings fillings = kind->second(usage);
  fillings["PROGRAM"] = usage.program;
  fillings["FUNCTION"] = "_" + boost::replace_all_copy(usage.program, "-", "_");
  fillings["VERSION"] = cli::version();
  return fillings;
}

}  // namespace

cli::Exit fill_template(const cli::Usage& usage, const std::vector<std::string>& arguments) {
  if (arguments.size() != 2) {
    throw InputError("", "expected a template and the file to write");
  }
  std::string text = read_file(arguments.front(), largest_template);
  for (const auto& [name, filling] : fillings_for(usage, arguments.front())) {
    // A filling that has a line to itself brings its own line ends.
    boost::replace_all(text, "\n@" + name + "@\n", "\n" + filling);
    boost::replace_all(text, "@" + name + "@", filling);
  }
  write_file(arguments.back(), text);
  return cli::Exit::success;
}

}  // namespace cataclysm::packaging
