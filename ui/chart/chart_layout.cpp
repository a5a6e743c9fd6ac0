#include "ui/chart/chart_layout.h"

#include "ui/chart/chart.h"
#include "ui/document/selection.h"
#include "ui/pictures/qt_geometry.h"
#include "ui/pictures/view_transform.h"

#include <QLineF>

#include <algorithm>
#include <span>
#include <utility>

namespace ridgemark {
namespace {

constexpr double pictureSide = 560;
constexpr double roomAroundPairsMillimetres = 3;
constexpr std::size_t fewestFramingPairs = 5;

/// The paired marks or, if they are too few to show the print, its region.
QRectF framedMillimetres(const Chart& chart, Role role, const Affine& toMillimetres) {
    const bool paired = chart.pairs.size() >= fewestFramingPairs;
    Polygon points = paired ? Polygon{} : subjectOf(inRole(chart, role).print);
    for (const ChartPair& pair : chart.pairs) {
        points.push_back(inRole(pair, role).position);
    }
    const double room = paired ? roomAroundPairsMillimetres : 0;
    return toQt(toMillimetres).map(toQt(points)).boundingRect().adjusted(-room, -room, room, room);
}

/// Such a line would seem to belong to the mark that it passes.
bool grazesAMark(const QLineF& line, const std::vector<QPointF>& marks) {
    constexpr double clearance = 9;
    const Point along = fromQt(line.p2() - line.p1()) / line.length();
    return std::ranges::any_of(marks, [&](QPointF mark) {
        const Point offset = fromQt(mark - line.p1());
        return offset.dot(along) > 0 && std::abs(offset.cross(along)) < clearance;
    });
}

/// Gives such a line the nearest spare place, if any, from which it passes no mark and crosses no line.
void steerClearOfMarks(const std::vector<QPointF>& marks, std::vector<QPointF>& places) {
    for (std::size_t one = 0; one < marks.size(); ++one) {
        const auto isClear = [&](QPointF place) {
            const QLineF line(marks[one], place);
            for (std::size_t other = 0; other < marks.size(); ++other) {
                if (other != one && line.intersects({marks[other], places[other]}) == QLineF::BoundedIntersection) {
                    return false;
                }
            }
            return !grazesAMark(line, marks);
        };
        if (!isClear(places[one])) {
            const auto spare = std::span(places).subspan(marks.size());
            std::ranges::sort(spare, {}, [&](QPointF place) { return QLineF(marks[one], place).length(); });
            if (const auto clear = std::ranges::find_if(spare, isClear); clear != spare.end()) {
                std::swap(places[one], *clear);
            }
        }
    }
}

} // namespace

ChartLayout::ChartLayout(const Chart& chart) {
    for (const Role role : roles) {
        const ChartSide& side = inRole(chart, role);
        const Scale scale = scaleSoFar(side.print, side.state).value_or(Scale{});
        const Affine toMillimetres =
            ViewTransform{.zoom = scale.millimetres(1)}.orientedAs(side.orientation).toPane({});
        const QRectF framed = framedMillimetres(chart, role, toMillimetres);
        toChart_.at(static_cast<std::size_t>(role)) = toMillimetres.then(Affine::translation(-fromQt(framed.center())));
        sideMillimetres_ = std::max({sideMillimetres_, framed.width(), framed.height()});
        ppi_ = std::max(ppi_, scale.ppi);
    }
    for (const Role role : roles) {
        Affine& map = toChart_.at(static_cast<std::size_t>(role));
        map = map.then(Affine::similarity(pictureSide / sideMillimetres_, 0))
                  .then(Affine::translation(fromQt(picture(role).center())));
    }
    const double ppiOfUnits = pictureSide * millimetresPerInch / sideMillimetres_;
    const double round = workingPpi * std::ceil(std::max(ppi_, 2 * ppiOfUnits) / workingPpi);
    ppi_ = std::min(round, std::ceil(4 * ppiOfUnits));
}

QRectF ChartLayout::picture(Role role) {
    constexpr double margin = 16;
    const double left = margin + numberRoom + (role == Role::Known ? pictureSide + 2 * numberRoom : 0);
    return {left, margin + 26 + numberRoom, pictureSide, pictureSide};
}

double ChartLayout::pixelsPerUnit() const {
    return Scale{ppi_}.pixels(sideMillimetres_) / pictureSide;
}

std::vector<QPointF> numberPlaces(const std::vector<QPointF>& marks, const QRectF& picture) {
    const int perSide = std::max(18, static_cast<int>(marks.size() + 3) / 4);
    const double reach = picture.width() / 2 + ChartLayout::numberRoom / 2;
    std::vector<QPointF> places;
    for (int index = 0; index < perSide; ++index) {
        const double along = picture.width() * ((index + 0.5) / perSide - 0.5);
        for (const QPointF offset :
             {QPointF(along, -reach), QPointF(along, reach), QPointF(-reach, along), QPointF(reach, along)}) {
            places.push_back(picture.center() + offset);
        }
    }
    // Swapping the ends of two lines that cross always shortens them, so none cross once no swap helps.
    const auto length = [&](std::size_t mark, std::size_t place) {
        return mark < marks.size() ? QLineF(marks[mark], places[place]).length() : 0;
    };
    for (bool shortened = true; std::exchange(shortened, false);) {
        for (std::size_t one = 0; one < marks.size(); ++one) {
            for (std::size_t other = one + 1; other < places.size(); ++other) {
                if (length(one, other) + length(other, one) + 1e-9 < length(one, one) + length(other, other)) {
                    std::swap(places[one], places[other]);
                    shortened = true;
                }
            }
        }
    }
    steerClearOfMarks(marks, places);
    places.resize(marks.size());
    return places;
}

} // namespace ridgemark
