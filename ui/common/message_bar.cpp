#include "ui/common/message_bar.h"

#include "ui/common/plain_text.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QPainter>
#include <QStyle>

namespace muster {

MessageBar::MessageBar(QWidget* parent) : QFrame(parent), icon_(new QLabel), label_(wrappedLabel()) {
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 6);
    layout->addWidget(icon_, 0, Qt::AlignTop);
    layout->addWidget(label_, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

QString MessageBar::text() const {
    return label_->text();
}

void MessageBar::present(const QString& text, Tint tint) {
    if (text == label_->text() && (tint == tint_ || text.isEmpty())) {
        return;
    }
    tint_ = tint;
    const auto symbol =
        tint == Tint::Problem ? QStyle::SP_MessageBoxWarning : QStyle::SP_MessageBoxInformation;
    icon_->setPixmap(style()->standardIcon(symbol).pixmap(fontMetrics().height()));
    label_->setText(text);
    setAccessibleName(text);
    setVisible(!text.isEmpty());
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void MessageBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tinted(palette(), tint_));
    painter.drawRoundedRect(rect(), 4, 4);
}

} // namespace muster
