#include "ui/common/plain_text.h"

#include "ui/theme/fonts.h"

#include <QPainter>
#include <QRegularExpression>

namespace muster {
namespace {

class ElidedLabel : public QLabel {
public:
    using QLabel::QLabel;

    QSize minimumSizeHint() const override { return {1, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.drawText(contentsRect(), static_cast<int>(alignment()),
                         fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1));
    }
};

QLabel* asPlain(QLabel* label, const QString& text, bool wraps) {
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(wraps);
    label->setText(text);
    return label;
}

} // namespace

QLabel* plainLabel(const QString& text, QWidget* parent) {
    return asPlain(new QLabel(parent), text, false);
}

QLabel* wrappedLabel(const QString& text, QWidget* parent) {
    return asPlain(new QLabel(parent), text, true);
}

QLabel* hintLabel(const QString& text, QWidget* parent) {
    QLabel* label = wrappedLabel(text, parent);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* elidedLabel(const QString& text, QWidget* parent) {
    return asPlain(new ElidedLabel(parent), text, false);
}

QLabel* headingLabel(const QString& text, double scale, QWidget* parent) {
    QLabel* label = plainLabel(text, parent);
    label->setFont(scale > 1 ? titleFont(scale) : boldFont(scale));
    return label;
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

QString plainToolTip(const QString& text) {
    // A tooltip that could be markup is shown as markup, and a screen reader is given it raw. An unseen word
    // joiner rules that out. Qt then does not wrap it.

    static const QRegularExpression longLine("([^\n]{60,}?) (?=[^\n]{12})");
    return QString(text).replace("<", "<\u2060").replace("&lt;", "&\u2060lt;").replace(longLine, "\\1\n");
}

QVariant plainItemText(int role, const QString& text) {
    if (role == Qt::ToolTipRole && !text.isEmpty()) {
        return plainToolTip(text);
    }
    return role == Qt::DisplayRole ? text : QVariant();
}

} // namespace muster
