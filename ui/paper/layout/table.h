#pragma once

#include "ui/paper/layout/drawing.h"

namespace muster::paper {

struct Column {
    QString heading;
    double width = 0; ///< those of width 0 share what the others leave
    Align align = Align::Left;
    QString subheading;
    double inset = 0; ///< further room at its left
};

struct Cell {
    QString text;
    Style style = bodyStyle;
    QString note; ///< in small type, beneath
    double indent = 0;
};

/// Columns ruled as a book rules them.
class Columns {
public:
    Columns(std::vector<Column> columns, double width, double padding = usualPadding);

    double edge(std::size_t column) const { return lefts_.at(column); }
    /// The room for a column's text.
    double left(std::size_t column) const { return lefts_.at(column) + gutter + columns_.at(column).inset; }
    double width(std::size_t column) const {
        return columns_.at(column).width - 2 * gutter - columns_.at(column).inset;
    }

    Drawing heads() const;
    /// Text on the left wraps; a figure is made smaller rather than broken.
    void put(Drawing& row, std::size_t column, const Cell& cell) const;
    /// Pads a row, and rules it off.
    void close(Drawing& row) const;
    Drawing row(const std::vector<Cell>& cells) const;
    /// The same, with the last cell's note run on into further rows if it would otherwise be taller than a
    /// page.
    std::vector<Drawing> rows(std::vector<Cell> cells) const;
    /// A shaded heading across all the columns.
    Drawing band(const QString& text, const QString& aside = {}, double indent = 0) const;

    /// Above and below a row's text.
    static constexpr double usualPadding = 3;

private:
    static constexpr double gutter = 3;

    double anchor(std::size_t column) const;

    std::vector<Column> columns_;
    std::vector<double> lefts_;
    double width_;
    double padding_;
};

} // namespace muster::paper
