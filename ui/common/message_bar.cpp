#include "ui/common/message_bar.h"

#include "ui/common/announce.h"
#include "ui/common/plain_text.h"
#include "ui/theme/icons.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace muster {

MessageBar::MessageBar(QWidget* parent) : QFrame(parent), label_(wrappedLabel()), button_(new QPushButton) {
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(sizes::icon + 18, 4, 10, 4);
    layout->addWidget(label_, 1);
    layout->addWidget(button_);
    button_->hide();
    button_->setFocusPolicy(Qt::TabFocus);
    connect(button_, &QPushButton::clicked, this, [this] {
        button_->hide();
        std::exchange(offered_, {})();
    });
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

QString MessageBar::text() const {
    return label_->text();
}

void MessageBar::offer(const QString& label, std::function<void()> run) {
    offered_ = std::move(run);
    button_->setText(label);
    button_->show();
}

void MessageBar::present(const QString& text, Tint tint) {
    button_->hide();
    if (text == label_->text() && (tint == tint_ || text.isEmpty())) {
        return;
    }
    tint_ = tint;
    label_->setText(text);
    setAccessibleName(text);
    setVisible(!text.isEmpty());
    update();
    announce(this, text);
}

void MessageBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().tint(tint_));
    painter.drawRoundedRect(rect(), sizes::controlRadius, sizes::controlRadius);
    paintIcon(painter,
              QRect(10,
                    button_->isVisible() ? (height() - sizes::icon) / 2
                                         : label_->y() + (fontMetrics().height() - sizes::icon) / 2,
                    sizes::icon, sizes::icon),
              isProblem() ? Icon::Warning : Icon::Notice, theme().ink(tint_));
}

} // namespace muster
