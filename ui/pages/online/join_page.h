#pragma once

#include "ui/pages/menu_page.h"

namespace ui {

class JoinPage : public MenuPage {
    Q_OBJECT

public:
    JoinPage(QString invitation, QWidget* view);

    /// The hosts on the local network.
    void list(const QStringList& names);
    /// How the attempt is going, or why it failed.
    void report(Wording status, bool failed);

signals:
    void joinRequested(const QString& invitation);
    void askRequested(int listed);

protected:
    void confirm() override;

private:
    QString m_invitation;
    Wording m_status = [] { return QString(); };
    Label* m_statusLabel = nullptr;
    TextField* m_field = nullptr;
    Box* m_list = nullptr;
};

} // namespace ui
