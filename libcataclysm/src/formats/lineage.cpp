#include "formats/lineage.hpp"

#include <system_error>
#include <utility>

#include <fmt/core.h>

#include "formats/json/parse.hpp"

namespace cataclysm::formats {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_extends_depth = 16;

bool is_same(const Source& a, const Source& b) {
  std::error_code ignored;
  return a.built_in || b.built_in ? a.built_in == b.built_in && a.name == b.name
                                  : fs::equivalent(a.name, b.name, ignored);
}

}  // namespace

json::Node Lineage::resolve(Source source) {
  if (!source.built_in) {
    files_.emplace_back(source.name);
  }
  json::Node own = json::parse(source.bytes, source.name, report_);
  const json::Node* const extends = own.find("extends");
  if (extends == nullptr) {
    return own;
  }
  descendants_.push_back(std::move(source));
  std::optional<Source> parent = open_parent({*extends, "extends", report_});
  json::Node merged = resolve(parent ? std::move(*parent) : foster_parent_of(own));
  if (merged.kind != json::Kind::object) {
    return merged;
  }
  json::merge(merged, std::move(own));
  return merged;
}

std::optional<Source> Lineage::open_parent(const json::Value& extends) const {
  const std::optional<std::string> name = extends.text();
  if (!name) {
    return std::nullopt;
  }
  try {
    Source parent = open_source(kind_.what, *name, kind_.built_ins,
                                fs::path(descendants_.back().name).parent_path());
    check_ancestry(parent);
    return parent;
  } catch (const InputError& error) {
    extends.fault(error.what());
    return std::nullopt;
  }
}

// A file with a mode's section most likely meant to extend that mode.
Source Lineage::foster_parent_of(const json::Node& orphan) const {
  for (const std::string& name : names_of(kind_.built_ins)) {
    if (orphan.find(name) != nullptr) {
      return open_source(kind_.what, name, kind_.built_ins);
    }
  }
  return open_source(kind_.what, kind_.foster_parent, kind_.built_ins);
}

void Lineage::check_ancestry(const Source& parent) const {
  std::string chain;
  bool cyclic = false;
  for (const Source& descendant : descendants_) {
    chain += descendant.name + " -> ";
    cyclic = cyclic || is_same(descendant, parent);
  }
  if (cyclic) {
    throw InputError("", "a cycle; a file may not extend itself: " + chain + parent.name);
  }
  if (descendants_.size() > max_extends_depth) {
    throw InputError("", fmt::format("more than {} files deep", max_extends_depth));
  }
}

}  // namespace cataclysm::formats
