#pragma once

#include <QThread>

#include <memory>
#include <tuple>

namespace app {

/// Set once a worker's thread has been given up on. The program must then end without destroying the
/// application and the libraries' globals, which that thread may yet come back to.
inline bool aWorkerIsStuck = false;

/// An object in a thread of its own. The sound libraries can hang for good when their server dies at a
/// bad moment, so nothing here waits for the thread for long.
template <typename Object>
class Worker {
public:
    Worker(const char* name, std::unique_ptr<Object> object) : m_object(std::move(object))
    {
        m_thread->setObjectName(name);
        m_object->moveToThread(m_thread.get());
    }

    ~Worker()
    {
        constexpr int patienceMilliseconds = 500;
        if (!m_thread->isRunning()) {
            return;
        }
        m_object.release()->deleteLater(); // Its own thread deletes it, on the way out.
        m_thread->requestInterruption();
        m_thread->quit();
        if (!m_thread->wait(patienceMilliseconds)) {
            std::ignore = m_thread.release();
            aWorkerIsStuck = true;
        }
    }

    void start() { m_thread->start(); }
    Object* get() const { return m_object.get(); }

    /// Queues a call of one of the object's functions. Calls made before start() wait for it.
    template <typename Function, typename... Arguments>
    void post(Function function, Arguments... arguments) const
    {
        QMetaObject::invokeMethod(get(), [=, object = get()] { (object->*function)(arguments...); });
    }

private:
    std::unique_ptr<QThread> m_thread = std::make_unique<QThread>();
    std::unique_ptr<Object> m_object;
};

} // namespace app
