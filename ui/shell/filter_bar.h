#pragma once

#include "ui/common/workspace.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace muster {

/// Chooses the reader, and the text to find, for every screen.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    explicit FilterBar(Workspace& workspace, QWidget* parent = nullptr);

    void startFinding();
    QSize sizeHint() const override;

signals:
    void readerChosen(muster::Audience reader);
    /// The GM has done typing, and the keyboard should go back to the screen.
    void finished(bool goToFirstMatch);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listReaders();

    Workspace& workspace_;
    std::vector<Audience> readers_;
    QComboBox* reader_;
    QLineEdit* find_;
};

} // namespace muster
