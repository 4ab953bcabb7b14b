#pragma once

#include "ui/widgets/field_panel.h"

#include <QTimer>

namespace ui {

/// A message at the top of the field that goes by itself, and never takes a key or a click.
class Notice : public FieldPanel {
    Q_OBJECT

public:
    explicit Notice(QWidget* view);

    void say(const QString& message);
    /// Logs the message now, and shows it at the next catchUp().
    void putOff(const QString& message);
    void catchUp();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLabel* m_label = nullptr;
    QString m_message;
    QString m_waiting;
    QTimer m_lifetime;
};

} // namespace ui
