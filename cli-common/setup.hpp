#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cataclysm/errors.hpp"
#include "cataclysm/pieces.hpp"
#include "cataclysm/policy_file.hpp"

#include "recipe.hpp"
#include "scenario.hpp"

namespace cataclysm::cli {

/// "Classic", "Campaign" or "Ascent".
std::string mode_name(const Rules& rules);

/// Both are empty outside Campaign.
std::vector<std::string> heroes_of(const Rules& rules);
std::string hero_of(const Rules& rules);

/// As `find_piece`, but says so if the piece is one of another mode.
Piece piece_named(const Rules& rules, const std::string& id);

/// Messages name the options of a recipe as "--set" and "--ban". For a recipe that was given in
/// other words, this replaces how their places begin.
struct Rewording {
  std::string from;
  std::string to;
};

/// A scenario with the words that ask for it again. Variants derive from it without reading its
/// files a second time. Each function throws InputError with every fault.
class Setup {
 public:
  /// What `recipe` leaves empty takes its default.
  explicit Setup(Recipe recipe);

  /// The same but for `change`. Other rules keep the changed figures, while another policy drops
  /// the changed parameters. A ban or a grant prevails over a changed figure.
  Setup altered(const Recipe& change, const Rewording& rewording = {}) const;

  const Scenario& scenario() const { return scenario_; }
  const Rules& rules() const { return *scenario_.rules; }
  const PolicyFile& policy_file() const { return *policy_file_; }
  /// In one spelling, so that all ways to type a question print the same bytes.
  const Recipe& recipe() const { return recipe_; }

  /// Of each figure that will not be used as given.
  const std::vector<Diagnostic>& notes() const { return notes_; }
  const std::vector<std::filesystem::path>& files() const { return files_; }

 private:
  void apply(const Recipe& given);
  void open_save(const std::string& path);
  void change_figures(const Recipe& change);
  void change_hero(const Recipe& change);
  void change_pieces(const Recipe& change);
  void change_policy(const Recipe& change);
  void check_start() const;
  void note_past_starts(const std::vector<std::string>& changes);
  void respell(const std::vector<std::string>& changes);

  Recipe recipe_;
  Scenario scenario_;
  /// The rules before the hero, bans and grants.
  SharedRules figures_;
  SharedRules saved_rules_;
  std::optional<PolicyFile> policy_file_;
  std::vector<Diagnostic> notes_;
  std::vector<std::filesystem::path> files_;
};

}  // namespace cataclysm::cli
