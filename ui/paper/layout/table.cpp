#include "ui/paper/layout/table.h"

namespace muster::paper {

Columns::Columns(std::vector<Column> columns, double width, double padding)
    : columns_(std::move(columns)), width_(width), padding_(padding) {
    double spare = width;
    for (const Column& column : columns_) {
        spare -= column.width;
    }
    const auto sharers = static_cast<double>(std::ranges::count(columns_, 0.0, &Column::width));
    double x = 0;
    for (Column& column : columns_) {
        column.width = column.width > 0 ? column.width : spare / sharers;
        lefts_.push_back(x);
        x += column.width;
    }
}

double Columns::anchor(std::size_t column) const {
    const Align align = columns_.at(column).align;
    return left(column) + (align == Align::Left ? 0 : width(column) / (align == Align::Centre ? 2 : 1));
}

Drawing Columns::heads() const {
    Drawing heads;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        const Column& column = columns_[i];
        const auto line = [&](double top, const QString& text, Style style) {
            heads.write({anchor(i), top}, text, shrunkToFit(text, style, width(i)), column.align);
        };
        line(padding_, column.heading, columnStyle);
        line(padding_ + columnStyle.leading(), column.subheading, noteStyle);
    }
    heads.height += padding_;
    heads.rule(0, width_, Ink::Black, 1);
    heads.rule(heads.height, width_, Ink::Black, 0.5);
    return heads;
}

void Columns::put(Drawing& row, std::size_t column, const Cell& cell) const {
    const Align align = columns_.at(column).align;
    const double room = width(column) - cell.indent;
    QPointF at(anchor(column) + cell.indent, padding_);
    const auto lines = [&](const QString& text, Style style) {
        if (align == Align::Left) {
            at.setY(row.paragraph(at, room, text, style));
        } else if (!text.isEmpty()) {
            const Style fitted = shrunkToFit(text, style, room);
            at.setY(row.write(at + QPointF(0, style.ascent() - fitted.ascent()), text, fitted, align));
        }
    };
    lines(cell.text, cell.style);
    if (cell.text.isEmpty()) {
        at.ry() += cell.style.ascent() - noteStyle.ascent();
    }
    lines(cell.note, noteStyle);
}

void Columns::close(Drawing& row) const {
    row.height += padding_;
    row.rule(row.height, width_, Ink::Rule, 0.35);
}

Drawing Columns::row(const std::vector<Cell>& cells) const {
    Drawing row;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        put(row, i, cells[i]);
    }
    close(row);
    return row;
}

std::vector<Drawing> Columns::rows(std::vector<Cell> cells) const {
    constexpr qsizetype mostLines = 30;
    const QStringList lines = wrapped(cells.back().note, noteStyle, width(cells.size() - 1));
    if (lines.size() <= mostLines) {
        return {row(cells)};
    }
    std::vector<Drawing> pieces;
    for (qsizetype first = 0; first < lines.size(); first += mostLines) {
        cells.back().note = lines.mid(first, mostLines).join(' ');
        pieces.push_back(row(cells));
        cells.assign(cells.size(), {});
    }
    return pieces;
}

Drawing Columns::band(const QString& text, const QString& aside, double indent) const {
    constexpr Style style{Face::Title, 9.5};
    constexpr Style asideStyle = noteStyle.in(Ink::Black);
    Drawing band;
    const double asideWidth = std::min(widthOf(aside, asideStyle), width_ / 2);
    band.paragraph({gutter + indent, 2.2}, width_ - asideWidth - indent - 6 * gutter, text, style);
    band.paragraph({width_ - gutter - asideWidth, 2.2 + style.ascent() - asideStyle.ascent()}, asideWidth,
                   aside, asideStyle);
    band.height += 2.2;
    band.shape(ShapeKind::Fill, {0, 0.25, width_, band.height - 0.5}, Ink::Shade);
    band.rule(band.height, width_, Ink::Rule, 0.35);
    return band;
}

} // namespace muster::paper
