#include "engine/casework/storage/entry_json.h"

#include "engine/casework/storage/schema.h"
#include "engine/formats/byte_cursor.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>
#include <mutex>
#include <set>

namespace ridgemark {
namespace {

template <typename Type, template <typename...> typename Template>
constexpr bool isA = false;
template <template <typename...> typename Template, typename... Arguments>
constexpr bool isA<Template<Arguments...>, Template> = true;

template <typename Type>
concept Identifier = std::same_as<Type, PrintId> || std::same_as<Type, MarkId>;

using FilePointer = std::shared_ptr<const SourceFile>;
using ImagePointer = std::shared_ptr<const SourceImage>;

template <typename Type>
const QStringList& storedNames() {
    static const QStringList names = QString::fromLatin1(Stored<Type>::names).split(QLatin1String(", "));
    return names;
}

void expect(bool condition) {
    if (!condition) {
        refuse(translatable("Engine", "It is not in the format of a case."));
    }
}

/// A message's text must last as long as the program. It is stored in English, and is translated when it is shown
/// if this release still has the sentence.
const char* lastingText(std::string text) {
    static std::mutex mutex;
    static std::set<std::string> texts;
    const std::scoped_lock lock(mutex);
    return texts.insert(std::move(text)).first->c_str();
}

struct JsonWriter {
    const FileKeeper& keep;

    template <typename Type>
    [[nodiscard]] QJsonValue write(const Type& value) const {
        if constexpr (std::same_as<Type, bool> || std::same_as<Type, const char*>) {
            return value;
        } else if constexpr (std::same_as<Type, std::uint64_t>) {
            return QString::number(value); // Many readers of JSON hold only 53 bits.
        } else if constexpr (std::integral<Type> || Identifier<Type>) {
            return static_cast<qint64>(value);
        } else if constexpr (std::same_as<Type, double>) {
            return std::isfinite(value) ? QJsonValue(value) : QJsonValue(QString::number(value));
        } else if constexpr (std::same_as<Type, std::string>) {
            return QString::fromStdString(value);
        } else if constexpr (std::is_enum_v<Type>) {
            return storedNames<Type>().at(static_cast<qsizetype>(value));
        } else if constexpr (isA<Type, cv::Point_>) {
            return QJsonArray{write(value.x), write(value.y)};
        } else if constexpr (isA<Type, std::pair>) {
            return QJsonArray{write(value.first), write(value.second)};
        } else if constexpr (std::same_as<Type, std::optional<Trace>>) {
            return QJsonValue::Undefined; // A run keeps it packed.
        } else if constexpr (std::same_as<Type, FilePointer>) {
            return value ? QJsonObject{{"sha256", QString::fromLatin1(keep(value))}, {"path", write(value->path)}}
                         : QJsonValue(QJsonValue::Undefined);
        } else if constexpr (std::same_as<Type, ImagePointer>) {
            return QJsonObject{{"file", write(value->file)}, {"index", value->index}};
        } else if constexpr (isA<Type, std::optional> || isA<Type, std::shared_ptr>) {
            return value ? write(*value) : QJsonValue(QJsonValue::Undefined);
        } else if constexpr (isA<Type, std::variant>) {
            return QJsonObject{{storedNames<Type>().at(static_cast<qsizetype>(value.index())),
                                std::visit([this](const auto& each) { return this->write(each); }, value)}};
        } else if constexpr (std::ranges::range<Type>) {
            QJsonArray array;
            for (const auto& each : value) {
                array.push_back(write(each));
            }
            return array;
        } else if constexpr (std::is_empty_v<Type>) {
            return QJsonObject{};
        } else {
            QJsonObject object;
            auto name = storedNames<Type>().begin();
            std::apply([&](const auto&... field) { (object.insert(*name++, this->write(field)), ...); },
                       Stored<Type>::fields(value));
            return object;
        }
    }
};

struct JsonReader {
    const FileFinder& find;

    template <typename Type>
    [[nodiscard]] Type as(const QJsonValue& json) const {
        Type value{};
        read(json, value);
        return value;
    }

