#include "tests/benchmarks/scene_files.h"

#include "engine/formats/encode_image.h"
#include "engine/formats/open_print.h"
#include "engine/io/files.h"
#include "tests/support/real_data.h"

#include <opencv2/imgproc.hpp>

namespace ridgemark {
namespace {

cv::Mat enlargedPrint(const QString& name, double ppi) {
    cv::Mat enlarged;
    cv::resize(openPrint(testing::realData("prints/" + name)).image->pixels, enlarged, {}, ppi / workingPpi,
               ppi / workingPpi, cv::INTER_CUBIC);
    return enlarged;
}

cv::Rect centredIn(const cv::Rect2d& place, cv::Size size) {
    return {cv::Point((place.tl() + place.br() - Point(size.width, size.height)) / 2), size};
}

void drawRuler(cv::Mat& photograph) {
    const cv::Scalar black = cv::Scalar::all(3000);
    const cv::Rect ruler(700, 3900, 6800, 1000);
    photograph(ruler) = cv::Scalar(52000, 52000, 49000);
    for (int millimetre = 0; millimetre <= 60; ++millimetre) {
        const cv::Point top(cvRound(1000 + Scale{photographPpi}.pixels(millimetre)), ruler.y);
        cv::line(photograph, top, top + cv::Point(0, millimetre % 5 == 0 ? 420 : 260), black, 14);
        if (millimetre % 10 == 0) {
            cv::putText(photograph, std::to_string(millimetre), top + cv::Point(millimetre == 0 ? -90 : -180, 760),
                        cv::FONT_HERSHEY_SIMPLEX, 9, black, 22);
        }
    }
}

} // namespace

void writePhotograph(const QString& path) {
    cv::Mat photograph(5504, 8256, CV_16UC3, cv::Scalar(7000, 5000, 11000));
    const cv::Mat mark = enlargedPrint("marks/009-09_mark.png", photographPpi);
    const cv::Mat glow = cv::max(cv::mean(mark.row(0))[0] + 15 - mark, 0);
    std::vector<cv::Mat> channels(3);
    glow.convertTo(channels[0], CV_16U, 70);
    glow.convertTo(channels[1], CV_16U, 190);
    glow.convertTo(channels[2], CV_16U, 20);
    cv::Mat colour;
    cv::merge(channels, colour);
    photograph(centredIn(markInPhotograph, mark.size())) += colour;
    drawRuler(photograph);

    cv::Mat noise(344, photograph.cols, CV_16UC3);
    cv::RNG(1).fill(noise, cv::RNG::NORMAL, 2000, 600);
    for (int row = 0; row < photograph.rows; row += noise.rows) {
        photograph.rowRange(row, row + noise.rows) += noise;
    }
    writeFile(path, encodeImage(photograph, LosslessFormat::Tiff, std::nullopt));
}

void writeCard(const QString& path) {
    cv::Mat1b card(5000, 8000, 255);
    const QStringList fingers{"008-02", "009-02", "009-03", "009-04", "009-05",
                              "008-07", "009-07", "009-08", "009-09", "009-10"};
    for (int finger = 0; finger < fingers.size(); ++finger) {
        const cv::Rect box(cv::Point(250 + 1520 * (finger % 5), 850 + 1750 * (finger / 5)), cv::Size(1480, 1600));
        const cv::Mat print = enlargedPrint("minex/" + fingers[finger] + "_2.png", 1000);
        print.copyTo(card(centredIn(box, print.size())));
        cv::rectangle(card, box, 40, 8);
        cv::putText(card, std::to_string(finger + 1), box.tl() + cv::Point(30, 110), cv::FONT_HERSHEY_SIMPLEX, 3, 40,
                    7);
    }
    writeFile(path, encodeImage(card, LosslessFormat::Png, 1000));
}

} // namespace ridgemark
