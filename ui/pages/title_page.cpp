#include "ui/pages/title_page.h"

#include "ui/modes/mode_description.h"
#include "ui/pages/mode_card.h"
#include "ui/pages/title_scene.h"
#include "ui/run_text.h"
#include "ui/widgets/label.h"
#include "ui/widgets/page_host.h"

#include <QMouseEvent>

namespace ui {
namespace {

using namespace std::chrono_literals;

constexpr Art logo = "logo"_art;
constexpr auto entranceTime = 3s;
constexpr auto livelyTime = 15s;

QString startPrompt(const ControlNames& names)
{
    if (names.latest.kind == Device::Kind::Touch) {
        return TitlePage::tr("Touch a game to start");
    }
    return names.latest.isPad() ? TitlePage::tr("Press %1 to start").arg(names.name(Control::Confirm))
                                : TitlePage::tr("Press SPACE or ENTER to start");
}

} // namespace

TitlePage::TitlePage(game::ModeId selected, const ControlNames& names, Wording record, QWidget* view)
    : Page(view)
{
    content().setPadding(18, 8).setGap(2).addPicture(logo, {330, 128});
    addCards(selected);
    content().addLabel(std::move(record), {14, colour::cyan, true}).reserveLines(1);
    content().addHeading([&names] { return startPrompt(names); }, {21, colour::yellow, true});
    m_controls = &content().addLabel(
        [this, &names] {
            return tr("Controls: %1").arg(presentationOf(this->selected()).controlsText(names, 0));
        },
        {});
    content().addLabel(
        [&names] { return tr("%1 to see the score during the game").arg(names.name(Control::Score)); }, {});
    addContinue();
    m_entries = &content().addRow().setGap(4);
    m_entries->layout()->setAlignment(Qt::AlignHCenter);

    setAttribute(Qt::WA_Hover);
    connect(&m_motion, &TitleMotion::advanced, this, &TitlePage::animate);
}

void TitlePage::readArtAhead()
{
    Artwork::readAhead(logo);
    for (const game::ModeId mode : game::allModes) {
        Artwork::readAhead(presentationOf(mode).card());
    }
}

void TitlePage::offerToContinue(const game::RunSummaries& unfinished)
{
    m_newestUnfinished = unfinished.empty() ? std::nullopt : std::optional(unfinished.front());
    reword();
}

void TitlePage::addEntry(Wording text, std::function<void()> press)
{
    m_entries->addButton(std::move(text), std::move(press));
}

bool TitlePage::event(QEvent* event)
{
    const auto* hover = event->type() == QEvent::HoverMove ? static_cast<QHoverEvent*>(event) : nullptr;
    if (event->type() == QEvent::KeyPress || (hover && hover->position() != hover->oldPosF())) {
        noticePlayer();
    } else if (event->type() == QEvent::Paint && !std::exchange(m_hasScene, true)) {
        // Only now, so that the first picture waits for none of it.
        m_motion.runFor(entranceTime);
    } else if (event->type() == QEvent::Hide) {
        m_motion.stop();
        m_hasScene = false;
        std::ranges::for_each(findChildren<ModeCard*>(), &ModeCard::rest);
        emit sceneChanged(menuFrame());
    }
    return Page::event(event);
}

void TitlePage::fitToView()
{
    Page::fitToView();
    // The cards keep their size whichever mode's line is shown.
    m_controls->reserveLines(isWide() ? 1 : 2);
}

void TitlePage::noticePlayer()
{
    if (mayMove(*this)) {
        m_playerIsHere = true;
        m_motion.runFor(livelyTime);
    }
}

void TitlePage::animate(float seconds)
{
    const bool still = !mayMove(*this);
    if (still) {
        m_motion.stop();
    }
    emit sceneChanged(titleFrame(still ? titleEntranceSeconds : m_motion.seconds()));
    const auto cards = findChildren<ModeCard*>();
    for (ModeCard* card : cards) {
        card->play(seconds, m_playerIsHere && !still ? m_motion.pace() : 0);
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
    Box& row = content().addRow(1).setGap(4);
    for (const game::ModeId mode : game::allModes) {
        ModeCard& card = row.add(new ModeCard(mode, &row), 1);
        m_cards.addButton(&card, static_cast<int>(mode));
        keepWorded([&card, mode] { card.setText(modeName(mode)); });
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

void TitlePage::addContinue()
{
    // Its room is kept while it is hidden, since the runs are listed only after the first picture.
    Box& row = content().addRow().setPadding(0, 2).setGap(10);
    QSizePolicy policy = row.sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    row.setSizePolicy(policy);
    row.addStretch();
    const Wording newest = [this] {
        return m_newestUnfinished ? unfinishedText(*m_newestUnfinished) : QString();
    };
    row.addButton([] { return tr("Continue"); }, [this] { emit continueRequested(); }, newest);
    row.addLabel(newest, {14, colour::cyan, true}).elide();
    row.addButton([] { return tr("Unfinished"); }, [this] { emit unfinishedRequested(); });
    row.addStretch();
    keepWorded([this, &row] { row.setVisible(m_newestUnfinished.has_value()); });
}

} // namespace ui
