#include "cataclysm/policy_file.hpp"

#include <algorithm>
#include <utility>

#include "cataclysm/decimal.hpp"
#include "cataclysm/rules_file.hpp"

#include "bots/policy_reader.hpp"
#include "bots/priority_policy.hpp"
#include "formats/json/parse.hpp"
#include "formats/sources.hpp"

namespace cataclysm {
namespace {

/// Writes assignments such as "policy.post=6" into a sound policy's document.
class Assigner {
 public:
  Assigner(json::Node& document, const std::vector<Parameter>& parameters, json::Report& report)
      : document_(document), report_(report) {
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
    json::Node& entry = *document_.find("parameters")->find(key.substr(parameter_prefix.size()));
    return entry.kind == json::Kind::object ? *entry.find("value") : entry;
  }

  json::Node& document_;
  json::Report& report_;
  std::vector<std::string> keys_;
};

}  // namespace

struct PolicyFile::Compiled {
  json::Node document;
  std::vector<Parameter> parameters;
  SharedPolicy policy;

  static Compiled from(json::Node document, json::Report& report) {
    bots::PolicyContents contents = bots::read_policy({document, "", report});
    report.raise();
    return {std::move(document), std::move(contents.parameters),
            bots::make_policy(std::move(contents.priorities))};
  }
};

PolicyFile::PolicyFile(Compiled compiled)
    : compiled_(std::make_shared<const Compiled>(std::move(compiled))) {}

PolicyFile PolicyFile::load(std::string_view name_or_path, std::vector<Diagnostic>* notes) {
  const formats::Source source =
      formats::open_source("policy", name_or_path, formats::embedded_policies());
  return parse(source.bytes, source.name, notes);
}

PolicyFile PolicyFile::parse(std::string_view text, std::string_view source,
                             std::vector<Diagnostic>* notes) {
  json::Report report;
  PolicyFile file(Compiled::from(json::parse(text, source, report), report));
  report.pass_notes_to(notes);
  return file;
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
  Assigner assigner(document, parameters(), report);
  for (const std::string& assignment : assignments) {
    assigner.assign(assignment);
  }
  // Before compiling, which would repeat the notes that loading gave.
  report.pass_notes_to(notes);
  return PolicyFile(Compiled::from(std::move(document), report));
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
  std::vector<FactDescription> descriptions;
  for (const bots::Fact& fact : bots::facts()) {
    descriptions.push_back({fact.name, fact.meaning, fact.type == bots::Type::truth});
  }
  return descriptions;
}

}  // namespace cataclysm
