#include "core/parsing/numbers.h"

#include <QRegularExpression>

#include <cmath>
#include <limits>

namespace muster {
namespace {

constexpr int mostWholeDigits = 12;

struct Decimal {
    bool negative = false;
    QString whole;
    QString places;
};

QString withPlainSigns(const QString& text) {
    static const QRegularExpression dashes(R"([\x{2010}-\x{2015}\x{2212}])");
    QString plain = text.simplified().replace(dashes, "-");
    for (QChar& letter : plain) {
        // An East Asian keyboard types digits and signs in full width.
        if (letter.unicode() >= 0xFF01 && letter.unicode() <= 0xFF5E) {
            letter = QChar(letter.unicode() - 0xFF01 + '!');
        }
    }
    return plain;
}

/// 1.25E+01, as a spreadsheet writes a number in its scientific format.
std::optional<Decimal> splitScientific(const QString& text) {
    static const QRegularExpression scientific("^([+-]?)([0-9])(?:[.,]([0-9]+))?[eE]([+-][0-9]{1,2})$");
    const auto match = scientific.match(text);
    const int point = match.captured(4).toInt() + 1;
    if (!match.hasMatch() || point > mostWholeDigits) {
        return std::nullopt;
    }
    const int whole = std::max(point, 0);
    const QString digits =
        (QString(whole - point, '0') + match.captured(2) + match.captured(3)).leftJustified(whole, '0');
    return Decimal{match.captured(1) == "-", digits.first(whole), digits.sliced(whole)};
}

/// `threeDigitsGroup`: whether a lone mark before exactly three digits groups thousands. Empty to refuse it.
Outcome<Decimal> splitDecimal(const QString& typed, DecimalMark mark, std::optional<bool> threeDigitsGroup) {
    static const QRegularExpression signedForm(R"(^(?:([+-]?) ?([^()+-]+)|\(([^()+-]+)\))$)");
    static const QRegularExpression grouped(
        R"(^(?:[0-9]*|[1-9][0-9]{0,2}([., '\x{2019}])[0-9]{3}(?:\1[0-9]{3})*)$)");
    static const QRegularExpression digits("^[0-9]*$");
    static const QRegularExpression marks("[.,]");
    static const QRegularExpression notDigits("[^0-9]");
    const auto notANumber = [&] {
        return fail(formatted(Text::tr("“%1” is not a number."), typed.simplified().left(60)));
    };

    const QString plain = withPlainSigns(typed);
    const auto match = signedForm.match(plain);
    if (!match.hasMatch()) {
        const auto scientific = splitScientific(plain);
        return scientific ? Outcome<Decimal>(*scientific) : notANumber();
    }
    const QString body = (match.captured(2) + match.captured(3)).trimmed();
    Decimal decimal{.negative = match.captured(1) == "-" || match.hasCaptured(3), .whole = body};
    if (const qsizetype last = body.lastIndexOf(marks); last >= 0) {
        bool groups = body.count(body[last]) > 1;
        if (!groups && grouped.match(body).hasMatch()) {
            if (mark == DecimalMark::Unknown && !threeDigitsGroup) {
                return fail(formatted(Text::tr("“%1” can be read two ways. Write it as %2 or as %3."), body,
                                      QString(body).remove(marks), QString(body).replace(marks, ".")));
            }
            groups = mark == DecimalMark::Unknown ? *threeDigitsGroup
                                                  : (mark == DecimalMark::Point) != (body[last] == '.');
        }
        if (!groups) {
            decimal.whole = body.first(last);
            decimal.places = body.sliced(last + 1);
        }
    }
    if (!grouped.match(decimal.whole).hasMatch() || !digits.match(decimal.places).hasMatch() ||
        (decimal.whole + decimal.places).isEmpty()) {
        return notANumber();
    }
    decimal.whole.remove(notDigits);
    if (decimal.whole.size() > mostWholeDigits) {
        return fail(formatted(Text::tr("“%1” is too large."), body.left(60)));
    }
    return decimal;
}

bool isAllZeros(QStringView digits) {
    return digits.count('0') == digits.size();
}

} // namespace

Outcome<ParsedPoints> parsePoints(const QString& text, DecimalMark mark) {
    MUSTER_LET(decimal, splitDecimal(text, mark, text.contains(',') ? std::nullopt : std::optional(false)));
    const QString places = decimal.places.leftJustified(3, '0');
    const std::int64_t size =
        decimal.whole.toLongLong() * 100 + places.first(2).toInt() + (places[2] >= '5' ? 1 : 0);
    ParsedPoints parsed{Points::fromHundredths(decimal.negative ? -size : size)};
    if (!isAllZeros(places.sliced(2))) {
        parsed.warning = formatted(Text::tr("%1 was rounded to %2: scores have two decimal places."),
                                   text.simplified().left(60), plainPoints(parsed.points));
    }
    return parsed;
}

Outcome<OwnNumber> parseOwnNumber(const QString& text, DecimalMark mark, QStringList& warnings) {
    MUSTER_LET(decimal, splitDecimal(text, mark, !text.contains('.')));
    const QString places = decimal.places.leftJustified(5, '0');
    const std::int64_t size =
        decimal.whole.toLongLong() * OwnNumber::scale + places.first(4).toInt() + (places[4] >= '5' ? 1 : 0);
    if (size > OwnNumber::whole(OwnNumber::mostWhole).scaled) {
        return fail(formatted(Text::tr("“%1” is too large."), text.simplified().left(60)));
    }
    const OwnNumber number{decimal.negative ? -size : size};
    if (!isAllZeros(places.sliced(4))) {
        warnings << formatted(Text::tr("%1 was rounded to %2: a number column keeps four decimal places."),
                              text.simplified().left(60), formatOwnNumber(number));
    }
    return number;
}

Outcome<std::int64_t> parseCount(const QString& text, DecimalMark mark) {
    MUSTER_LET(decimal, splitDecimal(text, mark, true));
    if (!isAllZeros(decimal.places)) {
        return fail(formatted(Text::tr("“%1” is not a whole number."), text.simplified().left(60)));
    }
    return decimal.whole.toLongLong() * (decimal.negative ? -1 : 1);
}

Outcome<int> parseInt(const QString& text) {
    MUSTER_LET(count, parseCount(text));
    if (std::abs(count) > std::numeric_limits<int>::max()) {
        return fail(formatted(Text::tr("“%1” is too large."), text.simplified()));
    }
    return static_cast<int>(count);
}

bool meansNothing(const QString& text) {
    return std::ranges::all_of(text, [](QChar letter) {
        return letter.isSpace() || letter == u'−' || letter.category() == QChar::Punctuation_Dash;
    });
}

Outcome<bool> parseYesNo(const QString& text) {
    static const QStringList yes{"yes", "y", "true", "1", "x", "✓", "✔"};
    static const QStringList no{"no", "n", "false", "0"};
    const QString word = text.trimmed().toLower();
    if (yes.contains(word) || no.contains(word)) {
        return yes.contains(word);
    }
    return fail(formatted(Text::tr("“%1” is neither yes nor no."), text.simplified().left(60)));
}

} // namespace muster
