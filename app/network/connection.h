#pragma once

#include "app/network/guest_link.h"
#include "app/network/host_link.h"
#include "app/network/party.h"
#include "app/network/port_mapping.h"

namespace app::network {

/// Owns the link, the party and the router's port, from the player's choice to host or join until they leave.
class Connection {
public:
    Connection(Role role, Reach reach, Member own, Party::Seeder seeded)
        : m_link(role == Role::Host ? std::unique_ptr<Link>(new HostLink(reach))
                                    : std::make_unique<GuestLink>(reach)),
          m_party(*m_link, role, std::move(own), std::move(seeded))
    {
    }

    Link& link() { return *m_link; }
    /// One of these two is null.
    HostLink* host() { return qobject_cast<HostLink*>(m_link.get()); }
    GuestLink* guest() { return qobject_cast<GuestLink*>(m_link.get()); }
    Party& party() { return m_party; }

    /// Null until openPort().
    const PortMapping* mapping() const { return m_mapping.get(); }
    const PortMapping& openPort()
    {
        m_mapping.reset();
        m_mapping = std::make_unique<PortMapping>(host()->isPublic() ? Reach::Anywhere : Reach::Loopback,
                                                  host()->invitation().port);
        return *m_mapping;
    }

private:
    std::unique_ptr<Link> m_link;
    Party m_party;
    std::unique_ptr<PortMapping> m_mapping;
};

} // namespace app::network
