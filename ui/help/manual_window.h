#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace muster {

/// The pages of docs/, which are built into the program, so that they can be read with no network.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

protected:
    void changeEvent(QEvent* event) override;

private:
    void finishPage();

    QListWidget* contents_;
    QTextBrowser* page_;
};

} // namespace muster
