#pragma once

#include <QObject>

namespace app {

/// The Qt::Key at a position in the player's Latin layout, or in the US one if they have none.
int latinSymbolAt(quint32 position);

/// Once installed on the application, gives every key event an XKB position and a Latin symbol, so that
/// bindings and shortcuts work under Russian, Greek and other layouts. The text that a key types is left
/// alone.
class LatinKeys : public QObject {
    Q_OBJECT

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool m_resending = false;
};

} // namespace app
