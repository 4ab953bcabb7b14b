#include "ui/pages/title_page.h"

#include "ui/modes/mode_description.h"
#include "ui/pages/mode_card.h"
#include "ui/run_text.h"
#include "ui/widgets/illustration.h"

#include <QMouseEvent>

namespace ui {
namespace {

constexpr qreal gap = 10;

/// The area of one of `count` equal items in a centred row.
QRectF inRow(int index, int count, qreal top, QSizeF size)
{
    const qreal left = (wholeField.width() - count * (size.width() + gap) + gap) / 2;
    return {{left + index * (size.width() + gap), top}, size};
}

} // namespace

TitlePage::TitlePage(game::ModeId selected, const ControlNames& names, Wording record, QWidget* view)
    : Page(view, Confirm::EnterOrSpace)
{
    place(new Illustration("logo"_art, this), {140, 15, 360, 140});
    addCards(selected);
    addLabel({10, 302, 620, 22}, {14, colour::cyan, true}, std::move(record));
    addLabel({10, 326, 620, 28}, {20, colour::yellow, true}, [&names] {
        if (names.latest.kind == Device::Kind::Touch) {
            return tr("Touch a game to start");
        }
        return names.latest.isPad() ? tr("Press %1 to start").arg(names.name(Control::Confirm))
                                    : tr("Press SPACE or ENTER to start");
    });
    addLabel({4, 354, 632, 38}, {}, [this, &names] {
        return tr("Controls: %1").arg(presentationOf(this->selected()).controlsText(names, 0));
    });
    addLabel({10, 390, 620, 22}, {},
             [&names] { return tr("%1 to see the score during the game").arg(names.name(Control::Score)); });

    addLabel({10, 408, 620, 20}, {14, colour::cyan}, [this] {
        return m_newestUnfinished ? tr("Continue opens: %1").arg(unfinishedText(*m_newestUnfinished))
                                  : QString();
    });
    addEntry([] { return tr("Continue"); }, &TitlePage::continueRequested);
    addEntry([] { return tr("Unfinished"); }, &TitlePage::unfinishedRequested);
    addEntry([] { return tr("High Scores"); }, &TitlePage::highScoresRequested);
    addEntry([] { return tr("Settings"); }, &TitlePage::settingsRequested);
    addEntry([] { return tr("Credits"); }, &TitlePage::creditsRequested);
    offerToContinue({});
}

void TitlePage::offerToContinue(const game::RunSummaries& unfinished)
{
    const bool offered = !unfinished.empty();
    m_newestUnfinished = offered ? std::optional(unfinished.front()) : std::nullopt;
    m_entries[0]->setVisible(offered);
    m_entries[1]->setVisible(offered);
    const QList<Button*> shown = m_entries.mid(offered ? 0 : 2);
    for (int index = 0; index < shown.size(); ++index) {
        place(shown[index], inRow(index, static_cast<int>(shown.size()), 428, {offered ? 118.0 : 140.0, 34}));
    }
}

void TitlePage::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        emit startRequested();
    }
}

void TitlePage::addCards(game::ModeId selected)
{
    for (const game::ModeId mode : game::allModes) {
        auto* card = new ModeCard(mode, this);
        m_cards.addButton(card, static_cast<int>(mode));
        place(card, inRow(static_cast<int>(mode), game::allModes.size(), 170, ModeCard::fieldSize));
        keepWorded([card, mode] { card->setText(modeName(mode)); });
    }
    QAbstractButton* first = m_cards.button(static_cast<int>(selected));
    first->setChecked(true);
    setFirstChoice(first);

    connect(&m_cards, &QButtonGroup::idClicked, this, &TitlePage::startRequested);
    connect(&m_cards, &QButtonGroup::idToggled, this, [this](int /*id*/, bool checked) {
        if (checked) {
            emit modeSelected(this->selected());
            reword();
        }
    });
}

void TitlePage::addEntry(Wording wording, void (TitlePage::*request)())
{
    m_entries << addButton({}, std::move(wording));
    connect(m_entries.back(), &Button::clicked, this, request);
}

} // namespace ui
