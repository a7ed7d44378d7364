#pragma once

#include <QWidget>

class QListWidget;

namespace muster {

/// The first screen: new, open, the recent files and the samples.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage(QAction* create, QAction* open, QAction* fromFile, QWidget* parent = nullptr);

signals:
    void fileChosen(const QString& path);
    void sampleChosen(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* first_ = nullptr;
    QListWidget* recent_;
    QWidget* noRecent_;
};

} // namespace muster
