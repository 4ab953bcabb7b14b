#include "app/settings_quoting.h"

#include <QRegularExpression>

namespace app {
namespace {

using namespace Qt::StringLiterals;

// Each of the first is written as a backslash and its match in the second.
constexpr QStringView escapedCharacters = u"\a\b\f\n\r\t\v\"\\";
constexpr QStringView escapeLetters = u"abfnrtv\"\\";

} // namespace

QString quotedSetting(const QString& text)
{
    QString value = text.startsWith(u'@') ? u"@"_s : QString();
    for (const QChar character : text) {
        const qsizetype escape = escapedCharacters.indexOf(character);
        value += escape < 0 ? QString(character) : u"\\"_s + escapeLetters[escape];
    }
    static const QRegularExpression needsQuotes(uR"([;,="]|^\s|\s$)"_s,
                                                QRegularExpression::UseUnicodePropertiesOption);
    return value.contains(needsQuotes) ? u'"' + value + u'"' : value;
}

QString unquotedSetting(QString value)
{
    if (value.size() >= 2 && value.startsWith(u'"') && value.endsWith(u'"')) {
        value = value.mid(1, value.size() - 2);
    }
    static const QRegularExpression escape(uR"(\\(?:([abfnrtv"\\])|x([0-9a-fA-F]{1,4})))"_s);
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(value)) {
        text += value.mid(done, match.capturedStart() - done);
        text += match.hasCaptured(1) ? escapedCharacters[escapeLetters.indexOf(match.captured(1))]
                                     : QChar(match.captured(2).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    text += value.mid(done);
    return text.startsWith(u"@@") ? text.mid(1) : text;
}

} // namespace app