    template <typename Variant, std::size_t... Index>
    void readAlternative(const QJsonObject& object, Variant& value, std::index_sequence<Index...> /*each*/) const {
        expect(object.size() == 1);
        const auto chosen = static_cast<std::size_t>(storedNames<Variant>().indexOf(object.begin().key()));
        expect(chosen < sizeof...(Index));
        ((Index == chosen ? read(object.begin().value(), value.template emplace<Index>()) : void()), ...);
    }

    template <typename Type>
    void read(const QJsonValue& json, Type& value) const {
        if constexpr (std::same_as<Type, bool>) {
            expect(json.isBool());
            value = json.toBool();
        } else if constexpr (std::same_as<Type, std::uint64_t>) {
            expect(json.isString());
            value = json.toString().toULongLong();
        } else if constexpr (std::integral<Type> || Identifier<Type>) {
            expect(json.isDouble());
            value = static_cast<Type>(json.toInteger());
        } else if constexpr (std::same_as<Type, double>) {
            expect(json.isDouble() || json.isString());
            value = json.isDouble() ? json.toDouble() : json.toString().toDouble();
        } else if constexpr (std::same_as<Type, std::string>) {
            expect(json.isString());
            value = json.toString().toStdString();
        } else if constexpr (std::same_as<Type, const char*>) {
            value = lastingText(as<std::string>(json));
        } else if constexpr (std::is_enum_v<Type>) {
            const qsizetype index = storedNames<Type>().indexOf(json.toString());
            expect(index >= 0);
            value = static_cast<Type>(index);
        } else if constexpr (isA<Type, cv::Point_>) {
            read(json[0], value.x);
            read(json[1], value.y);
        } else if constexpr (std::same_as<Type, std::optional<Trace>>) {
            expect(json.isUndefined());
        } else if constexpr (std::same_as<Type, FilePointer>) {
            if (!json.isUndefined()) {
                value = find.file(json[u"sha256"].toString().toLatin1(), as<std::string>(json[u"path"]));
            }
        } else if constexpr (std::same_as<Type, ImagePointer>) {
            expect(json[u"file"].isObject());
            value = find.image(as<FilePointer>(json[u"file"]), as<int>(json[u"index"]));
        } else if constexpr (isA<Type, std::optional>) {
            if (!json.isUndefined()) {
                value = as<typename Type::value_type>(json);
            }
        } else if constexpr (isA<Type, std::shared_ptr>) {
            using Element = std::remove_const_t<typename Type::element_type>;
            value = std::make_shared<const Element>(as<Element>(json));
        } else if constexpr (isA<Type, std::variant>) {
            readAlternative(json.toObject(), value, std::make_index_sequence<std::variant_size_v<Type>>());
        } else if constexpr (isA<Type, std::map>) {
            expect(json.isArray());
            for (const QJsonValue each : json.toArray()) {
                read(each[1], value[as<typename Type::key_type>(each[0])]);
            }
        } else if constexpr (std::ranges::range<Type>) {
            expect(json.isArray());
            const QJsonArray array = json.toArray();
            if constexpr (isA<Type, std::vector>) {
                value.resize(static_cast<std::size_t>(array.size()));
            }
            for (qsizetype index = 0; auto& each : value) {
                read(array.at(index++), each);
            }
        } else if constexpr (!std::is_empty_v<Type>) {
            expect(json.isObject());
            const QJsonObject object = json.toObject();
            auto name = storedNames<Type>().begin();
            std::apply([&](auto&... field) { (this->read(object.value(*name++), field), ...); },
                       Stored<Type>::fields(value));
        }
    }
};

QByteArray compactText(const QJsonValue& object) {
    return QJsonDocument(object.toObject()).toJson(QJsonDocument::Compact);
}

} // namespace

QByteArray encodeEntry(const Entry& entry, const FileKeeper& keep) {
    return compactText(JsonWriter{keep}.write(entry));
}

QByteArray encodeView(const CaseView& view) {
    return compactText(JsonWriter{{}}.write(view));
}

Entry decodeEntry(const QByteArray& json, const FileFinder& find) {
    return JsonReader{find}.as<Entry>(QJsonDocument::fromJson(json).object());
}

CaseView decodeView(const QByteArray& json) {
    return JsonReader{{}}.as<CaseView>(QJsonDocument::fromJson(json).object());
}

} // namespace ridgemark
