#pragma once

#include "core/campaign/roster/roster.h"
#include "core/exchange/game_scale.h"
#include "core/views/audience.h"

#include <QComboBox>
#include <QLineEdit>

// Inputs that the dialogs of this folder share.
namespace muster {

/// A field with its label before it, to be shown or hidden as one: it becomes the field's parent.
QWidget* labelled(const QString& label, QWidget* field, const QString& objectName);

/// For a list that scrolls, which must not change whichever choice passes under the pointer.
class SteadyComboBox : public QComboBox {
public:
    SteadyComboBox() { setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override;
};

/// A text file's encoding.
class EncodingField : public SteadyComboBox {
public:
    EncodingField();

    /// Empty if it is left to the file.
    QString encoding() const { return currentData().toString(); }
    void setEncoding(const QString& name);
};

/// Everything, or one side.
class SideChoice : public QComboBox {
public:
    SideChoice(const Roster& roster, const QString& everything);

    /// Fails if the side is no longer the one that was offered.
    Outcome<Audience> audience(const Roster& roster) const;

private:
    Roster offered_;
};

/// Another game's range of figures, or nothing.
class ScaleField : public QLineEdit {
public:
    enum class Of { Quality, Ratings, Styles };

    explicit ScaleField(Of what);
};

} // namespace muster
