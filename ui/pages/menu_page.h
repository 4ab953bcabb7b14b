#pragma once

#include "ui/pages/page.h"

namespace ui {

/// The usual page: a heading, a body, a line that explains whatever has the focus, and a row of buttons that
/// begins with Back. Back raises cancelled(), as ESC does.
class MenuPage : public Page {
    Q_OBJECT

public:
    MenuPage(Wording heading, QWidget* view);

    /// What is added goes to the right of the heading.
    Box& header() { return *m_header; }
    Box& body() { return *m_body; }
    /// A column left of the body, for a picture. It is shown only in a wide window.
    Box& aside();
    /// What is added goes to the right.
    Box& footer() { return *m_footer; }

protected:
    /// Gives the explanation's room to the body, on a page that has nothing to explain.
    void dropExplanation();

    void fitToView() override;

private:
    Box* m_header;
    Box* m_aside;
    Box* m_body;
    Label* m_explanation;
    Box* m_footer;
    bool m_hasAside = false;
};

} // namespace ui
