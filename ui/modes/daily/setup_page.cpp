#include "ui/modes/daily/setup_page.h"

#include "game/daily/ruleset.h"
#include "ui/modes/campaign/names.h"
#include "ui/modes/daily/calendar.h"
#include "ui/modes/daily/days.h"
#include "ui/run_text.h"
#include "ui/widgets/text_field.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QValidator>

namespace ui::daily {

namespace {

/// Takes what fits in a seed, and nothing that would have to be cut to fit.
class SeedValidator : public QValidator {
public:
    using QValidator::QValidator;

    State validate(QString& input, int& /*position*/) const override
    {
        input = input.trimmed();
        bool fits = false;
        input.toUInt(&fits);
        if (input.isEmpty()) {
            return Intermediate;
        }
        return fits ? Acceptable : Invalid;
    }
};

} // namespace

DailySetupPage::DailySetupPage(const SetupContext& context, QWidget* view)
    : ShooterSetupPage(
          context,
          [] {
              return tr("One endless run a day, the same for everyone, with a twist. Race the ghost of your "
                        "best try, or a friend's.");
          },
          view),
      m_todaysSeed(context.todaysSeed), m_followsTheDay(context.setup.seed == m_todaysSeed())
{
    Box& twist = rows().addColumn().setFace(Box::Face::Strip).setPadding(10, 5).setGap(0);
    twist.addLabel([this] { return campaign::twistName(game::daily::twistOf(setup())); },
                   {19, colour::yellow, true});
    twist.addLabel([this] { return campaign::twistDescription(game::daily::twistOf(setup())); }, {15});
    addBird(0);

    TextField& seed = rows().addField(
        [] { return tr("Seed"); },
        {[this] { return QString::number(setup().seed); },
         [this](const QString& text) { setSeed(text.toUInt()); }},
        [] { return tr("The same seed always gives the same run. Type a friend's to fly theirs."); });
    seed.setValidator(new SeedValidator(&seed));
    seed.setInputMethodHints(Qt::ImhDigitsOnly);
    rows()
        .addCaptioned([] { return tr("Ghost"); })
        .setPadding(10, 8)
        .addLabel([this, &runs = context.runs] { return ghostText(runs); }, {15, colour::cyan, true}, 5);

    addButtons(context);
}

void DailySetupPage::addButtons(const SetupContext& context)
{
    const auto openCalendar = [this, context] {
        auto* calendar = new Calendar(context, setup().seed, this);
        connect(calendar, &Calendar::dayChosen, this, &DailySetupPage::setSeed);
        connect(calendar, &Calendar::friendChosen, this, &SetupPage::friendChosen);
        calendar->open();
    };
    rows().addButton(
        [this, &runs = context.runs] {
            const int streak = streakOf(flownDaysOf(runs), dayOf(m_todaysSeed()));
            return streak > 1 ? tr("Calendar and friends: %1 days in a row").arg(streak)
                              : tr("Calendar and friends");
        },
        openCalendar, [] { return tr("Your streak, and each day's table with the runs of your friends."); });
    Box& buttons = rows().addRow().setGap(4);
    buttons.addButton([] { return tr("Today"); }, [this] { setSeed(m_todaysSeed()); },
                      [] { return tr("Back to today's seed. It changes at midnight UTC."); });
    buttons.addButton([] { return tr("Copy Seed"); },
                      [this] { QGuiApplication::clipboard()->setText(QString::number(setup().seed)); },
                      [] { return tr("Copies the seed, to send to a friend."); });
    buttons.addButton([] { return tr("Race a replay file…"); }, [this] { emit friendsRunRequested(); },
                      [] { return tr("A run that a friend has exported flies beside you as the ghost."); });
}

game::Setup DailySetupPage::setup() const
{
    game::Setup chosen = SetupPage::setup();
    chosen.seed = m_followsTheDay ? m_todaysSeed() : chosen.seed;
    return chosen;
}

void DailySetupPage::race(const game::RunSummary& friendsRun)
{
    m_friendsRun = friendsRun;
    setSeed(friendsRun.setup.seed);
}

void DailySetupPage::setSeed(std::uint32_t seed)
{
    m_followsTheDay = seed == m_todaysSeed() && !(m_friendsRun && m_friendsRun->setup.seed == seed);
    game::Setup altered = setup();
    altered.seed = seed;
    change(altered);
}

QString DailySetupPage::ghostText(const game::RunSummaries& runs) const
{
    if (m_friendsRun && game::categoryOf(m_friendsRun->setup) == game::categoryOf(setup())) {
        const QString name = QString::fromStdString(m_friendsRun->name);
        return tr("%1, with %2").arg(name.isEmpty() ? tr("A friend") : name, resultText(*m_friendsRun));
    }
    const auto best = game::ghostFor(runs, setup());
    return best ? tr("Your best, with %1").arg(resultText(*best)) : tr("None yet: this is your first try");
}

} // namespace ui::daily
