#include "ui/unit/officer_summary.h"

#include "core/wording/officer_words.h"
#include "ui/common/plain_text.h"
#include "ui/common/table_painting.h"
#include "ui/unit/career_list.h"
#include "ui/unit/panel_parts.h"

#include <QBoxLayout>
#include <QPainter>

namespace muster {

OfficerSummary::OfficerSummary(Detail detail, QWidget* parent)
    : QWidget(parent), name_(narrow(headingLabel())), style_(plainLabel()), fate_(narrow(plainLabel())),
      ratings_(new Picture({0, 0})), career_(detail == Detail::WithCareer ? new CareerList : nullptr) {
    style_->setForegroundRole(QPalette::PlaceholderText);
    auto* heading = new QHBoxLayout;
    heading->addWidget(name_, 1);
    heading->addWidget(style_, 0, Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(heading);
    layout->addWidget(fate_);
    layout->addWidget(ratings_);
    if (career_ != nullptr) {
        layout->addSpacing(8);
        layout->addWidget(headingLabel(tr("Career")));
        layout->addLayout(keepingRoomFor(career_), 1);
    }
    hide();
}

void OfficerSummary::present(const Campaign& campaign, OfficerId id) {
    setVisible(id != noOfficer);
    if (id == noOfficer) {
        return;
    }
    // With a career, the panel's own heading has his name.
    name_->setText(career_ != nullptr ? tr("Attributes") : toQt(officerOf(campaign, id).name));
    style_->setText(fontMetrics().elidedText(styleName(campaign, id), Qt::ElideRight,
                                             fontMetrics().averageCharWidth() * 16));
    const QString fate = describeFate(campaign, fateOn(campaign, id, campaign.today()));
    showLines(fate_, {fate});
    style_->setVisible(!campaign.leftOut.ratings);

    name_->setVisible(career_ == nullptr || !campaign.leftOut.ratings);
    showRatings(campaign, id);
    ratings_->setVisible(!campaign.leftOut.ratings);
    if (career_ != nullptr) {
        career_->present(campaign, id);
    }
}

void OfficerSummary::showRatings(const Campaign& campaign, OfficerId id) {
    const OfficerStanding standing = officerOn(campaign, id, campaign.today());
    const QStringList names = toQtList(campaign.rules.officers.attributes);
    const int line = fontMetrics().height() + 2;
    QStringList meaning;
    for (qsizetype i = 0; i < names.size(); ++i) {
        meaning << formatted("%1 %2", names[i], standing.ratings[i]);
    }
    ratings_->setFixedHeight(line * static_cast<int>(names.size()));
    ratings_->present(meaning.join(", "), [=, ratings = standing.ratings, unwounded = standing.unwounded,
                                           faces = campaign.rules.officers.faces](QPainter& painter,
                                                                                  const QRect& box) {
        const Face& face = tableFaces().plain;
        const QSize pips = pipsSize(faces);
        const int nameWidth = std::min(box.width() * 2 / 5, box.width() - pips.width() - face.widthOf("000"));
        for (int i = 0; i < names.size(); ++i) {
            const QRect row(box.left(), box.top() + i * line, box.width(), line);
            const QRect rest = row.adjusted(nameWidth, 0, 0, 0);
            paintText(painter, {row.topLeft(), QSize(nameWidth - 4, line)}, names[i], face, theme().quiet);
            paintPips(painter, placed(rest, pips), {ratings[i], unwounded[i] - ratings[i], faces},
                      theme().text);
            paintText(painter, rest.adjusted(pips.width() + sizes::gap, 0, 0, 0), toQt(ratings[i]), face,
                      theme().text);
        }
    });
}

} // namespace muster
