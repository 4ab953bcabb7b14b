#include "ui/pages/setup_page.h"

#include "ui/modes/mode_description.h"
#include "ui/run_text.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/illustration.h"

#include <QLabel>

namespace ui {

SetupPage::SetupPage(const SetupContext& context, Wording description, QWidget* view)
    : Page(view, Confirm::EnterOrSpace), m_setup(context.setup)
{
    addPlate({30, 30, 580, 420});
    place(new Illustration(presentationOf(m_setup.mode).card(), this), {54, 52, 132, 96});
    addLabel({206, 48, 384, 40}, {30, colour::yellow, true, Qt::AlignLeft},
             [this] { return modeName(m_setup.mode); });
    addLabel({206, 88, 384, 64}, {14, colour::white, false, Qt::AlignLeft}, std::move(description));
    addLabel({40, 308, 560, 76}, {14, colour::pale}, [this, &names = context.names] {
        const auto prompt = [&](int player) {
            return presentationOf(m_setup.mode).controlsText(names, player);
        };
        return m_setup.players == 1 ? prompt(0) : tr("1: %1\n2: %2").arg(prompt(0), prompt(1));
    });

    Button* start = addButton({220, 392, 200, 40}, [] { return tr("Start"); });
    connect(start, &Button::clicked, this, &SetupPage::startRequested);
    connect(addButton({54, 392, 120, 40}, [] { return tr("Back"); }), &Button::clicked, this,
            &Page::cancelled);
    setFirstChoice(start);
}

QStringList SetupPage::difficultyNames(game::Difficulty hardest)
{
    QStringList names;
    for (int level = 0; level <= static_cast<int>(hardest); ++level) {
        names << difficultyName(static_cast<game::Difficulty>(level));
    }
    return names;
}

QRectF SetupPage::addRow(Wording caption)
{
    const qreal top = 172 + 46 * m_rows++;
    addLabel({54, top, 146, 36}, {16, colour::white, true, Qt::AlignLeft}, std::move(caption));
    return {206, top, 380, 36};
}

void SetupPage::addChoice(const Wording& caption, std::function<QStringList()> options, int index,
                          std::function<void(game::Setup&, int)> choose)
{
    auto* chooser = new Chooser(index, this);
    place(chooser, addRow(caption));
    keepWorded([chooser, caption, options = std::move(options)] {
        chooser->setOptions(options());
        chooser->setAccessibleName(tr("%1: %2").arg(caption(), chooser->text()));
    });
    connect(chooser, &Chooser::chosen, this, [this, choose = std::move(choose)](int chosen) {
        game::Setup altered = m_setup;
        choose(altered, chosen);
        change(altered);
    });
}

void SetupPage::change(const game::Setup& setup)
{
    m_setup = setup;
    emit changed();
    reword();
}

void SetupPage::confirm()
{
    if (qobject_cast<Button*>(focusWidget())) {
        Page::confirm();
    } else {
        emit startRequested();
    }
}

} // namespace ui
