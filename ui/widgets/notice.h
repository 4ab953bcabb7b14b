#pragma once

#include "ui/widgets/panel.h"

#include <QTimer>

namespace ui {

/// A message at the top of the view that goes by itself, and never takes a key or a click.
class Notice : public Panel {
    Q_OBJECT

public:
    explicit Notice(QWidget* view);

    void say(const QString& message);
    /// Logs the message now, and shows it at the next showPostponed().
    void postpone(const QString& message);
    void showPostponed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QString m_message;
    QString m_waiting;
    QTimer m_lifetime;
};

} // namespace ui
