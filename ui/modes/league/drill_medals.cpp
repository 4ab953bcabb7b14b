#include "ui/modes/league/drill_medals.h"

#include "game/league/milestones.h"
#include "ui/modes/league/names.h"
#include "ui/text.h"
#include "ui/widgets/label.h"
#include "ui/widgets/page_host.h"

namespace ui::league {
namespace {

using namespace game::league;

Art bestMedalArt(const game::Progress& progress, int drill)
{
    const Grade grade = bestGrade(progress, drill).value_or(Grade::None);
    return grade == Grade::None ? "clear-mark-empty"_art : medalArt(grade);
}

/// For the pointer only, since the keyboard has a chooser for the same thing.
class ClickableRow : public Box {
public:
    ClickableRow(std::function<void()> click, QWidget* parent)
        : Box(Qt::Horizontal, parent), m_click(std::move(click))
    {
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override
    {
        m_click();
        giveFeedback(*this, Feedback::Choice);
    }

private:
    std::function<void()> m_click;
};

} // namespace

QString numberedDrillName(int drill)
{
    return QStringLiteral("%1 · %2").arg(drill).arg(drillName(static_cast<DrillId>(drill - 1)));
}

void addDrillMedals(Box& box, const game::Progress& progress)
{
    box.addLabel([] { return Text::tr("Drills"); }, {14, colour::pale, true});
    Box& row = box.addRow().setGap(0);
    for (int drill = 1; drill <= drillCount; ++drill) {
        Box& column = row.addColumn(1).setGap(0);
        column.addPicture(bestMedalArt(progress, drill), {24, 31});
        column.addLabel([drill] { return numberText(drill); }, {14, colour::pale});
    }
}

void addDrillList(Box& box, const game::Progress& progress, const Binding<int>& chosen)
{
    Box& list = box.addRow().setGap(4);
    const std::array columns{&list.addColumn(1).setGap(2), &list.addColumn(1).setGap(2)};
    for (int drill = 1; drill <= drillCount; ++drill) {
        Box& column = *columns.at(drill <= drillCount / 2 ? 0 : 1);
        Box& line = column.add(new ClickableRow([chosen, drill] { chosen.set(drill); }, &column));
        line.setFace(Box::Face::Strip).setPadding(8, 1);
        line.addPicture(bestMedalArt(progress, drill), {20, 24});
        Label& name = line.addLabel([drill] { return numberedDrillName(drill); },
                                    {15, colour::white, true, Qt::AlignLeft}, 1)
                          .elide();
        Box::keepWorded(name, [&name, chosen, drill] {
            name.setColour(chosen.get() == drill ? colour::yellow : colour::pale);
        });
    }
}

} // namespace ui::league
