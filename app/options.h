#pragma once

#include "app/network/invitation.h"
#include "app/network/reach.h"
#include "game/run/setup.h"
#include "ui/preferences.h"

#include <QCoreApplication>

#include <variant>

namespace app {

/// What the command line asks for. What it leaves unsaid comes from the settings.
struct Options {
    std::optional<ui::Language> language;
    std::optional<ui::Renderer> renderer;
    std::optional<game::ModeId> mode;
    bool demo = false;
    bool continueNewest = false;
    std::optional<std::uint32_t> seed;
    game::Numbers flags; ///< Such as "arena", each from 1.
    bool fullScreen = false;
    std::optional<QString> replay;
    std::optional<QString> replayToVerify;
    std::optional<network::Listening> host;
    std::optional<QString> invitation;
    network::Reach reach = network::Reach::Loopback;
};

/// What to print instead of opening a window: help, the version, or what was wrong.
struct Reply {
    QString text;
    bool failed = false;
};

class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(app::CommandLine)

public:
    /// The language that the arguments ask for, even if something else in them is wrong.
    static std::optional<ui::Language> language(const QStringList& arguments);
    static std::variant<Options, Reply> parse(const QStringList& arguments);
};

} // namespace app
