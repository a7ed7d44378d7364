#include "ui/exchange/exchange_inputs.h"

#include "core/exchange/reading/encodings.h"
#include "ui/common/plain_text.h"
#include "ui/common/still_there.h"

#include <QBoxLayout>
#include <QWheelEvent>

namespace muster {

QWidget* labelled(const QString& label, QWidget* field, const QString& objectName) {
    auto* pair = new QWidget;
    QLabel* caption = plainLabel(label);
    caption->setBuddy(field);
    field->setObjectName(objectName);
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins({});
    row->addWidget(caption);
    row->addWidget(field);
    return pair;
}

void SteadyComboBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

EncodingField::EncodingField() {
    setObjectName("encoding");
    addItem(Text::tr("As the file shows"));
    for (const EncodingChoice& choice : commonEncodings()) {
        addItem(formatted("%1 (%2)", choice.languages, choice.name), choice.name);
    }
    setMaxVisibleItems(count());
}

void EncodingField::setEncoding(const QString& name) {
    // The command line takes more names than are listed.
    if (!name.isEmpty() && findData(name, Qt::UserRole, Qt::MatchFixedString) < 0) {
        addItem(name, name);
    }
    setCurrentIndex(name.isEmpty() ? 0 : findData(name, Qt::UserRole, Qt::MatchFixedString));
}

SideChoice::SideChoice(const Roster& roster, const QString& everything) : offered_(roster) {
    setObjectName("side");
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    addItem(everything);
    for (const NodeId side : roster.sides()) {
        addItem(toQt(roster.at(side).name), static_cast<int>(side));
    }
}

Outcome<Audience> SideChoice::audience(const Roster& roster) const {
    if (currentIndex() == 0) {
        return Audience::gameMaster();
    }
    if (currentIndex() < 0) {
        return fail(Text::tr("Choose a side."));
    }
    const NodeId side{currentData().toInt()};
    return checkStillThere(roster, offered_.at(side)).map([&] { return Audience::ofSide(side); });
}

ScaleField::ScaleField(Of what) {
    setObjectName(what == Of::Quality ? "scale" : what == Of::Ratings ? "ratingScale" : "styleScale");
    setPlaceholderText(Text::tr("such as 0-9"));
    setToolTip(plainToolTip(
        what == Of::Quality
            ? Text::tr("The other game's worst and best quality. Leave it empty if the file counts "
                       "quality as this campaign does.")
            : Text::tr("The other game's lowest and highest figure.")));
}

} // namespace muster
