#include "ui/roll/die_faces.h"

#include "core/text/text.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>

namespace muster {
namespace {

constexpr int mostFaceButtons = 10;

} // namespace

DieFaces::DieFaces(QWidget* parent) : QWidget(parent), buttons_(new QButtonGroup(this)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    buttons_->setExclusive(false);
    for (int face = 1; face <= mostFaceButtons; ++face) {
        auto* button = new QPushButton(toQt(face));
        button->setToolTip(tr("A real die"));
        button->setCheckable(true);
        button->setAutoDefault(false);
        button->setFocusPolicy(Qt::NoFocus);
        button->setMinimumWidth(1);
        button->setFixedHeight(fontMetrics().height() + 6);
        buttons_->addButton(button, face);
        row->addWidget(button);
    }
    connect(buttons_, &QButtonGroup::idClicked, this, &DieFaces::chosen);
}

void DieFaces::present(int faces, std::optional<int> given) {
    for (QAbstractButton* button : buttons_->buttons()) {
        button->setVisible(buttons_->id(button) <= faces);
        button->setChecked(given == buttons_->id(button));
    }
    setVisible(faces > 0 && faces <= mostFaceButtons);
}

} // namespace muster
