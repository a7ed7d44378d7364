#pragma once

#include <QScrollArea>

namespace muster {

/// Lets a sheet of widgets scroll when it does not fit, and is otherwise not seen.
inline QScrollArea* scrolling(QWidget* sheet) {
    auto* scroll = new QScrollArea;
    scroll->setWidget(sheet);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    sheet->setAutoFillBackground(false);
    scroll->viewport()->setAutoFillBackground(false);
    return scroll;
}

} // namespace muster
