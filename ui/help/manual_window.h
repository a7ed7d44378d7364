#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace muster {

/// The pages of docs/, which are built into the program, so that they can be read with no network.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// Such as "manual/scores.md", or "manual/scores.md#pasting-scores" for one of its headings.
    void turnTo(const QString& page);

protected:
    void changeEvent(QEvent* event) override;

private:
    void listPlaces();
    void finishPage(const QUrl& address);
    void scrollToHeading(const QString& anchor);
    void markWordsSought();

    QLineEdit* find_;
    QListWidget* contents_;
    QTextBrowser* page_;
};

} // namespace muster
