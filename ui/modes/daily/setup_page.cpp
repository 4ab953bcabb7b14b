#include "ui/modes/daily/setup_page.h"

#include "ui/run_text.h"
#include "ui/widgets/button.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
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
    : SetupPage(
          context,
          [] {
              return tr("One endless run a day, the same for everyone. Race the ghost of your best try, or a "
                        "friend's.");
          },
          view),
      m_todaysSeed(context.todaysSeed), m_followsTheDay(context.setup.seed == m_todaysSeed())
{
    const QRectF seedRow = addRow([] { return tr("Seed"); });
    auto* field = new QLineEdit(QString::number(context.setup.seed), this);
    field->setValidator(new SeedValidator(field));
    field->setAlignment(Qt::AlignCenter);
    place(field, seedRow.adjusted(0, 0, -220, 0));
    keepWorded([this, field] {
        field->setAccessibleName(tr("Seed"));
        if (field->text().toUInt() != this->setup().seed) {
            field->setText(QString::number(this->setup().seed));
        }
    });
    connect(field, &QLineEdit::textEdited, this, [this](const QString& text) { setSeed(text.toUInt()); });
    connect(addButton(seedRow.adjusted(170, 0, -110, 0), [] { return tr("Copy"); }), &Button::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(QString::number(this->setup().seed)); });
    connect(addButton(seedRow.adjusted(280, 0, 0, 0), [] { return tr("Today"); }), &Button::clicked, this,
            [this] { setSeed(m_todaysSeed()); });

    const QRectF ghostRow = addRow([] { return tr("Ghost"); });
    addLabel(ghostRow, {14, colour::cyan, true, Qt::AlignLeft},
             [this, &runs = context.runs] { return ghostText(runs); });
    connect(addButton(addRow([] { return QString(); }), [] { return tr("Race a replay file…"); }),
            &Button::clicked, this, &SetupPage::friendsRunRequested);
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
    if (m_friendsRun && m_friendsRun->setup == setup()) {
        const QString name = QString::fromStdString(m_friendsRun->name);
        return tr("%1, with %2").arg(name.isEmpty() ? tr("A friend") : name, resultText(*m_friendsRun));
    }
    const auto best = game::ghostFor(runs, setup());
    return best ? tr("Your best, with %1").arg(resultText(*best)) : tr("None yet: this is your first try");
}

} // namespace ui::daily
