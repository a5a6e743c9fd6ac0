#include "engine/formats/ansi_nist/records.h"

#include "engine/formats/ansi_nist/ansi_nist.h"

#include <charconv>
#include <utility>

namespace ridgemark {
namespace {

/// The standard allows up to 999 records after the first.
constexpr std::size_t mostNistRecords = 1000;

/// Takes the text up to the separator, or all of it.
std::string_view takeNistPart(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

/// The number after the point in "type.number". The type is not always right.
int nistFieldNumber(std::string_view tag, int type) {
    takeNistPart(tag, '.');
    return NistSubfield(tag, type, 1).number(0);
}

NistRecord readTaggedRecord(ByteCursor& cursor, int type) {
    ByteCursor lengthField = cursor;
    lengthField.takeUntil(':');
    const int length = NistSubfield(textOf(lengthField.takeUntil(nistFieldSeparator)), type, 1).number(0);
    std::string_view text = textOf(cursor.take(static_cast<unsigned>(length)));
    if (!text.ends_with(nistRecordEnd)) {
        refuseNistField(type, 1);
    }
    text.remove_suffix(1);
    NistRecord record{.type = type};
    while (!text.empty()) {
        const int field = nistFieldNumber(takeNistPart(text, ':'), type);
        // Image data holds separators of its own, so it runs to the end of the record.
        const bool data = field == nistDataField && type >= 9;
        record.fields.emplace(field, data ? std::exchange(text, {}) : takeNistPart(text, nistFieldSeparator));
    }
    record.idc = type == 1 ? 0 : record.first(2).number(0);
    return record;
}

NistRecord readBinaryRecord(ByteCursor& cursor, int type) {
    const std::uint32_t length = ByteCursor(cursor).u32();
    if (length < 5) {
        refuseNistField(type, 1);
    }
    const ByteView binary = cursor.take(length);
    return {.type = type, .idc = binary[4], .binary = binary};
}

} // namespace

void refuseNistField(int type, int field) {
    refuse(translatable("Engine", "The file is damaged: field %2 of a Type-%1 record is missing or has a wrong value."),
           {std::to_string(type), std::to_string(field)});
}

std::string_view NistSubfield::text(std::size_t item) const {
    std::string_view rest = text_;
    for (; item > 0; --item) {
        takeNistPart(rest, nistItemSeparator);
    }
    return takeNistPart(rest, nistItemSeparator);
}

int NistSubfield::numberOf(std::string_view digits) const {
    int value = 0;
    const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (failure != std::errc{} || end != digits.data() + digits.size()) {
        refuseValue();
    }
    return value;
}

std::vector<NistSubfield> NistRecord::subfields(int field) const {
    std::vector<NistSubfield> all;
    for (std::string_view rest = has(field) ? fields.at(field) : ""; !rest.empty();) {
        const std::string_view subfield = takeNistPart(rest, nistSubfieldSeparator);
        if (subfield.find_first_not_of(nistItemSeparator) != std::string_view::npos) {
            all.emplace_back(subfield, type, field);
        }
    }
    return all;
}

NistSubfield NistRecord::first(int field) const {
    std::string_view value = has(field) ? fields.at(field) : "";
    return {takeNistPart(value, nistSubfieldSeparator), type, field};
}

std::vector<NistRecord> readNistRecords(ByteView file) {
    ByteCursor cursor(file);
    std::vector<NistRecord> records{readTaggedRecord(cursor, 1)};
    const std::vector<NistSubfield> contents = records.front().subfields(3);
    if (contents.empty() || contents.size() > mostNistRecords) {
        refuseNistField(1, 3);
    }
    for (const NistSubfield& entry : std::span(contents).subspan(1)) {
        const int type = entry.number(0);
        records.push_back(type >= 3 && type <= 8 ? readBinaryRecord(cursor, type) : readTaggedRecord(cursor, type));
    }
    return records;
}

bool isAnsiNist(ByteView file) {
    const std::string_view start = textOf(file).substr(0, 16);
    if (!start.starts_with("1.")) {
        return false;
    }
    return start.substr(std::min(start.find_first_not_of('0', 2), start.size())).starts_with("1:");
}

std::vector<int> ansiNistRecordTypes(ByteView file) {
    std::vector<int> types;
    for (const NistRecord& record : readNistRecords(file)) {
        types.push_back(record.type);
    }
    return types;
}

} // namespace ridgemark
