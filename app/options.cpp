#include "app/options.h"

#include "app/network/network_text.h"
#include "app/settings_format.h"
#include "game/run/mode_description.h"

#include <QCommandLineParser>
#include <QUrl>

namespace app {
namespace {

using namespace Qt::StringLiterals;

std::array<const char*, game::allModes.size()> modeWords()
{
    std::array<const char*, game::allModes.size()> words{};
    std::ranges::transform(game::allModes, words.begin(),
                           [](game::ModeId mode) { return game::describe(mode).word(); });
    return words;
}

template <std::size_t Count>
QString listOf(const std::array<const char*, Count>& words)
{
    return QString::fromLatin1(QByteArrayList(words.begin(), words.end()).join(", "));
}

/// File managers may give a file as a URL.
std::optional<QString> asPath(const std::optional<QString>& file)
{
    if (!file || !file->startsWith(u"file:/"_s, Qt::CaseInsensitive)) {
        return file;
    }
    QUrl url(*file);
    if (url.host() == u"localhost"_s) {
        url.setHost({});
    }
    return url.toLocalFile();
}

class Parser : public QCommandLineParser {
public:
    explicit Parser(const QStringList& arguments)
    {
        setApplicationDescription(CommandLine::tr("Space Birds: an arcade shooter, and rocket football."));
        addPositionalArgument(CommandLine::tr("file"),
                              CommandLine::tr("A replay to watch, as with --replay."),
                              CommandLine::tr("[file]"));
        addOptions({
            {u"mode"_s, CommandLine::tr("Start a mode at once: %1.").arg(listOf(modeWords())),
             CommandLine::tr("mode")},
            {u"demo"_s, CommandLine::tr("Let the computer play a mode, over and over."),
             CommandLine::tr("mode")},
            {u"continue"_s, CommandLine::tr("Open the newest unfinished run, paused.")},
            {u"seed"_s, CommandLine::tr("Play every game with this seed, from 0 to 4294967295."),
             CommandLine::tr("number")},
            {u"host"_s,
             CommandLine::tr("Host a game for a friend, and print the invitation. With --mode it starts when "
                             "they arrive."),
             CommandLine::tr("[address:]port")},
            {u"join"_s, CommandLine::tr("Join a friend's game."), CommandLine::tr("invitation")},
            {u"bird"_s, CommandLine::tr("Fly this bird in Campaign or Daily, from 1 to 3."),
             CommandLine::tr("number")},
            {u"arena"_s, CommandLine::tr("Play League in this arena, from 1 to 4."),
             CommandLine::tr("number")},
            {u"team-size"_s, CommandLine::tr("Play League with 1 or 2 karts a side."),
             CommandLine::tr("number")},
            {u"replay"_s, CommandLine::tr("Watch a replay."), CommandLine::tr("file")},
            {u"verify-replay"_s,
             CommandLine::tr("Check that a replay gives the result that it claims. Needs no display."),
             CommandLine::tr("file")},
            {u"lang"_s, CommandLine::tr("Use this language: es or en."), CommandLine::tr("language")},
            {u"renderer"_s, CommandLine::tr("Draw with auto, opengl or software."),
             CommandLine::tr("renderer")},
            {u"fullscreen"_s, CommandLine::tr("Start in full screen.")},
            {{u"h"_s, u"help"_s}, CommandLine::tr("Show this help.")},
            {{u"v"_s, u"version"_s}, CommandLine::tr("Show the version.")},
        });
        if (!parse(arguments)) {
            refuse(errorText());
        }
    }

    std::optional<QString> text(const QString& name) const
    {
        return isSet(name) ? std::optional(value(name)) : std::nullopt;
    }

    template <typename Enum, std::size_t Count>
    std::optional<Enum> choice(const QString& name, const std::array<const char*, Count>& words)
    {
        const auto chosen = isSet(name) ? enumNamed<Enum>(value(name), words) : std::nullopt;
        if (isSet(name) && !chosen) {
            refuse(CommandLine::tr("--%1 cannot be “%2”. Use one of: %3.")
                       .arg(name, value(name), listOf(words)));
        }
        return chosen;
    }

    std::optional<std::uint32_t> seed()
    {
        if (!isSet(u"seed"_s)) {
            return std::nullopt;
        }
        bool valid = false;
        const std::uint32_t number = value(u"seed"_s).toUInt(&valid);
        if (!valid) {
            refuse(CommandLine::tr("--seed cannot be “%1”. Use a whole number from 0 to 4294967295.")
                       .arg(value(u"seed"_s)));
        }
        return number;
    }

