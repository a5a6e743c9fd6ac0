#include "tests/support/test_registry.h"

#include <QApplication>

#include <opencv2/core.hpp>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    // OpenCV makes this singleton on first use, behind a guard that ThreadSanitizer cannot see.
    static_cast<void>(cv::Mat::zeros(1, 1, CV_8U));
    return ridgemark::testing::runRegisteredTests(QApplication::arguments());
}
