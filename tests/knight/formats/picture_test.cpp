#include <doctest/doctest.h>
#include <fmt/format.h>

#include <cmath>
#include <cstddef>
#include <knight/tours.hpp>
#include <numbers>
#include <sstream>
#include <string>
#include <string_view>

#include "shell.hpp"

namespace knight::detail::test {
namespace {

std::string picture_of_path(std::string_view path, std::string_view options) {
  const Outcome outcome =
      shell(fmt::format("echo {} | knight show --format svg {}", path, options));
  CHECK(outcome.status == 1);
  return outcome.out;
}

std::string legend_of(const std::string& picture) {
  return output_of(R"(sed -n 's/^<text.*>\([a-z ]*\)<.text>$/\1/p' | paste -sd, -)", picture);
}

std::string marks_of(std::string_view kind, const std::string& picture) {
  return output_of(fmt::format(R"(sed -n '/class="{}"/,/^<.g>/p')", kind), picture);
}

/// The percentage of a round at which the keyframes of `element` begin to show it, and have done
/// so.
struct Showing {
  double from = 0;
  double until = 0;
};

Showing showing_of(std::string_view element, const std::string& picture) {
  constexpr std::string_view name_follows = "animation-name:";
  const std::size_t name = picture.find(name_follows, picture.find(element)) + name_follows.size();
  const std::string keyframes =
      "@keyframes " + picture.substr(name, picture.find('"', name) - name) + "{0%,";
  const std::size_t unseen = picture.find(keyframes) + keyframes.size();
  const std::size_t seen = picture.find('}', unseen) + 1;
  const std::string frames = picture.substr(unseen, picture.find('\n', unseen) - unseen);
  check_says(frames, {"{opacity:0", ",to{opacity:1"});
  return {std::stod(picture.substr(unseen)), std::stod(picture.substr(seen))};
}

/// When the knight stands on the point, which is written "X,Y".
double arrival_at(std::string point, const std::string& picture) {
  point.replace(point.find(','), 1, "px,");
  const std::size_t frame = picture.rfind("translate(" + point + "px);opacity:1");
  return std::stod(picture.substr(picture.rfind('\n', frame) + 1));
}

std::string centre_point(Square square) {
  return fmt::format("{},{}", 40 * square.column + 20, 40 * square.row + 20);
}

}  // namespace

TEST_CASE("an animated picture draws each move in turn, and the knight goes along") {
  const std::string picture = output_of("knight solve 3 4 --format svg --animate");
  const Tour tour = parse_squares(output_of("knight solve 3 4"));
  double drawn_until = 0;
  for (std::size_t place = 1; place < tour.size(); ++place) {
    const std::string from = centre_point(tour[place - 1]);
    const std::string to = centre_point(tour[place]);
    const Showing move = showing_of(fmt::format(R"(points="{} {}")", from, to), picture);
    CHECK(move.from >= drawn_until);
    CHECK(move.until > move.from);
    CHECK(arrival_at(from, picture) == move.from);
    CHECK(arrival_at(to, picture) == move.until);
    drawn_until = move.until;
  }
  CHECK(drawn_until < 90);  // The finished picture stays for a while.
  CHECK_FALSE(contains(picture, "<script"));
  CHECK(output_of("knight solve 3 4 | knight show --format svg --animate 2>&-") == picture);
  CHECK(output_of("knight tour 1 --format svg --animate") ==
        output_of("knight tour 1 --format svg"));
  CHECK(output_of("knight tour 500 --format svg --animate | grep -c @keyframes") == "256\n");
  check_refused("knight tour 8 --animate", "--animate needs --format svg");
}

TEST_CASE("two animated pictures in one page share no name, and style nothing else") {
  const std::string names =
      R"( --format svg --animate | grep -oE '(@keyframes |id="|^\.|^polyline)[^{"]*' | sort -u)";
  const std::string both = fmt::format("knight tour 5{0}; knight tour 5 --start C3{0}", names);
  CHECK(output_of("{ " + both + "; } | wc -l") == "56\n");
  CHECK(shell("{ " + both + "; } | sort | uniq -d") == Outcome{});
}

TEST_CASE("an arrowhead stays within the square where its move lands, so no two overlap") {
  for (const std::string side : {"8", "60"}) {
    std::istringstream arrows(output_of(
        "knight tour " + side +
        R"sh( --format svg | sed -n 's/^<path d="M\(.*\)z".*rotate(\([-0-9.]*\))".*/\1 \2/p' | tr lv '  ')sh"));
    int count = 0;
    // The tip; the way from there to one corner, and from that to the other; the angle.
    for (double tip = 0, y = 0, back = 0, half = 0, width = 0, degrees = 0;
         arrows >> tip >> y >> back >> half >> width >> degrees; ++count) {
      const double along = std::abs(std::cos(degrees * std::numbers::pi / 180));
      const double across = std::abs(std::sin(degrees * std::numbers::pi / 180));
      REQUIRE(-(tip + back) * along + half * across < 20);
      REQUIRE(-(tip + back) * across + half * along < 20);
    }
    CHECK(count >= 63);
  }
}

TEST_CASE("the manual's picture is the one that its command draws") {
  CHECK(output_of(R"(tr -d '\r' <"$DATA/../../docs/tour.svg")") ==
        output_of("knight tour 8 --start C4 --format svg --animate"));
}

TEST_CASE("without its style sheets, an animated picture is the finished one") {
  const std::string drawn =
      R"(sed -e '/^<style>@media (prefers-reduced-motion: no-preference) {$/,/}<.style>$/d' \
    -e '/^<g class="k[0-9a-f]*" opacity="0"/,/^<.g>/d' -e 's/ class="k[0-9a-f]*" style="[^"]*"//' | grep -v '^</*g')";
  for (const std::string request : {"knight tour 8 --closed", "knight tour 60",
                                    "echo A1B3C1A2B4C2A3 | knight show --size 4x5 2>&-"}) {
    CHECK(output_of(fmt::format("{} --format svg --animate | {}", request, drawn)) ==
          output_of(fmt::format("{} --format svg | {}", request, drawn)));
  }
}

TEST_CASE("a lost path's picture has the fatal move and the one that works") {
  const std::string lost = picture_of_path("A1B3C1A2B4C2A3", "--size 4x5");
  check_says(marks_of("annotation", lost), {R"(cx="100" cy="60")", R"(<path d="M60 140L100 60")"});
  check_says(marks_of("works", lost), {"M140 78l", "stroke-dasharray", "M60 140L140 100"});
  CHECK(legend_of(lost) == "start,end,fatal move,move that works,not visited\n");

  const std::string open = picture_of_path("A1B3C1A2B4", "--size 4x5");
  CHECK_FALSE(contains(marks_of("annotation", open), "<path"));
  CHECK_FALSE(contains(open, "#ea580c"));  // Nothing has the colour of a fault.
  CHECK(contains(marks_of("annotation", lost), "#ea580c"));
  CHECK(legend_of(open) == "start,end,can go on,move that works,not visited\n");
  check_says(marks_of("works", open), {"M60 140L140 100"});

  const std::string cornered = picture_of_path("C2D4B3", "--size 8");
  check_says(marks_of("stranded", cornered), {R"(<rect x="2" y="2")"});
  CHECK(legend_of(cornered) == "start,end,fatal move,one way in,move that works,not visited\n");

  const std::string start = picture_of_path("B1", "--size 5");
  CHECK_FALSE(contains(marks_of("works", start), "stroke-dasharray"));
  CHECK(legend_of(start) == "start,end,fatal start,start that works,not visited\n");
}

TEST_CASE("the legend names the tints that a picture has") {
  CHECK(legend_of(output_of("knight tour 5 --format svg")) == "start,end\n");
  CHECK(legend_of(output_of("knight solve 3 --holes B2 --format svg")) == "start,end,hole\n");
  CHECK(legend_of(output_of("knight tour 6 --closed --format svg")) == "start,end,closing move\n");
  CHECK(legend_of(picture_of_path("A1B3C1B3", "")) == "start,end,visited twice,not visited\n");
  CHECK(legend_of(picture_of_path("A1B3C3", "--holes B2")) ==
        "start,end,illegal move,not visited,hole\n");
}

TEST_CASE("no picture is over 32767 pixels a side") {
  const std::string longer_side =
      R"( --format svg | awk -F'"' 'NR == 1 { print ($4 > $6 ? $4 : $6) }')";
  for (const std::string request :
       {"knight tour 3 3250", "knight tour 3 10000", "knight tour 83333 3",
        "echo A1 B3 C3 | knight show --size 83333x3 --holes B2 2>&-",
        "echo A1 A2 | knight show --size 250000x1 2>&-"}) {
    const int pixels = std::stoi(shell(request + longer_side).out);
    INFO(request);
    CHECK(pixels > 32'000);
    CHECK(pixels <= 32'767);
  }
}

}  // namespace knight::detail::test
