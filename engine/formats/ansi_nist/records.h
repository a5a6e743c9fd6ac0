#pragma once

#include "engine/formats/byte_cursor.h"

#include <map>

namespace ridgemark {

inline constexpr char nistRecordEnd = '\x1C';
inline constexpr char nistFieldSeparator = '\x1D';
inline constexpr char nistSubfieldSeparator = '\x1E';
inline constexpr char nistItemSeparator = '\x1F';
inline constexpr int nistDataField = 999;
/// Lengths in Type-9 records are hundredths of a millimetre.
inline constexpr double nistUnitsPerInch = 2540;

[[noreturn]] void refuseNistField(int type, int field);

/// One repeat of a field.
class NistSubfield {
public:
    NistSubfield(std::string_view text, int type, int field) : text_(text), type_(type), field_(field) {}

    /// Empty if it is left out.
    [[nodiscard]] std::string_view text(std::size_t item) const;
    /// Refuses the file if the item is not a whole number.
    [[nodiscard]] int number(std::size_t item) const { return numberOf(text(item)); }
    [[nodiscard]] int number(std::size_t item, int absent) const { return text(item).empty() ? absent : number(item); }
    /// The same for a part of an item.
    [[nodiscard]] int numberOf(std::string_view digits) const;
    [[noreturn]] void refuseValue() const { refuseNistField(type_, field_); }

private:
    std::string_view text_;
    int type_;
    int field_;
};

/// It refers to the file's bytes.
struct NistRecord {
    int type = 0;
    int idc = 0;
    std::map<int, std::string_view> fields{}; ///< Of a tagged record.
    ByteView binary{};                        ///< All of a record of Types 3 to 8.

    [[nodiscard]] bool has(int field) const { return fields.contains(field); }
    [[nodiscard]] std::vector<NistSubfield> subfields(int field) const;
    /// Empty if the field is absent.
    [[nodiscard]] NistSubfield first(int field) const;
};

[[nodiscard]] std::vector<NistRecord> readNistRecords(ByteView file);

} // namespace ridgemark
