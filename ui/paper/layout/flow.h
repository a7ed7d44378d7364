#pragma once

#include "core/views/view.h"
#include "ui/paper/layout/drawing.h"

namespace muster::paper {

/// Fills pages from the top with blocks that are never split, and gives each page its head and foot.
class Flow {
public:
    /// What every page of a part carries.
    struct Part {
        QString name; ///< in the foot
        bool secret = true;
        Drawing key;             ///< explains the marks, above the foot
        bool blankBacks = false; ///< for pages that will be cut up
        bool isBare = false;     ///< a title page has no head or foot
    };

    /// What every page says of itself. The warning is in the foot of those that are secret.
    struct Labels {
        QString audience;
        QString campaign;
        QString date;
        QString warning;
    };

    Flow(Labels labels, QSizeF paper) : paper_(paper), labels_(std::move(labels)) {}
    Flow(const View& view, QSizeF paper, bool largeType = false);

    /// Its lengths are then in points before the page is enlarged.
    bool hasLargeType() const { return zoom_ > 1; }
    double zoom() const { return zoom_; }

    double width() const;
    /// Of the room on a page of a part with no key.
    double height() const;
    /// What is left of it on the page that is being filled.
    double room() const;

    /// A part's first block.
    Drawing title(const QString& text, const QString& subtitle) const;

    void startPart(Part part);
    /// What to put first whenever a block runs on to a new page: column heads, say.
    void repeat(Drawing heads) { repeated_ = std::move(heads); }
    /// A heading waits for the next block, and goes on the same page.
    void addHeading(const Drawing& heading) { headings_.push_back(heading); }
    /// `continuation` follows the repeated heads if this block is the first on its page, with no heading.
    void add(const Drawing& block, const Drawing& continuation = {});
    void addParagraph(const QString& text, Style style);
    /// Adds a blank page if the last is the front of a leaf.
    void finishLeaf();

    std::vector<Drawing> finish();

private:
    struct Page {
        Drawing body;
        Part part;
    };

    void turnPage();
    Drawing furniture(const Page& page, std::size_t number) const;

    QSizeF paper_;
    double zoom_ = 1;
    Labels labels_;
    std::vector<Page> pages_;
    Drawing repeated_;
    std::vector<Drawing> headings_;
};

} // namespace muster::paper
