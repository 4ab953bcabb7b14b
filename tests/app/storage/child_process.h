#pragma once

#include <QList>

#include <array>
#include <csignal>
#include <functional>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

namespace samples {

/// Another process, which does `work` and may tell this one numbers. Start it while no store is alive.
class Child {
public:
    explicit Child(const std::function<void(const Child&)>& work)
    {
        if (pipe(m_pipe.data()) != 0 || (m_id = fork()) < 0) {
            qFatal("Cannot start a child process");
        }
        if (m_id == 0) {
            work(*this);
            _exit(0);
        }
        close(m_pipe[1]);
    }

    void tell(int number) const
    {
        if (write(m_pipe[1], &number, sizeof number) < 0) {
            _exit(1);
        }
    }

    /// Waits until the child has told something, or has ended.
    void waitForNews() const
    {
        pollfd news{m_pipe[0], POLLIN};
        poll(&news, 1, -1);
    }

    /// Waits for the child's end, and gives all that it told.
    QList<int> wait() const
    {
        QList<int> told;
        for (int number = 0; read(m_pipe[0], &number, sizeof number) > 0;) {
            told << number;
        }
        close(m_pipe[0]);
        waitpid(m_id, nullptr, 0);
        return told;
    }

    void kill() const { ::kill(m_id, SIGKILL); }

private:
    std::array<int, 2> m_pipe{};
    pid_t m_id = 0;
};

} // namespace samples
