#include "ui/pages/setup_page.h"

#include "ui/modes/mode_description.h"
#include "ui/run_text.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/illustration.h"
#include "ui/widgets/label.h"
#include "ui/widgets/switch.h"

namespace ui {

SetupPage::SetupPage(const SetupContext& context, const Wording& description, QWidget* view)
    : MenuPage([mode = context.setup.mode] { return modeName(mode); }, view), m_setup(context.setup),
      m_online(context.online)
{
    const ModeDescription& mode = presentationOf(m_setup.mode);
    header()
        .addLabel([this, &mode, &runs = context.runs] { return mode.recordText(m_setup, runs); },
                  {15, colour::cyan, true, Qt::AlignRight})
        .setWordWrap(false);

    // The picture and the description stand beside the rows if there is room, and otherwise above them.
    Box& beside = aside().setWidth(250).setFace(Box::Face::Glass).setGap(12);
    m_pictures << &beside.addPicture(mode.card(), {222, 161}).setFramed();
    beside.addLabel(description, {16});
    beside.addStretch();

    Box& pane = body().addColumn(1).setFace(Box::Face::Glass);
    m_narrowIntroduction = &pane.addRow().setGap(14);
    m_pictures << &m_narrowIntroduction->addPicture(mode.card(), {110, 80}).setFramed();
    m_narrowIntroduction->addLabel(description, {16, colour::white, false, Qt::AlignLeft}, 1);
    keepWorded([this] { fitIntroduction(); });

    Box& scrolling = pane.addScrolling();
    m_rows = &scrolling.addColumn().setGap(4);
    scrolling.addStretch();
    pane.addLabel([this, &names = context.names] { return controlsText(names); }, {14, colour::pale});

    Button& start =
        footer().addButton([online = context.online] { return online ? tr("Done") : tr("Start"); },
                           [this] { emit startRequested(); },
                           [] { return tr("Move up to change a choice, and to read what it means."); });
    setFirstChoice(&start.setSize({220, 36}));
}

QStringList SetupPage::difficultyNames(game::Difficulty hardest)
{
    QStringList names;
    for (int level = 0; level <= static_cast<int>(hardest); ++level) {
        names << difficultyName(static_cast<game::Difficulty>(level));
    }
    return names;
}

Box& SetupPage::addChoice(Choice choice)
{
    const auto shown = [this, indexIn = std::move(choice.shown)] { return indexIn(m_setup); };
    const auto choose = [this, alter = std::move(choice.choose)](int index) {
        game::Setup altered = m_setup;
        alter(altered, index);
        change(altered);
    };
    const auto explanation = [shown, explanations = std::move(choice.explanations)] {
        const QStringList all = explanations();
        return all.value(shown(), all.back());
    };
    return *enclosing<Box>(
        &m_rows->addChoice(choice.caption, std::move(choice.options), {shown, choose}, explanation));
}

Box& SetupPage::addOption(Wording caption, const game::Option& option, std::function<QString(int value)> word,
                          Wording explanation)
{
    return addChoice(
        {.caption = std::move(caption),
         .options =
             [option, word = std::move(word)] {
                 QStringList words;
                 for (int value = option.lowest; value <= option.highest; ++value) {
                     words << word(value);
                 }
                 return words;
             },
         .shown = [option](const game::Setup& chosen) { return chosen.get(option) - option.lowest; },
         .choose = [option](game::Setup& chosen, int index) { chosen.set(option, option.lowest + index); },
         .explanations = [explanation = std::move(explanation)] { return QStringList{explanation()}; }});
}

void SetupPage::showWhile(QWidget& row, std::function<bool()> applies)
{
    keepWorded([&row, applies = std::move(applies)] { row.setVisible(applies()); });
}

void SetupPage::setPicture(Art art)
{
    for (Illustration* picture : std::as_const(m_pictures)) {
        picture->setArt(art);
    }
}

void SetupPage::change(const game::Setup& setup)
{
    m_setup = setup;
    emit changed();
    reword();
}

void SetupPage::confirm()
{
    QWidget* focus = focusWidget();
    if (qobject_cast<Button*>(focus) && !qobject_cast<Chooser*>(focus) && !qobject_cast<Switch*>(focus)) {
        MenuPage::confirm();
    } else {
        emit startRequested();
    }
}

void SetupPage::fitToView()
{
    MenuPage::fitToView();
    fitIntroduction();
}

void SetupPage::fitIntroduction()
{
    m_narrowIntroduction->setVisible(!isWide() && !needsAllTheRoom());
}

QString SetupPage::controlsText(const ControlNames& names) const
{
    QStringList lines;
    for (int player = 0; player < std::min(setup().players, 2); ++player) {
        const QString controls = presentationOf(m_setup.mode).controlsText(names, player);
        lines << (setup().players == 1 ? controls : tr("%1: %2").arg(player + 1).arg(controls));
    }
    return lines.join(u'\n');
}

} // namespace ui
