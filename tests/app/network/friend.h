#pragma once

#include "app/network/connection.h"

/// The other computer, which has no window. Its players stand still.
struct Friend : app::network::Connection {
    explicit Friend(app::network::Role role, app::network::Reach reach = app::network::Reach::Loopback)
        : Connection(role, reach, {name}, [](const game::Setup& setup) { return setup; })
    {
        using namespace app::network;
        QObject::connect(&link(), &Link::parted, &clock, [this](Parting why) { parting = why; });
        QObject::connect(&party(), &Party::started, &clock, [this] { match = party().takeMatch(); });
        clock.callOnTimeout([this] {
            if (game::Events events; match) {
                match->step({}, events);
            }
        });
        clock.start(1000 / game::ticksPerSecond);
    }

    const game::Replay& replay() const { return match->rollback().session().replay(); }

    static inline const QString name = QStringLiteral("<b>Ñu</b>");
    std::unique_ptr<app::network::Match> match;
    std::optional<app::network::Parting> parting;
    QTimer clock;
};
