#include "ui/modes/daily/calendar.h"

#include "game/daily/ruleset.h"
#include "game/run/seed_of_day.h"
#include "ui/modes/campaign/names.h"
#include "ui/modes/daily/days.h"
#include "ui/run_text.h"
#include "ui/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/table.h"

#include <QPainter>

namespace ui::daily {

namespace {

constexpr int weeksShown = 5;
constexpr int daysInAWeek = 7;

/// A day that was flown has a bar under its number.
class DayButton : public Button {
public:
    DayButton(bool flown, QWidget* parent) : Button(parent), m_flown(flown) { setSize({38, 36}); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const QRectF top = drawFace(painter);
        painter.drawText(top, Qt::AlignCenter, text());
        if (m_flown) {
            painter.fillRect(QRectF(top.left() + 7 * unit(), top.bottom() - 6 * unit(),
                                    top.width() - 14 * unit(), 4 * unit()),
                             QColor(hasFocus() ? colour::ink : colour::green));
        }
    }

private:
    bool m_flown;
};

/// "March 2027", or "February 2027 – March 2027".
QString monthsText(QDate first, QDate last)
{
    const auto name = [](QDate day) { return QLocale().toString(day, u"MMMM yyyy"); };
    return first.month() == last.month() ? name(last)
                                         : QStringLiteral("%1 – %2").arg(name(first), name(last));
}

} // namespace

Calendar::Calendar(const SetupContext& context, std::uint32_t seed, QWidget* page)
    : Popup(596, page), m_runs(context.runs), m_friendsRuns(context.friendsRuns)
{
    const QDate today = dayOf(context.todaysSeed());
    pane().addHeading([streak = streakOf(flownDaysOf(m_runs), today)] {
        return streak == 1 ? tr("Streak: 1 day") : tr("Streak: %1 days").arg(streak);
    });
    Box& columns = pane().addRow().setGap(14);
    m_seed = seed;
    addDays(columns.addColumn().setGap(3), today);
    addTable(columns.addColumn(1));
    addAnswer(pane(), [] { return tr("Close"); });
    showSeed(seed);
}

void Calendar::addDays(Box& box, QDate today)
{
    const FlownDays flown = flownDaysOf(m_runs);
    const int daysIntoWeek = (today.dayOfWeek() - QLocale().firstDayOfWeek() + daysInAWeek) % daysInAWeek;
    const QDate first = today.addDays(-daysIntoWeek - (weeksShown - 1) * daysInAWeek);
    box.addLabel([first, today] { return monthsText(first, today); }, sectionStyle).elide();
    Box& names = box.addRow().setGap(3);
    for (int index = 0; index < daysInAWeek; ++index) {
        names.addLabel([day = first.addDays(
                            index)] { return QLocale().dayName(day.dayOfWeek(), QLocale::NarrowFormat); },
                       {14, colour::pale}, 1);
    }
    Box* week = nullptr;
    for (int index = 0; index < weeksShown * daysInAWeek; ++index) {
        const QDate day = first.addDays(index);
        const std::uint32_t seed = game::seedOfDay(day.year(), day.month(), day.day());
        week = index % daysInAWeek == 0 ? &box.addRow().setGap(3) : week;
        auto& button = week->add(new DayButton(flown.contains(day), week));
        button.setText(QString::number(day.day()));
        button.setAccessibleName(QLocale().toString(day) + (flown.contains(day) ? tr(", flown") : QString()));
        button.setEnabled(day <= today);
        connect(&button, &Button::clicked, this, [this, seed] {
            showSeed(seed);
            emit dayChosen(seed);
        });
        if (seed == m_seed && day <= today) {
            setFirstChoice(&button);
        }
    }
}

void Calendar::addTable(Box& box)
{
    box.addLabel(
           [this] {
               const QDate day = dayOf(m_seed);
               return (day.isValid() ? QLocale().toString(day, QLocale::ShortFormat)
                                     : tr("Seed %1").arg(m_seed)) +
                      QStringLiteral(" · ") +
                      campaign::twistName(
                          game::daily::twistOf({.mode = game::ModeId::Daily, .seed = m_seed}));
           },
           sectionStyle)
        .elide();
    const auto nameIn = [this](int row) {
        const Row& entry = m_rows[row];
        const QString friendsName =
            entry.run.name.empty() ? tr("A friend") : QString::fromStdString(entry.run.name);
        const QString name = entry.own ? tr("You") : friendsName;
        return entry.run.assists.any() ? tr("%1 · Assisted").arg(name) : name;
    };
    Table& table = box.addTable();
    Box::keepWorded(table, [&table] { table.setAccessibleName(tr("The day's runs")); });
    table.setEmptyText([] { return tr("Nobody has flown this day yet."); });
    table.setContent(
        {{[] { return tr("Name"); }, nameIn},
         {[] { return tr("Points"); }, [this](int row) { return numberText(m_rows[row].run.result.score); },
          110, Qt::AlignRight}},
        [this] { return static_cast<int>(m_rows.size()); });
    connect(&table, &Table::rowChosen, this, [this](int row) {
        if (!m_rows[row].own) {
            emit friendChosen(QString::fromStdString(m_rows[row].run.path));
            dismiss();
        }
    });
}

void Calendar::showSeed(std::uint32_t seed)
{
    const game::Setup setup{.mode = game::ModeId::Daily, .seed = seed};
    m_seed = seed;
    m_rows.clear();
    if (const auto best = game::ghostFor(m_runs, setup)) {
        m_rows.push_back({*best, true});
    }
    for (const game::RunSummary& run : m_friendsRuns) {
        const bool known =
            std::ranges::any_of(m_rows, [&](const Row& row) { return game::isSameRun(row.run, run); });
        if (!known && game::isRanked(run) && game::categoryOf(run.setup) == game::categoryOf(setup)) {
            m_rows.push_back({run});
        }
    }
    std::ranges::sort(m_rows, game::outranks, &Row::run);
    reword();
}

} // namespace ui::daily
