#include "core/exchange/reading/xlsx_reader.h"

#include "core/exchange/reading/cell_text.h"
#include "core/exchange/reading/sheet_builder.h"

#include <QDir>
#include <QRegularExpression>

#include <cmath>

namespace muster {
namespace {

struct XlsxStyle {
    bool date = false;
    bool time = false;
    YearShown year = YearShown::Full;
    int indent = 0;
};

/// The formats that have a number instead of a code.
QString builtInFormat(int id) {
    static const QHash<int, QString> codes{
        {14, "yyyy-m-d"}, {15, "d-mmm-yy"}, {16, "d-mmm"},      {17, "mmm-yy"}, {18, "h"}, {19, "h"},
        {20, "h"},        {21, "h"},        {22, "yyyy-m-d h"}, {45, "s"},      {46, "h"}, {47, "s"}};
    return codes.value(id);
}

XlsxStyle styleOfFormat(QString code) {
    static const QRegularExpression literals(R"("[^"]*"|[\\_*].|\[(?![hs]+\])[^\]]*\]|general)");
    code = code.left(255).toLower().remove(literals);
    return {.date = code.contains('d') || code.contains('y'),
            .time = code.contains('h') || code.contains('s'),
            .year = code.contains("yyy") ? YearShown::Full
                    : code.contains('y') ? YearShown::TwoDigits
                                         : YearShown::None};
}

/// The runs of a shared or inline string, without its phonetic guide.
QString readRichText(QXmlStreamReader& xml) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isStartElement() && xml.name() == u"t") {
            text += xml.readElementText();
        } else if (xml.isStartElement() && xml.name() == u"rPh") {
            xml.skipCurrentElement();
        } else {
            depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
        }
    }
    for (qsizetype from = 0; text.size() <= maxCellLength && text.indexOf(u"_x", from) >= 0;) {
        const auto match = escape.match(text, from);
        if (!match.hasMatch()) {
            break;
        }
        from = match.capturedStart() + 1;
        text.replace(from - 1, match.capturedLength(), QChar(match.captured(1).toUShort(nullptr, 16)));
    }
    return text;
}

struct CellAddress {
    std::int64_t line = 0;
    std::int64_t column = -1;
};

std::optional<CellAddress> parseAddress(QStringView address) {
    const auto letters =
        std::ranges::find_if(address, [](QChar letter) { return letter.isDigit(); }) - address.begin();
    const auto column = columnFromLetters(address.first(letters));
    return column ? std::optional(CellAddress{address.sliced(letters).toInt(), *column}) : std::nullopt;
}

class XlsxReader {
public:
    explicit XlsxReader(Archive& archive) : archive_(archive) {}

    Outcome<std::vector<Sheet>> read() {
        QHash<QString, QString> parts; // by their ids, and by their types
        MUSTER_TRY(archive_.forEachElement("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
            const QString target = attributeOf(xml, u"Target");
            parts[attributeOf(xml, u"Id")] = parts[attributeOf(xml, u"Type").section('/', -1)] =
                target.startsWith('/') ? target.sliced(1) : QDir::cleanPath("xl/" + target);
            return Outcome<>();
        }));
        std::vector<Sheet> sheets;
        QStringList sheetParts;
        MUSTER_TRY(archive_.forEachElement("xl/workbook.xml", [&](QXmlStreamReader& xml) {
            if (xml.name() == u"workbookPr" &&
                QStringList{"1", "true"}.contains(attributeOf(xml, u"date1904"))) {
                from1904_ = true;
            } else if (xml.name() == u"sheet") {
                sheets.push_back({attributeOf(xml, u"name"), attributeOf(xml, u"state").contains("idden")});
                sheetParts << parts.value(attributeOf(xml, u"id"));
            }
            return Outcome<>();
        }));
        MUSTER_TRY(readStrings(parts.value("sharedStrings", "xl/sharedStrings.xml")));
        MUSTER_TRY(readStyles(parts.value("styles", "xl/styles.xml")));
        for (std::size_t i = 0; i < sheets.size(); ++i) {
            MUSTER_TRY(readSheet(sheetParts[static_cast<qsizetype>(i)], sheets[i]));
        }
        return sheets;
    }

