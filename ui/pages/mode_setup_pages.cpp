#include "ui/pages/setup_page.h"

#include "ui/prompts.h"
#include "ui/run_text.h"
#include "ui/widgets/button.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QValidator>

namespace ui {
namespace {

using game::Difficulty;

QStringList difficultyNames(Difficulty hardest)
{
    QStringList names;
    for (int level = 0; level <= static_cast<int>(hardest); ++level) {
        names << difficultyName(static_cast<Difficulty>(level));
    }
    return names;
}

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

LeagueSetupPage::LeagueSetupPage(const game::Setup& setup, const ControlNames& names, QWidget* view)
    : SetupPage(
          setup, names,
          [] {
              return tr("Rocket football. Drive, jump and fly the ball into the pig's goal. The first to "
                        "five wins.");
          },
          view)
{
    constexpr int secondPlayer = static_cast<int>(Difficulty::Hard) + 1;
    addChoice([] { return tr("Opponent"); },
              [] { return difficultyNames(Difficulty::Hard) << tr("Second player"); },
              setup.players > 1 ? secondPlayer : static_cast<int>(setup.difficulty),
              [](game::Setup& chosen, int index) {
                  chosen.players = index == secondPlayer ? 2 : 1;
                  chosen.difficulty =
                      index == secondPlayer ? Difficulty::Normal : static_cast<Difficulty>(index);
              });
    addLabel({206, 216, 380, 60}, {14, colour::cyan}, [this] {
        const QStringList rivals{tr("Slow to react, and never boosts."),
                                 tr("Boosts, aims, and guards its goal."),
                                 tr("Quick, accurate, and at home in the air.")};
        return this->setup().players > 1 ? tr("A friend drives the pig, with keys or a second gamepad.")
                                         : rivals.at(static_cast<int>(this->setup().difficulty));
    });
}

CampaignSetupPage::CampaignSetupPage(const game::Setup& setup, int furthestStage, const ControlNames& names,
                                     QWidget* view)
    : SetupPage(
          setup, names,
          [] {
              return tr("Six stages and six bosses, from the night sky to the pigs' mother ship. Any stage "
                        "you reach can be practised.");
          },
          view)
{
    addChoice([] { return tr("Difficulty"); }, [] { return difficultyNames(Difficulty::Expert); },
              static_cast<int>(setup.difficulty),
              [](game::Setup& chosen, int index) { chosen.difficulty = static_cast<Difficulty>(index); });
    addChoice([] { return tr("Players"); },
              [] {
                  return QStringList{tr("One"), tr("Two, together")};
              },
              setup.players - 1, [](game::Setup& chosen, int index) { chosen.players = index + 1; });

    const auto routes = [furthestStage] {
        QStringList stages{tr("The whole campaign")};
        for (int stage = 0; stage <= furthestStage; ++stage) {
            stages << tr("Practise %1: %2").arg(stage + 1).arg(stageName(stage));
        }
        return stages;
    };
    addChoice([] { return tr("Stages"); }, routes,
              setup.entry == game::Entry::Practice ? setup.firstStage + 1 : 0,
              [](game::Setup& chosen, int index) {
                  chosen.entry = index == 0 ? game::Entry::Full : game::Entry::Practice;
                  chosen.firstStage = std::max(0, index - 1);
              });
}

DailySetupPage::DailySetupPage(const game::Setup& setup, std::uint32_t todaysSeed, Wording ghost,
                               const ControlNames& names, QWidget* view)
    : SetupPage(
          setup, names,
          [] {
              return tr("One endless run a day, the same for everyone. Race the ghost of your best try, or a "
                        "friend's.");
          },
          view)
{
    const QRectF seedRow = addRow([] { return tr("Seed"); });
    auto* field = new QLineEdit(QString::number(setup.seed), this);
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
            [this, todaysSeed] { setSeed(todaysSeed); });

    const QRectF ghostRow = addRow([] { return tr("Ghost"); });
    addLabel(ghostRow, {14, colour::cyan, true, Qt::AlignLeft}, std::move(ghost));
    connect(addButton(addRow([] { return QString(); }), [] { return tr("Race a replay file…"); }),
            &Button::clicked, this, &DailySetupPage::ghostFileRequested);
}

void DailySetupPage::setSeed(std::uint32_t seed)
{
    game::Setup altered = setup();
    altered.seed = seed;
    change(altered);
}

} // namespace ui
