#include "cataclysm/policy_file.hpp"

#include <algorithm>
#include <utility>

#include "cataclysm/decimal.hpp"
#include "cataclysm/rules_file.hpp"

#include "bots/policy_reader.hpp"
#include "bots/priority_policy.hpp"
#include "formats/lineage.hpp"
#include "formats/sources.hpp"

namespace cataclysm {
namespace {

/// Writes assignments such as "policy.post=6" into a sound policy's document.
class Assigner {
 public:
  Assigner(json::Node& document, const std::vector<Parameter>& parameters, bots::Mode mode,
           json::Report& report)
      : document_(document), mode_(mode), report_(report) {
    keys_.reserve(parameters.size());
    for (const Parameter& parameter : parameters) {
      keys_.push_back(std::string(parameter_prefix) + parameter.name);
    }
  }

  void assign(std::string_view assignment) {
    const std::size_t equals = assignment.rfind('=');
    const std::string key = overridden_key(assignment);
    if (equals == std::string_view::npos || key.empty()) {
      report_.fault({"--set " + in_quotes(assignment),
                     "expected a parameter and its value, as in policy.post=6"});
    } else if (std::find(keys_.begin(), keys_.end(), key) == keys_.end()) {
      report_.fault({"--set " + key, keys_.empty() ? "this policy has no parameters"
                                                   : unknown("parameter", key, keys_)});
    } else if (const auto number = read_value(key, trimmed(assignment.substr(equals + 1)))) {
      value_of(key).text = decimal_text(*number, bots::number_scale);
    }
  }

 private:
  std::optional<bots::Number> read_value(const std::string& key, std::string_view text) const {
    json::Node node = parse_decimal(text, 1) ? json::Node::of_digits(std::string(text))
                                             : json::Node::of_text(text);
    node.source = std::make_shared<const std::string>("--set");
    return bots::read_number({node, key, report_});
  }

  json::Node& value_of(std::string_view key) const {
    const std::string_view name = key.substr(parameter_prefix.size());
    json::Node* entry =
        mode_ != bots::Mode::classic ? parameter_in(document_.find(key_of(mode_)), name) : nullptr;
    if (entry == nullptr) {
      entry = document_.find("parameters")->find(name);
    }
    return entry->kind == json::Kind::object ? *entry->find("value") : *entry;
  }

  static json::Node* parameter_in(json::Node* section, std::string_view name) {
    json::Node* const parameters = section != nullptr ? section->find("parameters") : nullptr;
    return parameters != nullptr ? parameters->find(name) : nullptr;
  }

  json::Node& document_;
  bots::Mode mode_;
  json::Report& report_;
  std::vector<std::string> keys_;
};

/// A file with all that it extends laid under it, so that it stands alone.
json::Node whole_document(formats::Source source, json::Report& report,
                          std::vector<std::filesystem::path>* files) {
  formats::Lineage lineage({"policy", formats::embedded_policies(), "idle"}, report);
  json::Node document = lineage.resolve(std::move(source));
  if (files != nullptr) {
    *files = lineage.files();
  }
  std::erase_if(document.children, [](const json::Node& node) { return node.key == "extends"; });
  return document;
}

std::vector<FactDescription> described(std::initializer_list<std::span<const bots::Fact>> lists) {
  std::vector<FactDescription> descriptions;
  for (const std::span<const bots::Fact> facts : lists) {
    for (const bots::Fact& fact : facts) {
      descriptions.push_back({fact.name, fact.meaning, fact.type == bots::Type::truth});
    }
  }
  return descriptions;
}

}  // namespace

struct PolicyFile::Compiled {
  json::Node document;
  bots::Mode mode;
  std::vector<Parameter> parameters;
  SharedPolicy policy;

  static Compiled from(json::Node document, bots::Mode mode, json::Report& report) {
    bots::PolicyContents contents = bots::read_policy({document, "", report});
    report.raise();
    return {std::move(document), mode, std::move(contents.parameters[mode]),
            bots::make_policy(std::move(contents.priorities), mode)};
  }

  static Compiled from(formats::Source source, std::vector<Diagnostic>* notes,
                       std::vector<std::filesystem::path>* files = nullptr) {
    json::Report report;
    Compiled compiled =
        from(whole_document(std::move(source), report, files), bots::Mode::classic, report);
    report.pass_notes_to(notes);
    return compiled;
  }
};

PolicyFile::PolicyFile(Compiled compiled)
    : compiled_(std::make_shared<const Compiled>(std::move(compiled))) {}

PolicyFile PolicyFile::load(std::string_view name_or_path, std::vector<Diagnostic>* notes,
                            std::vector<std::filesystem::path>* files) {
  return PolicyFile(Compiled::from(
      formats::open_source("policy", name_or_path, formats::embedded_policies()), notes, files));
}

PolicyFile PolicyFile::parse(std::string_view text, std::string_view source,
                             std::vector<Diagnostic>* notes) {
  return PolicyFile(Compiled::from({std::string(source), std::string(text)}, notes));
}

PolicyFile PolicyFile::for_rules(const Rules& rules) const {
  const bots::Mode mode = bots::mode_of(rules);
  json::Report report;
  return mode == compiled_->mode ? *this
                                 : PolicyFile(Compiled::from(compiled_->document, mode, report));
}

const SharedPolicy& PolicyFile::policy() const {
  return compiled_->policy;
}

const std::vector<Parameter>& PolicyFile::parameters() const {
  return compiled_->parameters;
}

PolicyFile PolicyFile::with_parameters(const std::vector<std::string>& assignments,
                                       std::vector<Diagnostic>* notes) const {
  json::Report report;
  json::Node document = compiled_->document;
  Assigner assigner(document, parameters(), compiled_->mode, report);
  for (const std::string& assignment : assignments) {
    assigner.assign(assignment);
  }
  // Before compiling, which would repeat the notes that loading gave.
  report.pass_notes_to(notes);
  return PolicyFile(Compiled::from(std::move(document), compiled_->mode, report));
}

std::string PolicyFile::to_json() const {
  return json::to_text(compiled_->document);
}

SharedPolicy load_policy(std::string_view name_or_path, std::vector<Diagnostic>* notes) {
  return PolicyFile::load(name_or_path, notes).policy();
}

SharedPolicy parse_policy(std::string_view text, std::string_view source,
                          std::vector<Diagnostic>* notes) {
  return PolicyFile::parse(text, source, notes).policy();
}

std::vector<std::string> built_in_policies() {
  return formats::names_of(formats::embedded_policies());
}

std::vector<FactDescription> policy_facts() {
  return described({bots::common_facts(), bots::campaign_facts(), bots::option_facts()});
}

std::vector<FactDescription> ascent_policy_facts() {
  return described({bots::ascent_facts()});
}

}  // namespace cataclysm
