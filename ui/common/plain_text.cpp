#include "ui/common/plain_text.h"

#include "ui/common/colours.h"

#include <QEvent>

namespace muster {
namespace {

class HintLabel : public QLabel {
public:
    using QLabel::QLabel;

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::Polish || event->type() == QEvent::PaletteChange) {
            QPalette quiet;
            quiet.setColor(QPalette::WindowText, quietText(QPalette()));
            setPalette(quiet);
        }
        return QLabel::event(event);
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
    return asPlain(new HintLabel(parent), text, true);
}

QLabel* headingLabel(const QString& text, double scale, QWidget* parent) {
    QLabel* label = plainLabel(text, parent);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QVariant plainItemText(int role, const QString& text) {
    if (role == Qt::ToolTipRole && !text.isEmpty()) {
        return plainToolTip(text);
    }
    return role == Qt::DisplayRole ? text : QVariant();
}

} // namespace muster
