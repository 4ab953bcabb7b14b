#include "app/settings_file.h"

#include <QDir>
#include <QLockFile>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

// Header only: Debian's SimpleIni otherwise leaves its code to a shared library, which Windows lacks.
#define SI_IMPLEMENTATION
#define SI_NO_CONVERSION
#include <SimpleIni.h>

namespace app {
namespace {

using namespace Qt::StringLiterals;

constexpr int lockWaitMilliseconds = 2000;

struct IniLine {
    enum class Kind : std::uint8_t { Comment, Heading, Setting, Broken };

    QByteArray bytes;
    Kind kind = Kind::Comment;
    QString section; ///< As the start of a name: "sound/", or nothing for [General].
    QString name;
    QString value;
};

/// SimpleIni is given a line at a time. Given a whole file, it drops a broken line without a word, and loses
/// the comments at the end of the file and above a repeated heading.
IniLine parseLine(const QByteArray& bytes, const QString& section)
{
    IniLine line{bytes, IniLine::Kind::Comment, section};
    const QByteArray content = bytes.trimmed();
    if (content.isEmpty() || content.startsWith('#') || content.startsWith(';')) {
        return line;
    }
    const bool isHeading = content.startsWith('[');
    CSimpleIniA ini(true);
    // A heading that lacks its bracket must not cost the lines under it.
    ini.LoadData((isHeading ? content + ']' : content).toStdString());
    CSimpleIniA::TNamesDepend names;
    isHeading ? ini.GetAllSections(names) : void(ini.GetAllKeys("", names));
    if (names.empty()) {
        line.kind = IniLine::Kind::Broken;
        return line;
    }
    const QString name = QString::fromUtf8(names.front().pItem).toLower();
    if (isHeading) {
        line.kind = IniLine::Kind::Heading;
        line.section = name == u"general" ? QString() : name + u'/';
    } else {
        line.kind = IniLine::Kind::Setting;
        line.name = section + name;
        line.value = QString::fromUtf8(ini.GetValue("", names.front().pItem));
    }
    return line;
}

struct IniFile {
    QList<IniLine> lines;
    QByteArray lineEnd = "\n";

    void set(const QString& name, const QString& value);
    QByteArray bytes() const;
};

std::optional<IniFile> loadIni(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return file.exists() ? std::nullopt : std::optional(IniFile());
    }
    QByteArray content = file.readAll();
    if (const auto marked = QStringConverter::encodingForData(content)) {
        content = QString(QStringDecoder(*marked)(content)).toUtf8();
    }
    IniFile ini{.lineEnd = content.contains("\r\n") ? "\r\n" : "\n"};
    QByteArrayList lines = content.replace("\r\n", "\n").replace('\r', '\n').split('\n');
    if (lines.back().isEmpty()) {
        lines.pop_back();
    }
    for (const QByteArray& line : std::as_const(lines)) {
        ini.lines << parseLine(line, ini.lines.isEmpty() ? QString() : ini.lines.back().section);
    }
    return ini;
}

/// Whether it holds a player's name, which is free text: `name`, or `name2` and so on.
bool isPlayerName(const IniLine& line)
{
    return line.section.isEmpty() && line.name.startsWith(u"name");
}

/// The comment after a value, with the space before it. 1.0.0 wrote a name with a `#` in it unquoted, so
/// after a name without quotes only `;` starts one.
QByteArray trailingComment(const IniLine& line)
{
    static const QRegularExpression afterText(uR"(^(?|"(?:[^"\\]|\\.)*"(\s*[#;].*)|(?!")[^;]*?(\s*;.*))$)"_s);
    static const QRegularExpression afterWord(uR"((\s*[#;].*)$)"_s);
    return (isPlayerName(line) ? afterText : afterWord).match(line.value).captured(1).toUtf8();
}

/// The line with another value, and with its spelling and comment as they were.
QByteArray withValue(const IniLine& line, const QString& value)
{
    const QByteArray comment = trailingComment(line);
    // Without quotes the name would swallow the comment.
    const bool needsQuotes =
        isPlayerName(line) && comment.trimmed().startsWith('#') && !value.startsWith(u'"');
    return line.bytes.left(line.bytes.indexOf('=') + 1) +
           (needsQuotes ? u'"' + value + u'"' : value).toUtf8() + comment;
}

void IniFile::set(const QString& name, const QString& value)
{
    const QString section = name.left(name.indexOf(u'/') + 1);
    const QByteArray entry = (name.mid(section.size()) + u'=' + value).toUtf8();
    bool found = false;
    qsizetype sectionEnd = 0;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        IniLine& line = lines[index];
        if (line.name == name) {
            line.bytes = withValue(line, value);
            found = true;
        } else if (line.section == section && line.kind != IniLine::Kind::Comment) {
            sectionEnd = index + 1;
        }
    }
    if (found) {
        return;
    }
    if (sectionEnd == 0) {
        if (!lines.isEmpty()) {
            lines << IniLine();
        }
        lines << parseLine(
            '[' + (section.isEmpty() ? QByteArray("General") : section.chopped(1).toUtf8()) + ']', {});
        sectionEnd = lines.size();
    }
    lines.insert(sectionEnd, parseLine(entry, section));
}

QByteArray IniFile::bytes() const
{
    QByteArray all;
    for (const IniLine& line : lines) {
        all += line.bytes + lineEnd;
    }
    return all;
}

} // namespace

std::optional<QList<SettingLine>> readSettingLines(const QString& path)
{
    const auto ini = loadIni(path);
    if (!ini) {
        return std::nullopt;
    }
    QList<SettingLine> found;
    int number = 0;
    for (const IniLine& line : ini->lines) {
        ++number;
        if (line.kind == IniLine::Kind::Setting || line.kind == IniLine::Kind::Broken) {
            const qsizetype commentLength = QString::fromUtf8(trailingComment(line)).size();
            found << SettingLine{number, QString::fromUtf8(line.bytes).trimmed(), line.name,
                                 line.value.chopped(commentLength)};
        }
    }
    return found;
}

bool changeSettingLines(const QString& path, const SettingTexts& changes)
{
    QDir().mkpath(QFileInfo(path).path());
    // Another copy of the game may be saving too.
    QLockFile lock(path + u".lock"_s);
    auto ini = lock.tryLock(lockWaitMilliseconds) ? loadIni(path) : std::nullopt;
    if (!ini) {
        return false;
    }
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        ini->set(change.key(), change.value());
    }
    const QByteArray bytes = ini->bytes();
    QSaveFile file(path);
    // commit() alone misses a full disk if the bytes are still in the buffer.
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
           file.commit();
}

} // namespace app
