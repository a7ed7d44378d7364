#include "ui/shell/reader_strip.h"

#include "core/views/readers.h"
#include "ui/common/plain_text.h"
#include "ui/theme/fonts.h"
#include "ui/theme/side_colours.h"
#include "ui/theme/theme.h"

namespace muster {

QWidget* makeReaderStrip(const Workspace& workspace) {
    const Campaign& campaign = workspace.campaign();
    const std::optional<NodeId> side = workspace.reader().side();
    const SideColours colours =
        sideColours(side && isReaderOf(campaign, workspace.reader()) ? sideColour(campaign.roster, *side)
                                                                     : theme().quiet);
    QLabel* strip =
        wrappedLabel(formatted(Text::tr("Shown to %1 alone. Commands that need more are greyed out."),
                               nameOfReader(campaign, workspace.reader())));
    QPalette palette;
    palette.setColor(QPalette::Window, colours.fill);
    palette.setColor(QPalette::WindowText, colours.onFill);
    strip->setPalette(palette);
    strip->setAutoFillBackground(true);
    strip->setFont(boldFont(1.05));
    strip->setAlignment(Qt::AlignCenter);
    strip->setMargin(3);
    return strip;
}

} // namespace muster
