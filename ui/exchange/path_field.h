#pragma once

#include <QWidget>

class QLineEdit;

namespace muster {

/// A file's path, typed or chosen.
class PathField : public QWidget {
    Q_OBJECT

public:
    enum class Purpose { Open, Save };

    /// `name` is what a screen reader calls it, and the title of its file chooser.
    PathField(Purpose purpose, const QString& name, QWidget* parent = nullptr);

    QString path() const;
    void setPath(const QString& path);
    /// Sets the path, unless the user has given one.
    void suggest(const QString& path);

signals:
    void pathChanged();

private:
    void browse();

    Purpose purpose_;
    QLineEdit* line_;
    QString suggested_;
};

} // namespace muster
