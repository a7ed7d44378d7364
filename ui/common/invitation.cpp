#include "ui/common/invitation.h"

#include "ui/common/actions.h"
#include "ui/common/plain_text.h"

#include <QAbstractButton>
#include <QBoxLayout>

namespace muster {

Invitation::Invitation(const QString& heading, const QString& advice, const QList<QAction*>& actions,
                       QWidget* parent)
    : QWidget(parent) {
    QLabel* hint = hintLabel(advice);
    QLabel* title = headingLabel(heading, 1.25);
    title->setAlignment(Qt::AlignCenter);
    hint->setAlignment(Qt::AlignCenter);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QAction* action : actions) {
        buttons->addWidget(buttonFor(action));
    }
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(40, 6, 40, 6);
    layout->addStretch(2);
    layout->addWidget(title);
    layout->addWidget(hint);
    layout->addSpacing(6);
    layout->addLayout(buttons);
    layout->addStretch(3);
    setFocusPolicy(Qt::StrongFocus);
}

} // namespace muster
