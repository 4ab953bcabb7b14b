#include "ui/pages/online/lobby_page.h"

#include "game/run/mode_description.h"
#include "ui/modes/mode_description.h"
#include "ui/pages/popup.h"
#include "ui/widgets/button.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/illustration.h"
#include "ui/widgets/label.h"

#include <QClipboard>
#include <QGuiApplication>

namespace ui {
namespace {

using namespace Qt::StringLiterals;

QList<game::ModeId> onlineModes()
{
    QList<game::ModeId> modes(game::allModes.begin(), game::allModes.end());
    modes.removeIf(std::not_fn(game::playsOnline));
    return modes;
}

} // namespace

LobbyPage::LobbyPage(bool isHost, std::function<LobbyView()> currentView, QWidget* view)
    : MenuPage([] { return tr("Lobby"); }, view), m_currentView(std::move(currentView))
{
    keepWorded([this] { m_view = m_currentView(); });
    header().addLabel(
        [this] { return m_view.friendIsHere ? tr("Round trip: %1 ms").arg(m_view.roundTripMs) : QString(); },
        {16, colour::cyan, true, Qt::AlignRight}, 1);

    Box& meeting = body().addColumn().setFace(Box::Face::Glass);
    Box& choices = body().addColumn(1).setFace(Box::Face::Glass);
    Box& list = choices.addScrolling().setGap(4);
    addSeats(meeting);
    if (isHost) {
        addInvitation(meeting);
        addHostsChoices(list);
    } else {
        list.addCaptioned([] { return tr("Game"); }).addLabel([this] { return choicesText(); }, {15}, 5);
    }
    Label& status = meeting.addLabel([this] { return m_view.status; }, {15, colour::yellow});
    showWhile(status, [this] { return !m_view.status.isEmpty(); });
    addOwnChoices(list);
    list.addStretch();

    m_ready = &footer().addButton([this] { return m_view.ready ? tr("Not Ready") : tr("Ready"); },
                                  [this] { emit readyToggled(); },
                                  [] { return tr("The game starts once both computers are ready."); });
    m_ready->setSize({190, 36});
    // A guest whose host has gone can only go back.
    for (QWidget* part : std::array<QWidget*, 2>{&choices, m_ready}) {
        showWhile(*part, [this, isHost] { return isHost || m_view.friendIsHere; });
    }
    body().addStretch(0);

    Illustration& card = aside().addPicture("bird-cheering"_art, {196, 142});
    keepWorded([this, &card] {
        card.setArt(m_view.setup ? presentationOf(m_view.setup->mode).card() : "bird-cheering"_art);
    });
    if (m_view.friendIsHere) {
        setFirstChoice(m_ready);
    }
}

void LobbyPage::refresh()
{
    reword();
    if (m_view.asker && !m_question) {
        putAskerToHost();
    } else if (!m_view.asker && m_question && m_question->isVisible()) {
        m_question->dismiss();
    }
}

void LobbyPage::showWhile(QWidget& widget, std::function<bool()> wanted)
{
    Box::keepWorded(widget, [this, &widget, wanted = std::move(wanted)] {
        if (!wanted() && widget.isAncestorOf(focusWidget()) && m_ready) {
            m_ready->setFocus();
        }
        widget.setVisible(wanted());
    });
}

void LobbyPage::addInvitation(Box& pane)
{
    Box& waiting = pane.addColumn();
    showWhile(waiting, [this] { return !m_view.friendIsHere; });
    waiting.addLabel([this] { return m_view.invitation; }, {18, colour::white, true});
    Box& buttons = waiting.addRow();
    Button& copy = buttons.addButton(
        [this] { return m_copied == m_view.invitation ? tr("Copied") : tr("Copy Invitation"); },
        [this] {
            m_copied = m_view.invitation;
            QGuiApplication::clipboard()->setText(m_copied);
            reword();
        },
        [] { return tr("Send it to your friend. Anyone who has it can join."); });
    const auto askRouter = [this, &copy] {
        copy.setFocus(); // The new invitation is the next thing needed.
        emit routerRequested();
    };
    showWhile(buttons.addButton([] { return tr("Open the Port"); }, askRouter,
                                [] {
                                    return tr("For a friend outside your network: asks your router to let "
                                              "them through until you leave.");
                                }),
              [this] { return m_view.canAskRouter; });
}

void LobbyPage::addSeats(Box& pane)
{
    Box& row = pane.addRow();
    showWhile(row, [this] { return m_view.friendIsHere; });
    for (int seat = 0; seat < game::maxSeats; ++seat) {
        Box& card = row.addColumn(1).setFace(Box::Face::Strip).setGap(0);
        showWhile(card, [this, seat] { return seat < m_view.seats.size(); });
        card.addHeading([this, seat] { return m_view.seats.value(seat).name; }, {20, colour::white, true});
        card.addLabel(
            [this, seat] {
                return m_view.setup ? presentationOf(m_view.setup->mode).seatText(*m_view.setup, seat)
                                    : QString();
            },
            {15, colour::cyan, true});
        Label& state = card.addLabel(
            [this, seat] { return m_view.seats.value(seat).ready ? tr("Ready") : tr("Not ready"); }, {15});
        Box::keepWorded(state, [this, seat, &state] {
            state.setColour(m_view.seats.value(seat).ready ? colour::green : colour::pale);
        });
    }
}

void LobbyPage::addHostsChoices(Box& list)
{
    const auto modeNames = [] {
        QStringList names;
        for (const game::ModeId mode : onlineModes()) {
            names << presentationOf(mode).name();
        }
        return names;
    };
    list.addChoice([] { return tr("Game"); }, modeNames,
                   {[this] { return static_cast<int>(onlineModes().indexOf(m_view.mode)); },
                    [this](int index) { emit modeChosen(onlineModes().at(index)); }},
                   [] { return tr("The host chooses for both."); });
    Box& choices = list.addCaptioned([this] { return choicesText(); });
    auto& change = choices.addButton([] { return tr("Change…"); }, [this] { emit choicesRequested(); },
                                     [] { return tr("Opens this game's own choices."); });
    change.setSize({130, 30});
    const Chooser& sides =
        list.addChoice([] { return tr("Sides"); }, [this] { return m_view.lineUps; },
                       {[this] { return m_view.lineUp; }, [this](int index) { emit lineUpChosen(index); }},
                       [] { return tr("The computer takes any seats that are left."); });
    showWhile(*sides.parentWidget(), [this] { return m_view.lineUps.size() > 1; });
}

void LobbyPage::addOwnChoices(Box& list)
{
    list.addChoice(
        [] { return tr("Players here"); },
        [] {
            return QStringList{u"1"_s, u"2"_s};
        },
        {[this] { return m_view.players - 1; }, [this](int index) { emit playersChosen(index + 1); }},
        [] { return tr("Two can share this computer, with keys or gamepads."); });
    for (int player = 0; player < std::ssize(m_view.characters); ++player) {
        const Chooser& character = list.addChoice(
            [this, player] {
                return m_view.players > 1 ? tr("Player %1 is").arg(player + 1) : tr("Play as");
            },
            [this] { return characterNames(); },
            {[this, player] {
                 return m_view.characters.at(player) < characterNames().size() ? m_view.characters.at(player)
                                                                               : 0;
             },
             [this, player](int index) { emit characterChosen(player, index); }},
            [] { return tr("Each player chooses their own."); });
        showWhile(*character.parentWidget(),
                  [this, player] { return player < m_view.players && characterNames().size() > 1; });
    }
}

QString LobbyPage::choicesText() const
{
    if (!m_view.setup) {
        return {};
    }
    const ModeDescription& mode = presentationOf(m_view.setup->mode);
    return (QStringList(mode.name()) + mode.choicesOf(*m_view.setup)).join(u" · "_s);
}

QStringList LobbyPage::characterNames() const
{
    return m_view.setup ? presentationOf(m_view.setup->mode).characterNames(*m_view.setup) : QStringList();
}

void LobbyPage::putAskerToHost()
{
    m_question = new Popup(460, this);
    Box& pane = m_question->pane().setPadding(24, 22).setGap(18);
    pane.addLabel(
        [name = m_view.asker.value_or(QString())] {
            return name.isEmpty() ? tr("Someone on your network asks to join.")
                                  : tr("“%1” asks to join, from your network.").arg(name);
        },
        {17, colour::white, true});
    // The focus starts on Refuse, since the question may come just as ENTER is pressed.
    Box& answers = pane.addRow();
    m_question->addAnswer(
        answers, [] { return tr("Refuse"); }, [this] { emit askerAnswered(false); });
    m_question->addAnswer(
        answers, [] { return tr("Accept"); }, [this] { emit askerAnswered(true); });
    connect(m_question, &Page::cancelled, this, [this] { emit askerAnswered(false); });
    m_question->open();
}

} // namespace ui
