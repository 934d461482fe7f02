add_library(cataclysm_html STATIC
  bar_chart.cpp
  column_chart.cpp
  fold.cpp
  gauges.cpp
  heat_map.cpp
  line_chart.cpp
  markup.cpp
  numbers.cpp
  page.cpp
  plot.cpp
  prose.cpp
  ruler.cpp
  series.cpp
  svg.cpp
  table.cpp)
target_include_directories(cataclysm_html PUBLIC "${PROJECT_SOURCE_DIR}/cli-sim")
target_link_libraries(cataclysm_html
  PRIVATE Boost::headers cataclysm::cataclysm cataclysm_warnings fmt::fmt)
cataclysm_embed(cataclysm_html FUNCTION cataclysm::sim::html::assets FILES
  assets/charts.css
  assets/copy.js
  assets/emblem.svg
  assets/page.css
  assets/page.html
  assets/skyline.svg
  assets/theme.css)
