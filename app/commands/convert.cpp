#include "app/commands/commands.h"
#include "app/exchange_options.h"
#include "app/options.h"
#include "app/output/console.h"
#include "app/output/output_files.h"
#include "engine/workflows/convert_file.h"

#include <memory>

namespace ridgemark {
namespace {

struct ConvertRequest {
    QString input;
    QString output;
    ConvertOptions options;
    bool json = false;
    bool force = false;
};

int runConvert(const ConvertRequest& request) {
    const OutputFiles outputs({request.input, request.options.marksPath}, request.force);
    outputs.check(request.output);
    const EncodedFile file = convertFile(request.input, request.output, request.options, ProgressBar().progress());
    outputs.write(request.output, file);
    if (request.json) {
        printJson({{"file", request.output}, {"bytes", qint64{std::ssize(file.bytes)}}});
    }
    return 0;
}

} // namespace

Command convertCommand() {
    const auto request = std::make_shared<ConvertRequest>();
    ConvertOptions& options = request->options;
    Command command{
        .name = "convert",
        .summary = Cli::tr("Write an image or minutiae in another format"),
        .example = "ridgemark convert card.eft index.png --image 2",
        .options = {requiredPath("IN", Cli::tr("An image, or minutiae"), request->input),
                    requiredPath("OUT", Cli::tr("Ends in .png, .tif, .iso, .ansi, .xyt, .csv, .json or .lffs"),
                                 request->output),
                    imageOption(options.index),
                    pathOption("--minutiae", "FILE", Cli::tr("Take the image's minutiae from this file"),
                               options.marksPath),
                    indexOption("--view", Cli::tr("Which of a file's sets of minutiae to take"), options.reading.index),
                    xytOption(options.reading.xytForm),
                    ppiOption("--ppi", Cli::tr("The resolution of the image"), options.ppi), jsonOption(request->json),
                    forceOption(request->force)},
        .run = [request] {
            request->options.writing.xytForm = request->options.reading.xytForm.value_or(XytForm::Native);
            return runConvert(*request);
        }};
    addSearchOptions(command.options, options.writing.search);
    return command;
}

} // namespace ridgemark
