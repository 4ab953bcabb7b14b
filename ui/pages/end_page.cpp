#include "ui/pages/end_page.h"

#include "ui/modes/mode_description.h"
#include "ui/pages/records/medal_picture.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

namespace ui {

EndPage::EndPage(const Ending& ending, SoundCue jingle, QWidget* view)
    : Page(view, Confirm::EnterOnly), m_names(ending.names), m_run(ending.run), m_standing(ending.standing),
      m_jingle(jingle), m_online(ending.online)
{
    connect(this, &Page::focusMoved, this, &Page::reword);
}

void EndPage::addScore(Box& box, int height)
{
    box.addHeading([this] { return tr("Final score: %1").arg(numberText(m_run.result.score)); },
                   {height, colour::yellow, true});
    Label& praise = box.addLabel([this] { return isNewBest() ? tr("A new best!") : QString(); },
                                 {18, colour::yellow, true});
    keepWorded([this, &praise] { praise.setVisible(isNewBest()); });
}

void EndPage::addMedals(Box& box, const Ending& ending)
{
    constexpr std::size_t mostShown = 5;
    const auto earned = [mode = ending.run.setup.mode, reached = ending.newlyReached] {
        MedalFaces faces = presentationOf(mode).medals();
        std::erase_if(faces, [&](const MedalFace& face) { return !reached.contains(face.milestone); });
        return faces;
    };
    const MedalFaces faces = earned();
    if (faces.empty()) {
        return;
    }
    Box& row = box.addRow().setGap(4);
    row.addStretch();
    for (const MedalFace& face : std::span(faces).last(std::min(faces.size(), mostShown))) {
        row.add(new MedalPicture(face, {34, 38}, &row));
    }
    row.addLabel(
           [earned] {
               return earned().size() == 1 ? tr("New medal: %1").arg(earned().front().name)
                                           : tr("%1 new medals").arg(earned().size());
           },
           {16, colour::yellow, true})
        .setWordWrap(false);
    row.addStretch();
}

void EndPage::addEnterPrompt(const TextStyle& style)
{
    content().addLabel(
        [this] {
            const auto* chosen = qobject_cast<Button*>(focusWidget());
            const QString key = m_names.name(Control::Confirm);
            return chosen && (m_online || chosen != firstChoice())
                       ? tr("Press %1 for “%2”").arg(key, chosen->text())
                       : tr("Press %1 to return to the menu").arg(key);
        },
        style);
}

bool EndPage::isNewBest() const
{
    const auto known = standing();
    return known && known->newBest();
}

void EndPage::confirm()
{
    if (qobject_cast<Button*>(focusWidget())) {
        Page::confirm();
    } else {
        emit mainMenuRequested();
    }
}

} // namespace ui
