#include "ui/paper/layout/flow.h"

#include "core/views/readers.h"
#include "core/wording/explanations.h"

#include <span>

namespace muster::paper {
namespace {

constexpr double sideMargin = 36;
constexpr double headTop = 30;
constexpr double bodyTop = 54;
constexpr double footDepth = 42;
constexpr double bodyDepth = footDepth + 8;

QString audienceName(const View& view) {
    if (view.audience().isGameMaster()) {
        return Text::tr("Game master's copy");
    }
    return view.audience().side() ? nameOfReader(view.campaign(), view.audience()) : Text::tr("All players");
}

} // namespace

Flow::Flow(const View& view, QSizeF paper, bool largeType)
    : Flow({audienceName(view), toQt(view.campaign().settings.name), describeShownDay(view.campaign()),
            view.audience().isGameMaster() ? Text::tr("Keep from the players")
            : view.audience().player()     ? Text::tr("Keep from the other players")
                                           : Text::tr("Keep from the opponent")},
           paper) {
    if (largeType) {
        // The margins are not enlarged with the rest: the page is laid out with the room that they would
        // lose.
        zoom_ = largeTypeZoom;
        const double spared = 2 * (1 - 1 / zoom_);
        paper_ = paper / zoom_ + QSizeF(sideMargin, headTop) * spared;
    }
}

double Flow::width() const {
    return paper_.width() - 2 * sideMargin;
}

double Flow::height() const {
    return paper_.height() - bodyTop - bodyDepth;
}

Drawing Flow::title(const QString& text, const QString& subtitle) const {
    Drawing block;
    const Style style = widthOf(text, titleStyle) <= width() ? titleStyle : Style{Face::Title, 14};
    const double below = block.paragraph({0, 2}, width(), text, style);
    block.paragraph({0, below + 1}, width(), subtitle, bodyStyle.in(Ink::Quiet));
    block.height += 9;
    return block;
}

void Flow::startPart(Part part) {
    pages_.push_back({{}, std::move(part)});
    repeated_ = {};
}

double Flow::room() const {
    return height() - pages_.back().part.key.height - pages_.back().body.height;
}

void Flow::turnPage() {
    Page next{repeated_, pages_.back().part};
    if (next.part.blankBacks) {
        finishLeaf();
    }
    pages_.push_back(std::move(next));
}

void Flow::add(const Drawing& block, const Drawing& continuation) {
    double needed = block.height;
    for (const Drawing& heading : headings_) {
        needed += heading.height;
    }
    if (needed > room() && pages_.back().body.height > 0) {
        turnPage();
        if (headings_.empty()) {
            pages_.back().body.append(continuation);
        }
    }
    headings_.push_back(block);
    for (const Drawing& piece : std::exchange(headings_, {})) {
        // Only a run of headings that is taller than a page comes apart.
        if (piece.height > room() && pages_.back().body.height > repeated_.height + continuation.height) {
            turnPage();
        }
        pages_.back().body.append(piece);
    }
}

void Flow::addParagraph(const QString& text, Style style) {
    for (const QString& line : wrapped(text, style, width())) {
        Drawing block;
        block.write({}, line, style);
        add(block);
    }
}

void Flow::finishLeaf() {
    if (pages_.size() % 2 == 1) {
        pages_.push_back({.part = {.secret = false}});
        pages_.back().body.write({width() / 2, height() / 2},
                                 Text::tr("This page is blank, so that the next starts on its own leaf."),
                                 noteStyle.in(Face::Italic), Align::Centre);
    }
}

Drawing Flow::furniture(const Page& page, std::size_t number) const {
    constexpr Style head{Face::Regular, 8};
    Drawing marks;
    if (page.part.isBare) {
        marks.place(page.body, {0, bodyTop});
        return marks;
    }
    const QString audience = elided(labels_.audience, head.in(Face::Bold), width() * 0.3);
    marks.write({0, headTop}, audience, head.in(Face::Bold));
    marks.write({widthOf(audience, head.in(Face::Bold)) + widthOf(" ", head), headTop},
                "· " + joined({elided(labels_.campaign, head, width() * 0.3), labels_.date}), head);
    marks.write({width(), headTop}, formatted(Text::tr("page %1 of %2"), number, pages_.size()), head,
                Align::Right);
    marks.rule(headTop + 14, width(), Ink::Black, 0.5);

    const double foot = paper_.height() - footDepth;
    marks.place(page.body, {0, bodyTop});
    marks.place(page.part.key, {0, foot - 4 - page.part.key.height});
    marks.write({0, foot + 2}, elided(page.part.name, noteStyle, width() * 0.7), noteStyle);
    if (page.part.secret) {
        marks.write({width(), foot + 2}, labels_.warning, noteStyle.in(Face::Italic), Align::Right);
    }
    return marks;
}

std::vector<Drawing> Flow::finish() {
    std::vector<Drawing> finished(pages_.size());
    for (std::size_t i = 0; i < pages_.size(); ++i) {
        Drawing page = furniture(std::exchange(pages_[i], {}), i + 1);
        for (Drawing::Words& words : hasLargeType() ? std::span(page.words) : std::span<Drawing::Words>()) {
            words.style.size = std::max(words.style.size, noteStyle.size);
        }
        finished[i].place(page, {sideMargin, headTop * (1 - zoom_)}, zoom_);
    }
    return finished;
}

} // namespace muster::paper
