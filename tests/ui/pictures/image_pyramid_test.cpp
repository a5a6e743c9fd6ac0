#include "engine/core/angles.h"
#include "tests/support/test_registry.h"
#include "ui/pictures/image_pyramid.h"
#include "ui/pictures/view_transform.h"

#include <QPainter>
#include <QTest>

#include <opencv2/imgproc.hpp>

namespace ridgemark {

class ImagePyramidTest : public QObject {
    Q_OBJECT

private slots:
    void aSpotIsDrawnWhereTheViewMapsItAtEveryLevel() {
        const Point spot(700, 400);
        cv::Mat pixels(1101, 1303, CV_8UC3, cv::Scalar::all(0));
        cv::circle(pixels, spot, 12, cv::Scalar(255, 0, 0), cv::FILLED);
        const ImagePyramid pyramid(pixels);

        for (const double zoom : {0.12, 0.3, 0.9, 2.5, 7.0}) {
            for (const bool mirrored : {false, true}) {
                const Affine toPane =
                    ViewTransform{spot + Point(3, -4), zoom, radians(mirrored ? 35 : 0), mirrored}.toPane({300, 300});
                QImage pane(300, 300, QImage::Format_RGB32);
                pane.fill(Qt::black);
                QPainter painter(&pane);
                pyramid.paint(painter, toPane);
                painter.end();

                cv::Mat red;
                cv::extractChannel(cv::Mat(300, 300, CV_8UC4, pane.bits()), red, 2);
                const cv::Moments moments = cv::moments(red);
                const Point drawn(moments.m10 / moments.m00 + 0.5, moments.m01 / moments.m00 + 0.5);
                const double tolerance = zoom > 6 ? 0.75 : 0.3; // Unsmoothed pixels snap to the pane's.
                QVERIFY2(distance(drawn, toPane(spot)) < tolerance, qPrintable(QString::number(zoom)));
            }
        }
    }
};

RIDGEMARK_TEST(ImagePyramidTest)

} // namespace ridgemark

#include "image_pyramid_test.moc"
