#include "core/text/text.h"
#include "ui/paper/pages/pages.h"

namespace muster::paper {
namespace {

constexpr double pointsPerMillimetre = 72 / 25.4;

struct LabelDesign {
    QSize millimetres;
    double margin = 0;
    double numberSize = 0;
    double nameSize = 0;
    double sideSize = 0;

    QSizeF size() const { return QSizeF(millimetres) * pointsPerMillimetre; }
};

/// The name in the largest type at which it fits. Only one too long for the smallest is cut short.
Drawing labelName(const QString& name, double largest, QSizeF room) {
    constexpr double smallest = 4;
    Style style{Face::Title, largest};
    QStringList lines = wrapped(name, style, room.width());
    const auto most = [&] { return static_cast<qsizetype>(room.height() / style.leading()); };
    const auto breaksAWord = [&] {
        return style.size > largest * 0.7 && std::ranges::any_of(name.split(' '), [&](const QString& word) {
                   return widthOf(word, style) > room.width();
               });
    };
    while (style.size > smallest && (lines.size() > most() || (lines.size() > 1 && breaksAWord()))) {
        style = {style.size > 6.5 ? Face::Title : Face::Regular, style.size - 0.5};
        lines = wrapped(name, style, room.width());
    }
    if (lines.size() > most()) {
        const QString rest = lines.sliced(most() - 1).join(' ');
        lines.resize(most());
        lines.last() = elided(rest, style, room.width());
    }
    Drawing text;
    for (const QString& line : lines) {
        text.write({0, text.height}, line, style);
    }
    return text;
}

Drawing numberLabel(const Member& member, const LabelDesign& design) {
    const QSizeF size = design.size();
    const Style style =
        shrunkToFit(member.number, {Face::Bold, size.height() * 0.7}, size.width() - 2 * design.margin);
    Drawing label;
    label.write({size.width() / 2, size.height() / 2 - style.size * 0.6}, member.number, style,
                Align::Centre);
    return label;
}

Drawing labelOf(const Member& member, const QString& side, const LabelDesign& design) {
    const QSizeF size = design.size();
    const double margin = design.margin;
    const QRectF badge(margin, margin, size.width() * 0.24, size.height() - 2 * margin);
    Drawing label;
    label.shape(ShapeKind::Fill, badge, Ink::Shade);
    const Style number = shrunkToFit(member.number, {Face::Bold, design.numberSize}, badge.width() - 4);
    label.write({badge.center().x(), badge.center().y() - number.size * 0.6}, member.number, number,
                Align::Centre);

    const Style sideStyle{Face::Regular, design.sideSize, Ink::Quiet};
    const QRectF room(QPointF(badge.right() + margin + 1, margin - 1),
                      QPointF(size.width() - margin, size.height() - margin + 1));
    Drawing words = labelName(member.name, design.nameSize, room.size() - QSizeF(0, sideStyle.leading()));
    words.write({0, words.height}, elided(side, sideStyle, room.width()), sideStyle);
    label.place(words, {room.left(), room.center().y() - words.height / 2});
    return label;
}

} // namespace

void addLabels(Flow& flow, const Contingent& side, const Plan& plan, bool blankBacks) {
    const LabelDesign design = plan.labels == LabelSize::Large || plan.largeType
                                   ? LabelDesign{{60, 20}, 5, 16, 12, 7.5}
                                   : LabelDesign{{40, 12}, 2.5, 11, 8, 5.5};
    const QString title = formatted(Text::tr("%1 labels"), side.name);
    flow.startPart({.name = title, .secret = false, .blankBacks = blankBacks});
    flow.add(
        flow.title(title, formatted(Text::tr("%1 × %2 mm when printed at full size. Cut along the dashes."),
                                    qRound(design.millimetres.width() * flow.zoom()),
                                    qRound(design.millimetres.height() * flow.zoom()))));
    std::vector<Member> members = side.members;
    std::erase_if(members, [](const Member& member) { return !member.present; });
    if (members.empty()) {
        flow.addParagraph(Text::tr("There are no units to label."), bodyStyle);
    }
    const QSizeF cell = design.size();
    const auto across = static_cast<std::size_t>(flow.width() / cell.width());
    const auto cut = [](Drawing& drawing, QPointF from, QPointF to) {
        drawing.shape(ShapeKind::Dashes, QRectF(from, to), Ink::Rule, 0.5);
    };
    for (std::size_t first = 0; first < members.size(); first += across) {
        Drawing row;
        double right = 0;
        cut(row, {}, {0, cell.height()});
        for (std::size_t i = first; i < std::min(first + across, members.size()); ++i) {
            row.place(plan.numbersOnly ? numberLabel(members[i], design)
                                       : labelOf(members[i], side.name, design),
                      {right, 0});
            right += cell.width();
            cut(row, {right, 0}, {right, cell.height()});
        }
        cut(row, {}, {right, 0});
        cut(row, {0, cell.height()}, {right, cell.height()});
        row.height = cell.height();
        flow.add(row);
    }
}

} // namespace muster::paper