private:
    Outcome<> readStrings(const QString& part) {
        CellBudget budget;
        return !archive_.has(part) ? Outcome<>() : archive_.forEachElement(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si") {
                strings_ << readRichText(xml);
            }
            return budget.spend(1, 0);
        });
    }

    Outcome<> readStyles(const QString& part) {
        QHash<int, QString> codes;
        return !archive_.has(part) ? Outcome<>() : archive_.forEachElement(part, [&](QXmlStreamReader& xml) {
            const int format = attributeOf(xml, u"numFmtId").toInt();
            if (xml.name() == u"cellStyleXfs" || xml.name() == u"dxfs") {
                xml.skipCurrentElement();
            } else if (xml.name() == u"numFmt") {
                codes[format] = attributeOf(xml, u"formatCode");
            } else if (xml.name() == u"xf") {
                styles_ << styleOfFormat(codes.value(format, builtInFormat(format)));
            } else if (xml.name() == u"alignment" && !styles_.isEmpty()) {
                styles_.last().indent = std::clamp(attributeOf(xml, u"indent").toInt(), 0, 250);
            }
            return Outcome<>();
        });
    }

    QString serialText(const QString& stored, const XlsxStyle& style) const {
        bool isNumber = false;
        const double serial = stored.toDouble(&isNumber);
        if (!isNumber || !(std::abs(serial) < 3e6)) {
            return stored;
        }
        const std::int64_t seconds = std::llround(serial * 86'400);
        const std::int64_t ofDay = (seconds % 86'400 + 86'400) % 86'400;
        const auto days = static_cast<int>((seconds - ofDay) / 86'400);
        // Excel counts a 29 February 1900. LibreOffice counts on backwards from March.
        const Date date = from1904_ ? *Date::from({1904, 1, 1}) + days
                                    : *Date::from({1899, 12, 30}) + days + (days > 0 && days < 60 ? 1 : 0);
        if (!style.date || !date.isValid()) {
            return style.date ? stored : timeCellText(ofDay);
        }
        return dateCellText(date, style.year) + (style.time ? ' ' + timeCellText(ofDay) : QString());
    }

    QString readCell(QXmlStreamReader& xml) const {
        const QString type = attributeOf(xml, u"t");
        const XlsxStyle style = styles_.value(attributeOf(xml, u"s").toInt());
        QString value;
        bool formula = false;
        while (xml.readNextStartElement()) {
            if (xml.name() == u"v") {
                value = xml.readElementText();
            } else if (xml.name() == u"is") {
                value = readRichText(xml);
            } else {
                formula = formula || xml.name() == u"f";
                xml.skipCurrentElement();
            }
        }
        if (value.isEmpty()) {
            return formula && type != "str" ? unsavedResult.toString() : QString();
        }
        if (type == "b") {
            return value == "0" ? "false" : "true";
        }
        if (type.isEmpty() || type == "n") {
            return style.date || style.time ? serialText(value, style) : numberCellText(value);
        }
        const QString text = type == "s" ? strings_.value(value.toInt(), "#REF!") : value;
        return style.indent > 0 ? QString(style.indent, ' ') + text : text;
    }

    Outcome<> readSheet(const QString& part, Sheet& sheet) {
        SheetBuilder builder(budget_);
        CellAddress at;
        MUSTER_TRY(archive_.forEachElement(part, [&](QXmlStreamReader& xml) -> Outcome<> {
            if (xml.name() == u"row") {
                const QString number = attributeOf(xml, u"r");
                at = {number.isEmpty() ? at.line + 1 : number.toInt()};
            } else if (xml.name() == u"c") {
                at = parseAddress(attributeOf(xml, u"r")).value_or(CellAddress{at.line, at.column + 1});
                return builder.put(at.line, at.column, readCell(xml));
            } else if (xml.name() == u"mergeCell") {
                const QString range = attributeOf(xml, u"ref");
                const auto first = parseAddress(range.section(':', 0, 0));
                const auto last = parseAddress(range.section(':', 1));
                return first && last ? builder.fillDown(first->line, first->column, last->line) : Outcome<>();
            }
            return {};
        }));
        sheet.rows = builder.takeRows();
        return {};
    }

    Archive& archive_;
    CellBudget budget_;
    QStringList strings_;
    QList<XlsxStyle> styles_;
    bool from1904_ = false;
};

} // namespace

Outcome<std::vector<Sheet>> readXlsxSheets(Archive& archive) {
    return XlsxReader(archive).read();
}

} // namespace muster
