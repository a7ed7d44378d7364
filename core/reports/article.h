#pragma once

#include "core/campaign/roster/roster.h"
#include "core/text/text.h"

#include <QPointF>
#include <QStringList>

#include <map>
#include <variant>

// A report before it takes the form of any file. All its text is plain: each writer escapes it. Where a block
// has a `side`, that is a side's name, and gives the block its colour.
namespace muster::reports {

struct Heading {
    QString text;
    int level = 1; ///< 1 to 3
    QString side;
    bool startsPage = false; ///< on paper, unless most of the page is still free
};

struct Paragraph {
    QString text;
};

/// Journal entries, battles, or the lines of a log.
struct Passages {
    struct Passage {
        QString lead; ///< in bold, before the text
        QString text; ///< the one place where line breaks are kept
        QString note; ///< in small type, after it
        QString side;
    };
    std::vector<Passage> items;
};

/// A few figures to be taken in at a glance.
struct Tally {
    struct Figure {
        QString label;
        QString value;
    };
    QString side;
    std::vector<Figure> figures;
    QString note;
};

struct Grid {
    /// Where there is no room for columns, a row is its Number and Name, and then the rest in a line: Words
    /// by themselves, and a Term or a Figure after its heading.
    enum class Role { Number, Name, Words, Term, Figure };
    struct Field {
        QString heading;
        Role role = Role::Words;
    };
    enum class Weight {
        Plain,
        Total, ///< of a formation, or of all
        Band,  ///< a heading across the columns, which is its one cell
    };
    struct Row {
        QStringList cells;
        QString note; ///< goes with the last cell
        Weight weight = Weight::Plain;
        int depth = 0; ///< indents the name
        QString side;
    };

    std::vector<Field> fields;
    std::vector<Row> rows;
    /// It keeps its columns even on a phone, and scrolls sideways.
    bool wide = false;

    void dropEmptyFields();
};

/// A chart of bars, the longest first.
struct Ranking {
    struct Bar {
        QString name;
        QString value;
        double length = 0; ///< from 0 to 1
        QString side;
    };
    std::vector<Bar> bars;
};

/// A chart of a side's men, over two days or more.
struct Trend {
    struct Point {
        Date day;
        Men men = 0;
    };
    QString side;
    std::vector<Point> points;

    /// Round figures, evenly spaced, from below the lowest point to above the highest.
    std::vector<Men> scale() const;
    /// Each point's place on that scale, from the top left corner, in a box of side 1.
    std::vector<QPointF> line() const;
    /// What it shows, for those who cannot see it.
    QString caption() const;
};

using Block = std::variant<Heading, Paragraph, Passages, Tally, Grid, Ranking, Trend>;

struct Article {
    QString campaign;
    QString title;
    QString dateline;
    /// "Union", "Game master's copy", "For all players"
    QString reader;
    /// Whom to keep it from. Empty if anyone may read it.
    QString warning;
    QString summary;
    std::vector<Block> blocks;
    /// It is a book: its title has a page of its own, with its chapters and whatever comes before the first.
    bool hasTitlePage = false;
    /// As #rrggbb, by the side's name.
    std::map<QString, QString> colours;

    /// Grey for a name that is no side's.
    QString colourOf(const QString& side) const;
    /// The headings of the first level.
    QStringList chapters() const;

    /// Adds a heading and the grid, without its empty columns. Adds neither if it has no rows.
    void addSection(const Heading& heading, Grid grid);
    void addSection(const Heading& heading, Passages passages);
    /// Adds another's summary and blocks, one level down.
    void include(const Article& part, const QString& heading);
};

} // namespace muster::reports
