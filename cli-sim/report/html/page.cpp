#include "report/html/page.hpp"

#include <variant>

#include <fmt/format.h>

#include "report/html/assets.hpp"
#include "report/html/blocks.hpp"

namespace cataclysm::sim {
namespace html {
namespace {

std::string_view asset(std::string_view name) {
  return content_of(assets(), name);
}

std::string data_url(std::string_view svg) {
  constexpr std::string_view reserved = "\"#%&':<>\n";
  std::string url = "data:image/svg+xml,";
  for (const char byte : svg) {
    if (reserved.find(byte) == std::string_view::npos) {
      url += byte;
    } else {
      url += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
  }
  return url;
}

Markup substance_of(const Block& block, Palette& palette) {
  return std::visit(
      [&](const auto& content) {
        if constexpr (requires { render(content, palette); }) {
          return render(content, palette);
        } else {
          return render(content);
        }
      },
      block.content);
}

bool is_prose(const Block& block) {
  return std::holds_alternative<Paragraph>(block.content) ||
         std::holds_alternative<Headlines>(block.content);
}

/// A block, with the bare paragraphs that follow it as its notes.
struct Figure {
  const Block* block = nullptr;
  Markup notes;
};

std::vector<Figure> figures_of(const Section& section) {
  std::vector<Figure> figures;
  for (const Block& block : section.blocks) {
    if (block.shown == Shown::on_terminal) {
      continue;
    }
    const auto* const paragraph = std::get_if<Paragraph>(&block.content);
    const bool is_bare = paragraph != nullptr && block.title.empty() && block.caption.empty();
    if (is_bare && !figures.empty() && !is_prose(*figures.back().block)) {
      figures.back().notes += render(*paragraph);
    } else {
      figures.push_back({&block});
    }
  }
  return figures;
}

Markup markup_of(const Figure& figure, Palette& palette) {
  const Block& block = *figure.block;
  const Markup heading =
      part("h3", "", text(block.title)) + part("p", "caption", text(block.caption));
  return part("figure", is_prose(block) ? "prose" : "card",
              part("figcaption", "", heading) + substance_of(block, palette) +
                  part("div", "notes", figure.notes));
}

/// Narrow blocks go in pairs, and one without a partner takes the whole width.
Markup blocks_of(const Section& section, Palette& palette) {
  const std::vector<Figure> figures = figures_of(section);
  const auto is_narrow = [&](std::size_t index) {
    return index < figures.size() && figures[index].block->narrow;
  };
  Markup blocks;
  for (std::size_t index = 0; index < figures.size(); ++index) {
    Markup row = markup_of(figures[index], palette);
    if (is_narrow(index) && is_narrow(index + 1)) {
      ++index;
      row = part("div", "pair", row + markup_of(figures[index], palette));
    }
    blocks += row + text("\n");
  }
  return blocks;
}

struct Body {
  Markup contents;
  Markup sections;
};

Body body_of(const Document& document) {
  Palette palette;
  Markup sections;
  Markup links;
  int titled = 0;
  for (const Section& section : document.sections) {
    const Markup blocks = blocks_of(section, palette);
    if (blocks.empty() || section.title.empty()) {
      sections += part("section", "", blocks);
      continue;
    }
    const std::string id = fmt::format("section-{}", ++titled);
    sections += element("section", {{"id", id}}, element("h2", text(section.title)) + blocks);
    links += element("a", {{"href", "#" + id}}, text(section.title));
  }
  return {titled > 1 ? element("nav", {{"aria-label", "Contents"}}, links) : Markup(), sections};
}

Markup warnings_of(const Document& document) {
  Markup items;
  for (const std::string& warning : document.warnings) {
    items += element("li", element("b", text("Warning ")) + text(warning));
  }
  return part("ul", "warnings", items);
}

Markup provenance_of(const Document& document) {
  Markup entries;
  const auto add = [&](std::string_view term, const Markup& detail) {
    if (!detail.empty()) {
      entries += element("dt", text(term)) + element("dd", detail);
    }
  };
  add("To reproduce", command_line(document.command));
  add("Digest", part("code", "", text(document.digest)));
  add("Made by", text(document.program));
  return part("dl", "", entries);
}

std::string page_of(const Document& document) {
  const Body body = body_of(document);
  const std::string style =
      fmt::format("{}{}{}", asset("theme.css"), asset("page.css"), asset("charts.css"));
  return fmt::format(fmt::runtime(asset("page.html")), fmt::arg("style", style),
                     fmt::arg("script", asset("copy.js")),
                     fmt::arg("emblem", data_url(asset("emblem.svg"))),
                     fmt::arg("skyline", asset("skyline.svg")),
                     fmt::arg("kind", part("code", "", text(document.kind)).source()),
                     fmt::arg("question", text(document.question).source()),
                     fmt::arg("setting", text(document.setting).source()),
                     fmt::arg("contents", body.contents.source()),
                     fmt::arg("answer", part("div", "answer", render(document.answer)).source()),
                     fmt::arg("warnings", warnings_of(document).source()),
                     fmt::arg("sections", body.sections.source()),
                     fmt::arg("provenance", provenance_of(document).source()));
}

}  // namespace
}  // namespace html

std::string to_html(const Document& document) {
  return html::page_of(document);
}

}  // namespace cataclysm::sim
