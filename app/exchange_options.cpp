#include "app/exchange_options.h"

#include "app/options.h"

namespace ridgemark {

Option indexOption(const char* name, const QString& help, std::optional<int>& target) {
    return {name, "N", help, [name, &target](const QString& value) {
                if (value.toInt() < 1) {
                    refuseValue(name, value, Cli::tr("a whole number from 1"));
                }
                target = value.toInt() - 1;
            }};
}

Option imageOption(std::optional<int>& target) {
    return indexOption("--image", Cli::tr("Which of the file's images to take"), target);
}

Option xytOption(std::optional<XytForm>& target) {
    Option option = choiceOption("--xyt", {}, {"native", "m1"},
                                 [&target](qsizetype place) { target = place == 0 ? XytForm::Native : XytForm::M1; });
    option.help = Cli::tr("The form of .xyt files. Without it, native ones are written");
    return option;
}

void addSearchOptions(std::vector<Option>& options, SearchRequestDetails& target) {
    const auto add = [&options](const char* name, const QString& help, std::string& detail) {
        options.push_back({name, "TEXT", help, [&detail](const QString& value) { detail = value.toStdString(); }});
    };
    add("--to-agency", Cli::tr("Search file: the receiving agency, 9 characters"), target.destinationAgency);
    add("--from-agency", Cli::tr("Search file: your agency, 9 characters"), target.originatingAgency);
    add("--transaction", Cli::tr("Search file: your number for it, 10 to 40 characters"), target.transactionNumber);
    add("--attention", Cli::tr("Search file: who gets the answer"), target.attention);
    add("--case-prefix", Cli::tr("Search file: the case's prefix"), target.casePrefix);
    add("--case-number", Cli::tr("Search file: the case's number"), target.caseNumber);
}

} // namespace ridgemark
