#include "core/exchange/reading/pasted_cells.h"
#include "tests/core/exchange/importing.h"
#include "tests/core/exchange/workbooks.h"

#include <QStringEncoder>

namespace muster::test {
namespace {

using Rows = std::vector<SheetRow>;

Rows rowsOf(const QByteArray& bytes) {
    return must(readSource(bytes)).sheets.front().rows;
}

TEST(Text, AnySeparatorLineEndAndEncodingGivesTheSameRows) {
    const Rows expected{{1, {"Unit", "Score"}}, {2, {"5e Léger’s", "1"}}};
    for (const char* separator : {",", ";", "\t", "|"}) {
        for (const char* end : {"\n", "\r\n", "\r", "\r\r\n"}) {
            const QString text =
                formatted("Unit%1Score%2\"5e Léger’s\"%1\"1\"%2", QString(separator), QString(end));
            for (const auto encoding :
                 {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
                EXPECT_EQ(must(readSource(QStringEncoder(encoding)(text), nullptr,
                                          QStringConverter::nameForEncoding(encoding)))
                              .sheets[0]
                              .rows,
                          expected);
                EXPECT_EQ(rowsOf(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text)), expected);
            }
        }
    }
}

TEST(Text, DecimalCommasAndCommasInNamesDoNotMakeTheCommaTheSeparator) {
    EXPECT_EQ(rowsOf("Scores, January\nDate;Unit;Score\n17.01.;Battery E, 4th;1,3\n").back().cells,
              (QStringList{"17.01.", "Battery E, 4th", "1,3"}));
    EXPECT_EQ(rowsOf("sep=:\na:b,c\n"), (Rows{{2, {"a", "b,c"}}}));
}

TEST(Text, ARowKnowsItsLineAfterBlankLinesAndLineBreaksInCells) {
    EXPECT_EQ(rowsOf("a,\"b\r\n\"\"c\"\"\"\n\n,\n\"Stonewall\" Brigade, \"d,e\"\n"),
              (Rows{{1, {"a", "b\n\"c\""}}, {5, {"\"Stonewall\" Brigade", "d,e"}}}));
}

TEST(Text, AQuoteLeftOpenIsRefusedAtItsLine) {
    EXPECT_THAT(messageOf(readSource("a,b\nc,\"d\ne,f\n")), says("line 2: A quotation mark"));
}

TEST(Text, PastedCellsKeepTheirPlaces) {
    EXPECT_EQ(parsePastedCells("1,5\t\t\"a\nb\"\r\n\r\n\"x\t2\r\n"),
              (std::vector<QStringList>{{"1,5", "", "a\nb"}, {""}, {"\"x", "2"}}));
    EXPECT_TRUE(parsePastedCells("").empty());
}

TEST(Sources, ASheetOfMacrosIsPassedOver) {
    const QByteArray book = zipped(
        {{"xl/workbook.xml",
          R"(<workbook><sheet name="Module1" state="veryHidden" id=""/><sheet name="One" id="r1"/></workbook>)"},
         {"xl/_rels/workbook.xml.rels", R"(<Relationship Id="r1" Type="x/worksheet" Target="one.xml"/>)"},
         {"xl/one.xml", "<worksheet><row><c><v>7</v></c></row></worksheet>"}});
    EXPECT_EQ(rowsOf(book), (Rows{{1, {"7"}}}));
}

TEST(Sources, WhatIsNotATableIsToldWhatItIs) {
    const std::vector<std::pair<QByteArray, QString>> cases{
        {"\xD0\xCF\x11\xE0\xA1\xB1", "old Excel workbook"},
        {"\x89PNG\r\n\x1A\n", "a picture"},
        {"\xFF\xD8\xFF\xE0", "a picture"},
        {"%PDF-1.7", "a PDF"},
        {"<!DOCTYPE html><p>", "a web page"},
        {QByteArray("abcdefgh\0\0\1\2", 12), "binary data"},
        {QByteArray("Side,Unit\nA,\0B", 14), "binary data"},
        {" \n\n", "empty"},
        {fixture("roster-merged.xlsx").left(3000), "cut short"},
        {zipped({{"a.csv", "a"}}), "Unpack it"},
        {zipped({{"word/document.xml", "<a/>"}}), "a document"},
        {xlsxOf("<row>"), "damaged"},
        {zipped({{"content.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a/>"}}), "damaged"}};
    for (const auto& [bytes, what] : cases) {
        EXPECT_THAT(messageOf(readSource(bytes)), says(what));
    }
    const Folder folder;
    EXPECT_THAT(messageOf(readSourceFile(folder.path("gone.csv"))), says("gone.csv: There is no such file"));
    EXPECT_THAT(messageOf(readSourceFile(folder.path())), says("a folder"));
}

TEST(Sources, EachLimitIsNamedInItsRefusal) {
    EXPECT_THAT(messageOf(readSource(QByteArray("a,").repeated(5000))), says("columns: the limit is 4,000"));
    EXPECT_THAT(messageOf(readSource(QByteArray(40'000, 'a'))), says("limit is 32,767 characters"));
    EXPECT_THAT(messageOf(readSource(xlsxOf(R"(<c r="A2000000"><v>1</v></c>)"))), says("rows: the limit"));
    EXPECT_THAT(messageOf(readSource(odsOf(
                    R"(<table-row number-rows-repeated="1000000">)"
                    R"(<table-cell number-columns-repeated="3000"><p>a</p></table-cell></table-row>)"))),
                says("cells: the limit"));
    EXPECT_THAT(messageOf(readSource(odsOf(R"(<table-row number-rows-repeated="1000000"><table-cell><p>)" +
                                           QByteArray(30'000, 'a') + "</p></table-cell></table-row>"))),
                says("line 3334: There is too much text: the limit is 100,000,000 characters"));

    QByteArray vast = odsOf({});
    vast.replace(vast.indexOf("PK\x01\x02") + 24, 4, "\xFF\xFF\xFF\x7F"); // its size unpacked
    EXPECT_THAT(messageOf(readSource(vast)), says("unpacked: the limit is 400 MB"));

    const Folder folder;
    QFile::resize(folder.write("vast.csv", "a"), 101 * megabyte);
    EXPECT_THAT(messageOf(readSourceFile(folder.path("vast.csv"))), says("limit is 100 MB"));
}

TEST(Sources, RunningOutOfMemoryIsSaidInWords) {
    EXPECT_THAT(messageOf(withinMemory([]() -> Outcome<> { throw std::bad_alloc(); })),
                says("not enough memory"));
}

TEST(Sources, CancellingStopsTheReading) {
    Progress progress;
    progress.cancel();
    EXPECT_EQ(messageOf(readSource(fixture("roster.csv"), &progress)), "Cancelled. Nothing was changed.");
    EXPECT_EQ(messageOf(readSource(fixture("roster-merged.ods"), &progress)),
              "Cancelled. Nothing was changed.");
}

TEST(Xlsx, ACellIsReadAsTheSpreadsheetShowsIt) {
    const QByteArray book = xlsxOf(
        R"(<row r="2"><c r="B2" t="s"><v>0</v></c><c><v>0.30000000000000004</v></c><c><v>1.234</v></c><c t="b"><v>1</v></c>)"
        R"(<c><f>1+1</f><v>2</v></c><c><f>1+1</f></c><c t="s" s="1"><v>1</v></c></row>)",
        R"(<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><xf/><xf><alignment indent="2"/></xf>)",
        "<si><r><t>4th "
        "</t></r><r><t>Virginia</t></r><rPh><t>no</t></rPh></si><si><t>a_x000A_b_x005F_x0041_</t></si>");
    EXPECT_EQ(rowsOf(book).at(0).line, 2);
    EXPECT_EQ(rowsOf(book).at(0).cells, (QStringList{"", "4th Virginia", "0.3", "1.234", "true", "2",
                                                     "#UNCALCULATED!", "  a\nb_x0041_"}));
}

TEST(Xlsx, ADateHasOnlyAsMuchOfItsYearAsIsShown) {
    const QByteArray styles =
        R"(<numFmt numFmtId="164" formatCode="m/d/yy"/><numFmt numFmtId="165" formatCode="0 &quot;days&quot;;[Red]0"/>)"
        R"(<xf numFmtId="14"/><xf numFmtId="16"/><xf numFmtId="164"/><xf numFmtId="20"/><xf numFmtId="165"/>)";
    const QByteArray cells =
        R"(<row><c s="0"><v>-13861</v></c><c s="1"><v>46039</v></c><c s="2"><v>22663</v></c>)"
        R"(<c s="3"><v>0.60416666666666663</v></c><c s="4"><v>3</v></c></row>)";
    EXPECT_EQ(rowsOf(xlsxOf(cells, styles))[0].cells,
              (QStringList{"1862-01-17", "17 Jan", "17 Jan 62", "14:30", "3 days"}));
    EXPECT_EQ(
        rowsOf(xlsxOf("<row><c><v>1</v></c></row>", styles, {}, R"(<workbookPr date1904="1"/>)"))[0].cells[0],
        "1904-01-02");
}

TEST(Xlsx, OneSavedFromAnExportedCsvFileLosesItsFormulaGuards) {
    EXPECT_EQ(rowsOf(xlsxOf(R"(<row><c t="str"><v>'=1+1</v></c><c t="str"><v>'Tis</v></c></row>)"))[0].cells,
              (QStringList{"=1+1", "'Tis"}));
}

TEST(Ods, ACellIsReadAsTheSpreadsheetShowsIt) {
    const QByteArray book = odsOf(
        R"(<table-row number-rows-repeated="2"><table-cell/></table-row><table-row>)"
        R"(<table-cell style-name="in"><annotation><p>no</p></annotation><p>4th<s/><span>Virginia</span></p></table-cell>)"
        R"(<table-cell value-type="float" value="1.3" number-columns-repeated="2"><p>1,3</p></table-cell>)"
        R"(<table-cell value-type="date" date-value="1962-01-17"><p>01/17/62</p></table-cell>)"
        R"(<table-cell value-type="date" date-value="2026-01-17"><p>Jan 17</p></table-cell>)"
        R"(<table-cell value-type="time" time-value="PT14H30M00S"/></table-row>)",
        R"(<style name="in"><paragraph-properties margin-left="0.2cm"/></style>)");
    const SheetRow row = rowsOf(book).at(0);
    EXPECT_EQ(row.line, 3);
    EXPECT_EQ(row.cells, (QStringList{"  4th Virginia", "1,3", "1,3", "17 Jan 62", "17 Jan", "14:30"}));
    EXPECT_EQ(row.originOf(2).number, 1.3);
}

TEST(Sheets, TheOneThatHoldsTheTableIsChosenAndSeveralAreListed) {
    const Rows roster = rowsOf("Side,Unit\nA,B");
    const Source source{{},
                        {{"Scores", false, rowsOf("Date,Side,Unit,Score\n17 Jan,A,B,1")},
                         {"North", false, roster},
                         {"Old", true, roster},
                         {"South", false, roster}}};
    EXPECT_EQ(must(chooseSheet(source, {}, TableKind::Scores, {}))->name, "Scores");
    EXPECT_THAT(messageOf(chooseSheet(source, {}, TableKind::Roster, {})), says("“North” and “South”"));
    EXPECT_EQ(must(chooseSheet(source, "old", TableKind::Roster, {}))->name, "Old");
    EXPECT_THAT(messageOf(chooseSheet(source, "East", TableKind::Roster, {})), says("no sheet “East”"));
}

} // namespace
} // namespace muster::test
