#include "tests/support/campaigns.h"
#include "ui/paper/points_series.h"

#include <QPaintEngine>
#include <QPainter>

namespace muster::test {
namespace {

/// A paint device that only notes where text is drawn.
class TextPlaces : public QImage, private QPaintEngine {
public:
    TextPlaces() : QImage(1, 1, Format_RGB32), QPaintEngine(AllFeatures) {}

    QPaintEngine* paintEngine() const override { return const_cast<TextPlaces*>(this); }
    const std::vector<QRectF>& places() const { return places_; }

private:
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawTextItem(const QPointF& start, const QTextItem& text) override {
        places_.emplace_back(start, QSizeF(text.width(), 1));
    }

    std::vector<QRectF> places_;
};

TEST(Charts, DatesNeverRunIntoEachOtherAtAnyWidth) {
    const paper::PointsSeries series{
        .first = january(14), .last = january(14) + 400, .thresholds = {{"Good", points("25")}}};
    for (int width = 150; width < 700; width += 10) {
        TextPlaces device;
        QPainter painter(&device);
        paper::PlacedChart(chartOf(series, {}), QRectF(0, 0, width, 150), {}).paint(painter);
        ASSERT_GE(device.places().size(), 3U);
        const auto overlap = [](const QRectF& one, const QRectF& next) { return one.intersects(next); };
        EXPECT_EQ(std::ranges::adjacent_find(device.places(), overlap), device.places().end()) << width;
    }
}

} // namespace
} // namespace muster::test
