#pragma once

#include "core/parsing/numbers.h"
#include "ui/common/choice_field.h"

#include <QLineEdit>

// Small inputs that several dialogs use.
namespace muster {

/// A right-aligned field wide enough for so many digits.
inline QLineEdit* figureField(const QString& accessibleName, int digits, const QString& text = {}) {
    auto* field = new QLineEdit(text);
    field->setAccessibleName(accessibleName);
    field->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    field->setFixedWidth(field->fontMetrics().horizontalAdvance(QString(digits + 2, '0')) + 8);
    return field;
}

/// What `parse` makes of the text, or nothing if the text is blank.
template <class Parse, class Value = typename std::invoke_result_t<Parse, QString>::value_type>
Outcome<std::optional<Value>> unlessBlank(const QString& text, Parse parse) {
    if (meansNothing(text)) {
        return std::nullopt;
    }
    return parse(text).map([](Value value) { return std::optional(std::move(value)); });
}

inline Outcome<std::optional<Men>> optionalMen(const QString& text) {
    return unlessBlank(text, [](const QString& typed) { return parseCount(typed); });
}

inline Outcome<std::optional<Efficiency>> optionalEfficiency(const QString& text) {
    return unlessBlank(text, [](const QString& typed) {
        return parseInt(typed).map([](int value) { return Efficiency{value}; });
    });
}

/// Any warning of rounding is added to `warnings`.
inline Outcome<std::optional<Points>> optionalPoints(const QString& text, QStringList& warnings) {
    return unlessBlank(text, [&](const QString& typed) {
        return parsePoints(typed).map([&](const ParsedPoints& parsed) {
            if (!parsed.warning.isEmpty()) {
                warnings << parsed.warning;
            }
            return parsed.points;
        });
    });
}

/// One line of text, as it is stored.
inline std::string tidied(const QString& text) {
    return text.simplified().toStdString();
}

/// A list whose width does not follow its longest name.
inline ChoiceField* namesList(const QString& accessibleName, int characters) {
    auto* list = new ChoiceField;
    list->setAccessibleName(accessibleName);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMinimumContentsLength(characters);
    list->setMaxVisibleItems(20);
    return list;
}

/// A list that chooses what a screen shows. The mouse leaves the keyboard with the screen, or else the next
/// arrow, letter or turn of the wheel would show something else, perhaps another side's secrets.
inline ChoiceField* viewList(const QString& accessibleName, int characters) {
    ChoiceField* list = namesList(accessibleName, characters);
    list->setFocusPolicy(Qt::TabFocus);
    return list;
}

/// Follows a figure and its heading, to keep them clear of the words in the next column.
inline const QString figureMargin = QStringLiteral("\u2002");
inline constexpr Qt::Alignment figureAlignment = Qt::AlignRight | Qt::AlignVCenter;
inline constexpr Qt::Alignment wordsAlignment = Qt::AlignLeft | Qt::AlignVCenter;

} // namespace muster
