#include "core/parsing/sums.h"

#include <QRegularExpression>

#include <cmath>

namespace muster {
namespace {

/// This also bounds how deep the brackets go.
constexpr qsizetype longestSum = 200;

/// A double holds any sum that a cell may take to far more than the six places that are kept.
class SumReader {
public:
    explicit SumReader(QStringView text) : rest_(text) {}

    std::optional<double> whole() {
        const auto value = terms();
        return rest_.trimmed().isEmpty() ? value : std::nullopt;
    }

private:
    bool take(QStringView signs) {
        rest_ = rest_.trimmed();
        const bool found = !rest_.isEmpty() && signs.contains(rest_.front());
        rest_ = rest_.sliced(found ? 1 : 0);
        return found;
    }

    std::optional<double> terms() {
        auto sum = factors();
        while (sum) {
            const bool adding = take(u"+");
            if (!adding && !take(u"-−–")) {
                break;
            }
            const auto next = factors();
            sum = next ? std::optional(adding ? *sum + *next : *sum - *next) : std::nullopt;
        }
        return sum;
    }

    std::optional<double> factors() {
        auto product = figure();
        while (product) {
            const bool multiplying = take(u"*×x");
            if (!multiplying && !take(u"/÷")) {
                break;
            }
            const auto next = figure();
            product = next && (multiplying || *next != 0)
                          ? std::optional(multiplying ? *product * *next : *product / *next)
                          : std::nullopt;
        }
        return product;
    }

    std::optional<double> figure() {
        if (take(u"-−–")) {
            const auto value = figure();
            return value ? std::optional(-*value) : std::nullopt;
        }
        if (take(u"+")) {
            return figure();
        }
        if (take(u"(")) {
            const auto value = terms();
            return take(u")") ? value : std::nullopt;
        }
        // 1,200 could be read two ways, and so is not read.
        static const QRegularExpression number(R"(^[0-9]*(?:\.[0-9]+|,[0-9]{1,2})?)");
        QString digits = number.match(rest_.toString()).captured();
        rest_ = rest_.sliced(digits.size());
        return digits.isEmpty() ? std::nullopt : std::optional(digits.replace(',', '.').toDouble());
    }

    QStringView rest_;
};

} // namespace

bool isSum(const QString& text) {
    return text.trimmed().startsWith('=');
}

Outcome<QString> workedOut(const QString& text) {
    if (!isSum(text)) {
        return text;
    }
    const QString sum = text.trimmed().sliced(1);
    const auto value = sum.size() <= longestSum ? SumReader(sum).whole() : std::nullopt;
    if (!value || !std::isfinite(*value)) {
        return fail(
            formatted(Text::tr("“%1” cannot be worked out. A sum is written like =2+1.5 or =(40-5)/2."),
                      text.simplified().left(60)));
    }
    static const QRegularExpression spareZeros(R"(\.?0+$)");
    const QString figure = QString::number(*value, 'f', 6).remove(spareZeros);
    return figure == "-0" ? QString("0") : figure;
}

Outcome<std::optional<Points>> pointsInCell(const QString& text, QStringList& warnings) {
    if (meansNothing(text)) {
        return std::nullopt;
    }
    MUSTER_LET(figure, workedOut(text));
    MUSTER_LET(parsed, parsePoints(figure));
    if (!parsed.warning.isEmpty()) {
        warnings << parsed.warning;
    }
    return parsed.points;
}

Outcome<std::optional<Men>> menInCell(const QString& text) {
    if (meansNothing(text)) {
        return std::nullopt;
    }
    MUSTER_LET(figure, workedOut(text));
    MUSTER_LET(men, parseCount(figure, isSum(text) ? DecimalMark::Point : DecimalMark::Unknown));
    return men;
}

} // namespace muster
