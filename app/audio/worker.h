#pragma once

#include <QThread>
#include <memory>
#include <tuple>

namespace app {

/// An object in a thread of its own. The sound libraries can hang for good when their server dies at a
/// bad moment, so nothing here waits for the thread for long.
template <typename Object>
class Worker {
public:
    explicit Worker(const char* name)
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
            std::ignore = m_thread.release(); // It ends with the process.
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
    std::unique_ptr<Object> m_object = std::make_unique<Object>();
};

} // namespace app