    std::optional<network::Listening> host()
    {
        auto place = network::readListening(value(u"host"_s));
        if (isSet(u"host"_s) && !place) {
            refuse(CommandLine::tr("--host cannot be “%1”. Use a port up to 65535, or ADDRESS:PORT.")
                       .arg(value(u"host"_s)));
        }
        return place;
    }

    std::optional<QString> invitation()
    {
        const auto read = network::readInvitation(value(u"join"_s));
        if (const auto* fault = std::get_if<network::InvitationFault>(&read); fault && isSet(u"join"_s)) {
            refuse(network::NetworkText::of(*fault));
        }
        return text(u"join"_s);
    }

    /// Those that `mode` has, or else those of any mode.
    game::Numbers flags(std::optional<game::ModeId> mode)
    {
        game::Numbers chosen;
        for (const game::ModeId owner : game::allModes) {
            for (const game::Flag& flag : game::describe(owner).flags()) {
                const QString name = QString::fromUtf8(flag.name);
                if (!isSet(name)) {
                    continue;
                }
                const int number = value(name).toInt();
                if (number < 1 || number > flag.count) {
                    refuse(CommandLine::tr("--%1 cannot be “%2”. Use a whole number from 1 to %3.")
                               .arg(name, value(name), QString::number(flag.count)));
                } else if (mode && std::ranges::count(game::describe(*mode).flags(), flag.name,
                                                      &game::Flag::name) == 0) {
                    refuse(CommandLine::tr("--%1 is no choice in %2.")
                               .arg(name, QString::fromUtf8(game::describe(*mode).word())));
                }
                chosen.emplace(flag.name, number);
            }
        }
        return chosen;
    }

    void refuse(const QString& why) { m_fault = m_fault.value_or(why); }
    const std::optional<QString>& fault() const { return m_fault; }

private:
    std::optional<QString> m_fault;
};

} // namespace

std::optional<ui::Language> CommandLine::language(const QStringList& arguments)
{
    return Parser(arguments).choice<ui::Language>(u"lang"_s, languageWords);
}

std::variant<Options, Reply> CommandLine::parse(const QStringList& arguments)
{
    Parser parser(arguments);
    const QStringList files = parser.positionalArguments();
    const auto demo = parser.choice<game::ModeId>(u"demo"_s, modeWords());
    const auto mode = demo ? demo : parser.choice<game::ModeId>(u"mode"_s, modeWords());
    const Options options{.language = parser.choice<ui::Language>(u"lang"_s, languageWords),
                          .renderer = parser.choice<ui::Renderer>(u"renderer"_s, rendererWords),
                          .mode = mode,
                          .demo = demo.has_value(),
                          .continueNewest = parser.isSet(u"continue"_s),
                          .seed = parser.seed(),
                          .flags = parser.flags(mode),
                          .fullScreen = parser.isSet(u"fullscreen"_s),
                          .replay = asPath(files.isEmpty() ? parser.text(u"replay"_s) : files.front()),
                          .replayToVerify = asPath(parser.text(u"verify-replay"_s)),
                          .host = parser.host(),
                          .invitation = parser.invitation(),
                          .reach = qgetenv("SPACE_BIRDS_NETWORK") == "loopback" ? network::Reach::Loopback
                                                                                : network::Reach::Anywhere};

    qsizetype tasks = files.size() + (options.continueNewest ? 1 : 0);
    for (const QString& task : {u"mode"_s, u"demo"_s, u"join"_s, u"replay"_s, u"verify-replay"_s}) {
        tasks += parser.values(task).size();
    }
    if (tasks > 1) {
        parser.refuse(
            tr("Give only one of --mode, --demo, --continue, --join, --replay, --verify-replay and a file."));
    }

    if (options.host && tasks > parser.values(u"mode"_s).size()) {
        parser.refuse(tr("--host goes alone or with --mode."));
    } else if (options.host && options.mode && !game::playsOnline(*options.mode)) {
        parser.refuse(tr("The mode %1 is not played over a network.").arg(parser.value(u"mode"_s)));
    }

    if (parser.fault()) {
        return Reply{tr("%1 See --help.").arg(parser.fault()->simplified()), true};
    }
    if (parser.isSet(u"help"_s)) {
        return Reply{parser.helpText().trimmed()};
    }
    if (parser.isSet(u"version"_s)) {
        return Reply{u"space-birds "_s + QCoreApplication::applicationVersion()};
    }
    return options;
}

} // namespace app
