#pragma once

#include "core/store/document.h"

#include <QWidget>

class QPushButton;

namespace muster {

class MessageBar;

/// Sees that nothing the window shows is lost, whatever befalls its file, and says what has. It is hidden
/// while all is well.
class FileGuard : public QWidget {
    Q_OBJECT

public:
    explicit FileGuard(Document& document, QWidget* parent = nullptr);

    /// Whether the campaign may be closed. If its file no longer holds it, this asks the GM.
    bool mayLeave();
    /// After it has been given another parent, which hides a widget.
    void showIfTroubled() { setVisible(trouble_ != Trouble::None); }

signals:
    /// The campaign has been written to a new file, to be opened in place of the one that failed.
    void moved(const QString& newPath);

private:
    enum class Trouble { None, Passing, Unusable, News };

    void present(Trouble trouble, const QString& text);
    void noteLook(const QString& problem);
    void noteReplacement(const Campaign& lost);
    void noteFailure(const Failure& why);
    void moveToNewFile();

    Document& document_;
    MessageBar* bar_;
    QPushButton* carryOn_;
    QPushButton* dismiss_;
    Trouble trouble_ = Trouble::None;
    /// What was last put by because the file failed, and a sentence on how that went.
    std::optional<Campaign> putBy_;
    QString putByNews_;
    bool moved_ = false;
};

} // namespace muster
