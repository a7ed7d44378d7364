#pragma once

#include <QWidget>

#include <optional>

class QButtonGroup;

namespace muster {

/// A button for each face, so that a real die is one click. They never take the keyboard.
class DieFaces : public QWidget {
    Q_OBJECT

public:
    explicit DieFaces(QWidget* parent = nullptr);

    /// It hides itself if there are no faces, or too many for a row.
    void present(int faces, std::optional<int> given);

signals:
    void chosen(int face);

private:
    QButtonGroup* buttons_;
};

} // namespace muster
