#pragma once

#include "app/network/invitation.h"
#include "app/network/link.h"
#include "app/network/match.h"
#include "app/network/port_mapping.h"

#include <QCoreApplication>

namespace app::network {

/// What went wrong and what to try, in words.
class NetworkText {
    Q_DECLARE_TR_FUNCTIONS(app::network::NetworkText)

public:
    static QString of(InvitationFault fault);
    static QString of(Parting why);
    static QString of(Match::Break why);
    static QString of(PortMapping::State state, quint16 port);
};

} // namespace app::network
