#pragma once

#include "tests/app/visit.h"
#include "ui/pages/page.h"

namespace visit {

enum class Hand : std::uint8_t { Pad, Keyboard, Touch, Mouse };

/// Finds the game's pages by pressing every button of every page that it has found.
class Explorer {
public:
    /// Is shown each page once, and each tab of it.
    using Inspect = std::function<void(const QString& name, ui::Page& page)>;

    Explorer(Visit& visit, Hand hand, Inspect inspect);

    /// Explores all that can be reached from the title.
    void explore();
    /// Inspects the page to which `lead` goes from the title, and no more.
    void lookAt(const std::function<void()>& lead);
    const QStringList& found() const { return m_found; }

    /// Presses a key as the pad or the keyboard would.
    void tap(Qt::Key key);

private:
    /// A tab to turn to, and a button to press there, by its place among all the buttons of the page.
    struct Step {
        int tab;
        int button;
    };
    using Route = QList<Step>;

    ui::Page& front() const;
    QString nameOfFront() const;
    bool noteIfNew();
    void follow(const Route& route);
    void turnTo(int tab);
    bool take(Step step);
    void press(QAbstractButton& button);

    Visit& m_visit;
    Hand m_hand;
    Inspect m_inspect;
    QStringList m_found;
};

} // namespace visit
