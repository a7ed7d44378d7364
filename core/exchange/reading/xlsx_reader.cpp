#include "core/exchange/reading/xlsx_reader.h"

#include "core/exchange/reading/number_format.h"
#include "core/exchange/reading/sheet_builder.h"

#include <QDir>
#include <QRegularExpression>

#include <cmath>

namespace muster {
namespace {

struct XlsxStyle {
    NumberFormat format;
    int indent = 0;
};

bool isSet(const QXmlStreamReader& xml, QStringView attribute) {
    const QString value = attributeOf(xml, attribute);
    return value == "1" || value == "true";
}

bool isHidden(const QXmlStreamReader& xml, QStringView size) {
    return isSet(xml, u"hidden") || attributeOf(xml, size) == "0";
}

/// Excel writes a control character as _x000D_.
QString unescaped(QString text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    for (qsizetype from = 0; text.size() <= maxCellLength && text.indexOf(u"_x", from) >= 0;) {
        const auto match = escape.match(text, from);
        if (!match.hasMatch()) {
            break;
        }
        from = match.capturedStart() + 1;
        text.replace(from - 1, match.capturedLength(), QChar(match.captured(1).toUShort(nullptr, 16)));
    }
    return text.contains('\r') ? text.replace("\r\n", "\n").replace('\r', '\n') : text;
}

/// The runs of a shared or inline string, without its phonetic guide.
QString readRichText(QXmlStreamReader& xml) {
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
    return unescaped(text);
}

/// A cell of the type "d", which holds 1862-01-17T18:30:00, or either half of that.
ShownCell isoMomentCell(const QString& stored, const NumberFormat& format) {
    const QDate date = QDate::fromString(stored.left(10), Qt::ISODate);
    const QTime time = QTime::fromString(stored.section('T', -1).remove('Z'), Qt::ISODate);
    const bool timed = time.isValid() && stored.contains(':');
    if (!date.isValid() && !timed) {
        return {stored};
    }
    const NumberFormat whole(!date.isValid() ? "h:mm:ss" : timed ? "yyyy-m-d h:mm:ss" : "yyyy-m-d");
    return (format.isDateOrTime() && date.isValid() ? format : whole)
        .moment({date.year(), date.month(), date.day()},
                timed ? (time.msecsSinceStartOfDay() + 500) / 1000 : 0);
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
            if (xml.name() == u"workbookPr" && isSet(xml, u"date1904")) {
                from1904_ = true;
            } else if (xml.name() == u"sheet" && !attributeOf(xml, u"id").isEmpty()) {
                // Excel lists a module of macros as a sheet that has no part.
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
                styles_ << XlsxStyle{codes.contains(format) ? NumberFormat(codes[format])
                                                            : NumberFormat::builtIn(format)};
            } else if (xml.name() == u"alignment" && !styles_.isEmpty()) {
                styles_.last().indent = std::clamp(attributeOf(xml, u"indent").toInt(), 0, 250);
            }
            return Outcome<>();
        });
    }

    ShownCell storedNumberCell(const QString& stored, const NumberFormat& format) const {
        bool isNumber = false;
        const double number = stored.toDouble(&isNumber);
        if (!isNumber || !std::isfinite(number)) {
            return {stored};
        }
        if (!format.isDateOrTime() || std::abs(number) > 2.9e6) {
            return format.number(number);
        }
        const std::int64_t seconds = std::llround(number * 86'400);
        const auto days = static_cast<int>(std::floor(static_cast<double>(seconds) / 86'400));
        // Excel counts a 29 February 1900. LibreOffice counts on backwards from March.
        const QDate date = from1904_ ? QDate(1904, 1, 1).addDays(days)
                                     : QDate(1899, 12, 30).addDays(days + (days > 0 && days < 60 ? 1 : 0));
        return format.moment(shownDay(date), seconds);
    }

    ShownCell readCell(QXmlStreamReader& xml) const {
        const QString type = attributeOf(xml, u"t");
        const int styleIndex = attributeOf(xml, u"s").toInt();
        const XlsxStyle& style =
            styleIndex >= 0 && styleIndex < styles_.size() ? styles_[styleIndex] : plainStyle_;
        QString value;
        bool formula = false;
        while (xml.readNextStartElement()) {
            if (xml.name() == u"v") {
                value = type == "str" ? unescaped(xml.readElementText()) : xml.readElementText();
            } else if (xml.name() == u"is") {
                value = readRichText(xml);
            } else {
                formula = formula || xml.name() == u"f";
                xml.skipCurrentElement();
            }
        }
        if (value.isEmpty()) {
            return {formula && type != "str" ? unsavedResult.toString() : QString()};
        }
        ShownCell cell = type == "b"                     ? ShownCell{value == "0" ? "false" : "true"}
                         : type == "d"                   ? isoMomentCell(value, style.format)
                         : type == "s"                   ? ShownCell{strings_.value(value.toInt(), "#REF!")}
                         : type.isEmpty() || type == "n" ? storedNumberCell(value, style.format)
                                                         : ShownCell{value};
        if (style.indent > 0) {
            cell.text.prepend(QString(style.indent, ' '));
        }
        return cell;
    }

    Outcome<> readSheet(const QString& part, Sheet& sheet) {
        SheetBuilder builder(budget_);
        CellAddress at;
        MUSTER_TRY(archive_.forEachElement(part, [&](QXmlStreamReader& xml) -> Outcome<> {
            if (xml.name() == u"row") {
                const QString number = attributeOf(xml, u"r");
                at = {number.isEmpty() ? at.line + 1 : number.toInt()};
                builder.hideRows(at.line, isHidden(xml, u"ht") ? 1 : 0);
            } else if (xml.name() == u"col" && isHidden(xml, u"width")) {
                const std::int64_t first = attributeOf(xml, u"min").toInt();
                builder.hideColumns(first - 1, attributeOf(xml, u"max").toInt() - first + 1);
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
        builder.finish(sheet);
        return {};
    }

    Archive& archive_;
    CellBudget budget_;
    QStringList strings_;
    QList<XlsxStyle> styles_;
    XlsxStyle plainStyle_;
    bool from1904_ = false;
};

} // namespace

Outcome<std::vector<Sheet>> readXlsxSheets(Archive& archive) {
    return XlsxReader(archive).read();
}

} // namespace muster
