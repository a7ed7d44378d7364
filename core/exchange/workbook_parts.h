#pragma once

#include "core/exchange/progress.h"
#include "core/exchange/sheet.h"
#include "core/rules/date.h"

#include <QXmlStreamReader>

#include <map>
#include <memory>

struct zip;

// What the readers of xlsx and ods share.
namespace muster {

/// A zip archive in memory, which unpacks no more than the limit in all.
class Archive {
public:
    /// `bytes` must outlive it.
    static Outcome<Archive> open(const QByteArray& bytes, Progress* progress);

    bool has(const QString& name) const;
    Outcome<QByteArray> read(const QString& name);

    using Visit = std::function<Outcome<>(QXmlStreamReader&)>;
    /// Calls `visit` at each start tag of an XML part. It may read on to the element's end.
    Outcome<> forEachElement(const QString& name, const Visit& visit);

private:
    Archive(zip* handle, Progress* progress);

    std::shared_ptr<zip> handle_;
    Progress* progress_;
    std::int64_t unpacked_ = 0;
};

tl::unexpected<Failure> damagedWorkbook();

/// By its local name, whatever its namespace.
QString attributeOf(const QXmlStreamReader& xml, QStringView name);

/// Gathers a sheet's cells in any order.
class SheetBuilder {
public:
    explicit SheetBuilder(CellBudget& budget) : budget_(budget) {}

    /// The line is from 1, and the column from 0.
    Outcome<> put(std::int64_t line, std::int64_t column, const QString& text);
    /// Repeats a merged cell's value down to `lastLine`, in the rows that hold something else.
    Outcome<> fillDown(std::int64_t line, std::int64_t column, std::int64_t lastLine);
    std::vector<SheetRow> takeRows();

private:
    CellBudget& budget_;
    std::map<std::int64_t, QStringList> rows_;
};

/// A stored number as the spreadsheet would show it in full: 0.30000000000000004 is 0.3.
QString numberCellText(const QString& stored);

/// How much of its year a date cell shows. A spreadsheet makes up whatever part was not typed, so that
/// "Jan 17" is stored in the present year and 1/17/62 in 1962: only what is shown can be trusted.
enum class YearShown { None, TwoDigits, Full };

QString dateCellText(Date date, YearShown year);
QString timeCellText(std::int64_t seconds);

/// What stands for a formula whose result was not saved.
inline constexpr QStringView unsavedResult = u"#UNCALCULATED!";

Outcome<std::vector<Sheet>> readXlsxSheets(Archive& archive);
Outcome<std::vector<Sheet>> readOdsSheets(Archive& archive);

} // namespace muster
