#include "ui/modes/league/cup_table.h"

#include "ui/modes/league/names.h"
#include "ui/text.h"
#include "ui/widgets/illustration.h"
#include "ui/widgets/label.h"

namespace ui::league {

namespace {

using namespace game::league;

QString nameOf(Rival driver)
{
    return driver == Rival::None ? Text::tr("You") : rivalCharacter(driver).name();
}

Rival nextRivalIn(const Season& season)
{
    return static_cast<Rival>(season.nextMatch(0).seats[1].character);
}

/// How a rival plays, in a few words.
QString styleOf(Rival rival)
{
    return QStringList{{},
                       Text::tr("Guards the goal, and waits."),
                       Text::tr("Meets the ball high in the air."),
                       Text::tr("Would rather hit you than the ball."),
                       Text::tr("Flips at every chance."),
                       Text::tr("Carries the ball on the roof."),
                       Text::tr("Lies in wait on the wall."),
                       Text::tr("Never lets go of the boost."),
                       Text::tr("Lurks upfield, with an open goal behind.")}
        .at(static_cast<int>(rival));
}

QString outlookOf(const Season& season)
{
    if (const auto champion = season.champion()) {
        return champion == Rival::None ? Text::tr("You are the champion!")
                                       : Text::tr("%1 is the champion").arg(nameOf(*champion));
    }
    const QString rival = nameOf(nextRivalIn(season));
    return season.nextRound() == finalRound
               ? Text::tr("The final: %1").arg(rival)
               : Text::tr("Round %1: %2").arg(season.nextRound().value_or(1)).arg(rival);
}

void addTable(Box& box, const std::shared_ptr<const Season>& season, int firstPlace, int lastPlace)
{
    static constexpr std::array columnWidths{9, 2, 2, 5};
    const auto addLine = [&box](int place, const std::array<Wording, 4>& cells) {
        Box& line = box.addRow().setPadding(4, 0).setGap(0).setFace(
            place == 1 || place == 2 ? Box::Face::Strip : Box::Face::None);
        std::vector<Label*> labels;
        for (const Wording& cell : cells) {
            labels.push_back(
                &line.addLabel(cell,
                               {14, colour::pale, place > 0, labels.empty() ? Qt::AlignLeft : Qt::AlignRight},
                               columnWidths.at(labels.size()))
                     .elide());
            labels.back()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        }
        return labels;
    };
    addLine(0, {[] { return QString(); }, [] { return Text::tr("W", "matches won"); },
                [] { return Text::tr("L", "matches lost"); }, [] { return Text::tr("Goals"); }});
    for (int place = firstPlace; place <= lastPlace; ++place) {
        const auto row = [season, place] { return season->table().at(place - 1); };
        const auto labels = addLine(
            place, {[row, place] { return QStringLiteral("%1  %2").arg(place).arg(nameOf(row().driver)); },
                    [row] { return numberText(row().wins); }, [row] { return numberText(row().losses); },
                    [row] { return QStringLiteral("%1–%2").arg(row().goalsFor).arg(row().goalsAgainst); }});
        Box::keepWorded(box, [labels, row] {
            for (Label* label : labels) {
                label->setColour(row().driver == Rival::None ? colour::yellow : colour::white);
            }
        });
    }
    box.addStretch();
}

} // namespace

void addSeason(Box& box, const std::function<Season()>& season, int placesInAColumn)
{
    // Worked out once for all the cells, which are worded after this.
    const auto shown = std::make_shared<Season>(season());
    Box::keepWorded(box, [shown, season] { *shown = season(); });
    Box& outlook = box.addColumn(4).setGap(0);
    Box& heading = outlook.addRow();
    outlook.addStretch();
    for (int first = 1; first <= driverCount; first += placesInAColumn) {
        addTable(box.addColumn(5).setGap(0), shown, first,
                 std::min(first + placesInAColumn - 1, driverCount));
    }
    Illustration& face = heading.addPicture({}, {44, 44});
    Box& next = heading.addColumn(1).setGap(0);
    Box::keepWorded(face, [&face, shown] {
        const Rival driver = shown->champion().value_or(nextRivalIn(*shown));
        face.setArt(driver == Rival::None ? trophyArt(shown->nextMatch(0).get(cupOption))
                                          : rivalCharacter(driver).portrait);
    });
    next.addLabel([shown] { return outlookOf(*shown); }, {16, colour::yellow, true, Qt::AlignLeft});
    next.addLabel(
        [shown] {
            return shown->champion() ? Text::tr("A new season comes next.") : styleOf(nextRivalIn(*shown));
        },
        {14, colour::white, false, Qt::AlignLeft});
}

} // namespace ui::league
