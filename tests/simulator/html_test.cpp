#include <limits>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "report/html/markup.hpp"
#include "report/html/numbers.hpp"
#include "report/html/page.hpp"
#include "report/html/ruler.hpp"
#include "report/html/series.hpp"

namespace cataclysm::sim::html {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

/// What lies between the page's header and its footer.
std::string shown(const std::vector<Block>& blocks) {
  const std::string page = to_html({.sections = {{.blocks = blocks}}});
  const std::size_t start = page.find("<main");
  return page.substr(start, page.find("</main>") - start);
}

int count(std::string_view needle, std::string_view haystack) {
  int found = 0;
  for (std::size_t at = haystack.find(needle); at != std::string_view::npos;
       at = haystack.find(needle, at + 1)) {
    ++found;
  }
  return found;
}

/// One block of each kind, in which every text is `name` and every figure is `a` or `b`.
std::vector<Block> every_block(const std::string& name, double a, double b) {
  const Axis axis{name};
  const Mark mark{name, a};
  const Estimate first{a, Interval{a, b}};
  const Estimate second{b};
  const Curve curve{name, {{a, first}, {b, second}}};
  return {
      {Paragraph{name}, name, name},
      {Headlines{{{name, name, name, name}}}},
      {Table{{{name, Table::Kind::bar}}, {{{name, Tone::bad, a}}, {{name, Tone::plain, b}}}}},
      {Watchlist{{{name, name, name}}}},
      {LineChart{axis, axis, {curve, curve}, false, false, mark, mark}},
      {ColumnChart{axis, axis, 0, 1, {{name, {a, b}}, {name, {b, a}}}, mark}},
      {BarChart{axis, {name, name}, {{name, name, {{0, first, name}, {1, second, name}}}}}},
      {HeatMap{axis, axis, axis, {name, name}, {name}, {first, second}, 0}},
      {Gauges{{{name, name, Scale::share, first, a, b}, {name, name, Scale::number, second, a}}}},
  };
}

std::string page_that_says(const std::string& name) {
  const Section section{name, every_block(name, 1, 2)};
  return to_html({name, name, name, {name}, {name}, {section, section}, name, name, name});
}

std::vector<std::string> labels_of(const Ruler& ruler) {
  const std::vector<Tick> ticks = ruler.ticks();
  std::vector<std::string> labels;
  labels.reserve(ticks.size());
  for (const Tick& tick : ticks) {
    labels.push_back(tick.label);
  }
  return labels;
}

Table table_of(std::size_t rows) {
  return {{{"Figure"}}, std::vector<std::vector<Table::Cell>>(rows, {{"1"}})};
}

HeatMap square_map(std::size_t side) {
  const std::vector<std::string> names(side, "n");
  return {.columns = names, .rows = names, .cells = std::vector<Estimate>(side * side, {12.5})};
}

TEST(Markup, EscapesTextAndAttributes) {
  EXPECT_EQ(element("p", {{"title", "\"'"}, {"class", ""}}, text("<a> & b")).source(),
            "<p title=\"&quot;&#39;\">&lt;a&gt; &amp; b</p>");
}

TEST(Markup, KeepsValidCharactersAndReplacesTheRest) {
  EXPECT_EQ(text("Алёшö 테스트").source(), "Алёшö 테스트");
  EXPECT_EQ(text("\xE2<").source(), "\uFFFD&lt;");
  EXPECT_EQ(text("\xC0\xBC").source(), "\uFFFD\uFFFD");
  EXPECT_EQ(text("\x1B[0m").source(), "\uFFFD[0m");
}

TEST(Markup, ShortensByWholeCharacters) {
  EXPECT_EQ(shortened("Алёша", 5), "Алёша");
  EXPECT_EQ(shortened("Алёша", 4), "Алё…");
}

TEST(ChartNumbers, AreWrittenForPeople) {
  EXPECT_EQ(written(-1234567.8, Scale::number), "−1,234,568");
  EXPECT_EQ(with_minus_sign("-0.5"), "−0.5");
  EXPECT_EQ(with_minus_sign("--seed"), "--seed");
  EXPECT_EQ(written(11.2, Scale::number), "11.2");
  EXPECT_EQ(written(0.12345678, Scale::share), "12.35%");
  EXPECT_EQ(written(-0.001, Scale::number, 1), "0.0");
  EXPECT_EQ(written(Estimate{2, Interval{1.5, 2.5}}, Scale::number), "2 (95%: 1.5 to 2.5)");
}

TEST(Ruler, MarksRoundNumbers) {
  EXPECT_THAT(labels_of(Ruler({-0.13, 0.31}, Scale::number, 5)),
              ElementsAre("−0.1", "0.0", "0.1", "0.2", "0.3"));
  EXPECT_THAT(labels_of(Ruler({0, 2}, Scale::whole, 10)), ElementsAre("0", "1", "2"));
  EXPECT_THAT(labels_of(Ruler({3, 138}, Scale::number, 3).rounded()),
              ElementsAre("0", "50", "100", "150"));
}

TEST(Ruler, TakesNoStepForARoundingError) {
  EXPECT_THAT(labels_of(Ruler({0, 1 + 1e-15}, Scale::share, 2).rounded()),
              ElementsAre("0%", "50%", "100%"));
}

TEST(Ruler, PutsALoneValueInTheMiddle) {
  EXPECT_DOUBLE_EQ(Ruler({7, 7}, Scale::whole, 5).position(7), 0.5);
}

TEST(Palette, KeepsANamesColourFromChartToChart) {
  Palette palette;
  palette.dress(std::vector<std::string>{"tower", "life"});
  const std::vector<Series> later = palette.dress(std::vector<std::string>{"life", "sanity"});
  EXPECT_THAT(later[0].look, StartsWith("colour-1"));
  EXPECT_THAT(later[1].look, StartsWith("colour-0"));
}

TEST(Palette, PartsNamesThatHadOneColourWhenTheyMeet) {
  Palette palette;
  palette.dress(std::vector<std::string>{"a"});
  palette.dress(std::vector<std::string>{"b"});
  const std::vector<Series> both = palette.dress(std::vector<std::string>{"a", "b"});
  EXPECT_THAT(both[0].look, StartsWith("colour-0"));
  EXPECT_THAT(both[1].look, StartsWith("colour-1"));
}

TEST(Page, KeepsEveryNameAsText) {
  const std::string page = page_that_says("<script>\"{0}\xFF");
  const std::string tame = page_that_says("a harmless one");
  EXPECT_THAT(page, HasSubstr("<h1>&lt;script&gt;&quot;{0}\uFFFD</h1>"));
  EXPECT_EQ(count("<script", page), count("<script", tame));
  EXPECT_THAT(page, AllOf(Not(HasSubstr("\"{0}")), Not(HasSubstr("\xFF"))));
}

TEST(Page, RefersToNothingOutsideItself) {
  const std::string page = page_that_says("name");
  EXPECT_EQ(count("src=", page), count("src=\"data:", page));
  EXPECT_EQ(count("href=", page), count("href=\"data:", page) + count("href=\"#", page));
  EXPECT_THAT(page, Not(ContainsRegex("url\\(|@import|://")));
}

TEST(Page, DrawsOnlyFiniteShapesFromAnyFigures) {
  const std::vector<double> figures = {0, 1, -3, 1e-300, 1e99, -1e308, infinity, not_a_number};
  for (const double a : figures) {
    for (const double b : figures) {
      SCOPED_TRACE(fmt::format("{} and {}", a, b));
      EXPECT_THAT(shown(every_block("x", a, b)), Not(ContainsRegex("nan|inf|=\"-[0-9]")));
    }
  }
}

TEST(Page, SaysWhenThereIsNothingToShow) {
  const std::string page =
      shown({{LineChart{}}, {ColumnChart{}}, {BarChart{}}, {HeatMap{}}, {Gauges{}}, {Table{}}});
  EXPECT_EQ(count("Nothing to show", page), 6);
}

TEST(Page, LeavesOutWhatIsForTheTerminal) {
  EXPECT_THAT(shown({{.content = Paragraph{"typed"}, .shown = Shown::on_terminal},
                     {.content = Paragraph{"drawn"}, .shown = Shown::on_page}}),
              AllOf(HasSubstr("drawn"), Not(HasSubstr("typed"))));
}

TEST(Page, PairsNarrowBlocksThatFollowEachOther) {
  const Block wide{Paragraph{"text"}};
  const Block narrow{.content = Paragraph{"text"}, .narrow = true};
  const std::string page = shown({narrow, wide, narrow, narrow, narrow});
  EXPECT_EQ(count("class=\"pair\"", page), 1);
  EXPECT_EQ(count("<figure", page), 5);
}

TEST(Page, PutsAParagraphAfterATableInItsFigure) {
  const std::string page = shown({{table_of(1)}, {Paragraph{"a note"}}});
  EXPECT_EQ(count("<figure", page), 1);
  EXPECT_THAT(page, HasSubstr("<p>a note</p></div></figure>"));
}

TEST(Page, FoldsOnlyLongTables) {
  EXPECT_THAT(shown({{table_of(25)}}), Not(ContainsRegex("<details|\"tail\"")));
  const std::string page = shown({{table_of(130)}});
  EXPECT_THAT(page, HasSubstr("Show all 130 rows"));
  EXPECT_EQ(count("<tr class=\"tail\"", page), 110);
}

TEST(LineChart, GivesEveryCurvesValueOnHover) {
  const LineChart chart{{"Night"},
                        {"Alive", Scale::share},
                        {{"a", {{3, {0.5, Interval{0.4, 0.6}}}}}, {"b", {{3, {0.25}}}}}};
  EXPECT_THAT(shown({{chart}}), HasSubstr("<title>Night: 3\na: 50% (95%: 40% to 60%)\nb: 25%<"));
}

TEST(LineChart, HoldsEachValueUntilTheNextIfItHasSteps) {
  LineChart chart{.curves = {{"a", {{0, {1}}, {1, {0.5}}}}}};
  EXPECT_THAT(shown({{chart}}), HasSubstr("points=\"0,0 100,50 \""));
  chart.steps = true;
  EXPECT_THAT(shown({{chart}}), HasSubstr("points=\"0,0 100,0 100,50 \""));
}

TEST(LineChart, NamesCurvesAtTheirEndsUnlessTooManyMeet) {
  const auto names_for = [](double second, double third) {
    const LineChart chart{.curves = {{"a", {{0, {100}}, {1, {50}}}},
                                     {"b", {{0, {100}}, {1, {second}}}},
                                     {"c", {{0, {100}}, {1, {third}}}}}};
    return count("after name", shown({{chart}}));
  };
  EXPECT_EQ(names_for(51, 90), 3);
  EXPECT_EQ(names_for(51, 52), 0);
}

TEST(LineChart, KeepsTheAxisOfASharePossible) {
  const Curve curve{"a", {{0, {1, Interval{0.9, 1.1}}}, {1, {0, Interval{-0.1, 0.1}}}}};
  EXPECT_THAT(shown({{LineChart{.y = {"Alive", Scale::share}, .curves = {curve}}}}),
              AllOf(HasSubstr(">100%<"), Not(HasSubstr(">120%<")), Not(ContainsRegex(">−"))));
}

TEST(ColumnChart, StacksLayersAndNamesTheRangeOfAColumn) {
  const ColumnChart chart{{"Days"}, {"Runs"}, 10, 5, {{"a", {3}}, {"b", {1}}}};
  EXPECT_THAT(shown({{chart}}), AllOf(ContainsRegex("colour-0[^>]* y=\"25%\"[^>]* height=\"75%\""),
                                      ContainsRegex("colour-1[^>]* y=\"0%\"[^>]* height=\"25%\""),
                                      HasSubstr("Days: 10 to 14\na: 3\nb: 1")));
}

TEST(ColumnChart, NamesALoneLayerUnlessTheAxisDoes) {
  ColumnChart chart{.y = {"Runs"}, .layers = {{"Runs", {3}}}};
  EXPECT_THAT(shown({{chart}}), Not(HasSubstr("legend")));
  chart.layers.front().name = "The wizard fell";
  EXPECT_THAT(shown({{chart}}), HasSubstr("The wizard fell</li>"));
}

TEST(BarChart, DrawsBarsFromZeroToEitherSide) {
  const BarChart chart{{}, {"Lowered", "Raised"}, {{"hp", "", {{0, {3}}, {1, {-1}, "", true}}}}};
  EXPECT_THAT(shown({{chart}}),
              AllOf(ContainsRegex("dash-0\"><rect class=\"bar\" x=\"25%\"[^>]* width=\"75%\""),
                    ContainsRegex("doubtful\"><rect class=\"bar\" x=\"0%\"[^>]* width=\"25%\"")));
}

TEST(HeatMap, WritesValuesInCellsOnlyIfTheyCanFit) {
  EXPECT_EQ(count("on-dark", shown({{square_map(3)}})), 9);
  EXPECT_EQ(count("on-dark", shown({{square_map(40)}})), 0);
}

TEST(Gauges, SayInWordsWhatTheGoalIsAndWhetherItHolds) {
  const Gauges gauges{{{.measured = {21}, .lowest = 22, .holds = false}}};
  EXPECT_THAT(shown({{gauges}}),
              AllOf(HasSubstr("goal: at least 22"), HasSubstr("Fails"), Not(HasSubstr("Holds"))));
}

}  // namespace
}  // namespace cataclysm::sim::html
