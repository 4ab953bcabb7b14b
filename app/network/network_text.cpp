#include "app/network/network_text.h"

namespace app::network {

QString NetworkText::of(InvitationFault fault)
{
    switch (fault) {
    case InvitationFault::BadPort:
        return tr("The invitation's port, after the colon, must be from 1 to 65535.");
    case InvitationFault::BadSecret:
        return tr(
            "The invitation's secret, after the slash, is cut short or mistyped. Copy the whole line again.");
    case InvitationFault::NoAddress:
        break;
    }
    return tr("That is no invitation. One has the form ADDRESS:PORT/SECRET.");
}

QString NetworkText::of(Parting why)
{
    switch (why) {
    case Parting::OutOfReach:
        return tr(
            "SPACE_BIRDS_NETWORK keeps the game on this computer, so it can call only 127.0.0.1 or ::1.");
    case Parting::UnknownName:
        return tr(
            "No computer has the name in that invitation. Check its spelling, and that you are online.");
    case Parting::NoAnswerNear:
        return tr("No answer. That address works only inside the host's network: from elsewhere, have them "
                  "press Open the Port and send the new invitation. Their lobby must be open, and their "
                  "firewall must allow the game.");
    case Parting::NoAnswerFar:
        return tr("No answer. Check that this is the host's newest invitation, and that their router and "
                  "firewall let its UDP port through. Or try hosting yourself.");
    case Parting::Full:
        return tr("That game already has a guest.");
    case Parting::Refused:
        return tr("The host said no. If that was a slip, ask them for the invitation.");
    case Parting::Silent:
        return tr("The link to your friend was lost.");
    case Parting::ThisIsOlder:
        return tr("You must update Space Birds: your friend's release is newer.");
    case Parting::OtherIsOlder:
        return tr("Your friend must update Space Birds: their release is older.");
    case Parting::Left:
        break;
    }
    return tr("Your friend has left.");
}

QString NetworkText::of(Match::Break why)
{
    const QString cause = why == Match::Break::FriendLeft ? tr("Your friend has left the game.")
                          : why == Match::Break::LinkLost
                              ? of(Parting::Silent)
                              : tr("The game was stopped because the two computers' checksums differ.");
    return tr("%1 Nobody has lost, and the run is kept among the unfinished ones.").arg(cause);
}

QString NetworkText::of(PortMapping::State state, quint16 port)
{
    switch (state) {
    case PortMapping::State::Open:
        return tr("The port is open. This new invitation works from the internet.");
    case PortMapping::State::NoRouter:
        return tr("No router answered. Turn on UPnP in yours, or have it forward UDP port %1 here, or let "
                  "your friend host.")
            .arg(port);
    case PortMapping::State::Refused:
        return tr("The router refused. Have it forward UDP port %1 here, or let your friend host.").arg(port);
    case PortMapping::State::BehindAnother:
        return tr("Your router has no public address, so nobody can call you from the internet. Let your "
                  "friend host, or share a VPN.");
    case PortMapping::State::Asking:
        break;
    }
    return tr("Asking the router…");
}

} // namespace app::network
