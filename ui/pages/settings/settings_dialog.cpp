#include "ui/pages/settings/settings_dialog.h"

#include "ui/pages/settings/key_bindings_editor.h"
#include "ui/run_summary.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QEvent>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QTabWidget>

namespace ui {

SettingsDialog::SettingsDialog(Preferences preferences, Preferences defaults, QWidget* parent)
    : QDialog(parent), m_preferences(std::move(preferences)), m_defaults(std::move(defaults)),
      m_tabs(new QTabWidget)
{
    addPage(QT_TR_NOOP("General"));
    addName();
    addChoice(QT_TR_NOOP("&Language:"), &Preferences::language,
              {QT_TR_NOOP("The system's"), QT_TR_NOOP("English"), QT_TR_NOOP("Español")});
    addChoice(QT_TR_NOOP("&Renderer:"), &Preferences::renderer,
              {QT_TR_NOOP("Automatic"), QT_TR_NOOP("OpenGL"), QT_TR_NOOP("Software")});
    addNote(QT_TR_NOOP("The renderer changes at the next start."));

    addPage(QT_TR_NOOP("Sound"));
    addPercent(QT_TR_NOOP("&Music:"), &Preferences::musicPercent, 0);
    addPercent(QT_TR_NOOP("&Effects:"), &Preferences::effectsPercent, 0);
    addSwitch(QT_TR_NOOP("M&ute"), &Preferences::muted);

    addPage(QT_TR_NOOP("Controls"));
    addKeys();

    addPage(QT_TR_NOOP("Comfort"));
    addSwitch(QT_TR_NOOP("&Flash when shooting"), &Preferences::flash);
    addSwitch(QT_TR_NOOP("&Shake on hits"), &Preferences::shake);
    addSwitch(QT_TR_NOOP("&High-contrast backdrop"), &Preferences::highContrast);
    addSwitch(QT_TR_NOOP("&Automatic fire"), &Preferences::automaticFire);
    addPercent(QT_TR_NOOP("&Game speed:"), &Preferences::speedPercent, Preferences::slowestSpeedPercent);
    addNote(QT_TR_NOOP(
        "Automatic fire and a lower speed are assists. A run that uses one is marked, and ranked apart."));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        for (const auto& restore : m_restorers[m_tabs->currentIndex()]) {
            restore();
        }
    });
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs);
    layout->addWidget(buttons);
    refresh();
}

void SettingsDialog::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        refresh();
    }
    QDialog::changeEvent(event);
}

void SettingsDialog::addPage(const char* title)
{
    auto* page = new QWidget;
    m_form = new QFormLayout(page);
    m_refreshers.emplace_back(
        [this, title, index = m_tabs->addTab(page, {})] { m_tabs->setTabText(index, tr(title)); });
    m_restorers.emplace_back();
}

void SettingsDialog::addName()
{
    auto* edit = new QLineEdit;
    edit->setMaxLength(maxNameLength);
    addRow(QT_TR_NOOP("&Name:"), edit, edit);
    connect(edit, &QLineEdit::textEdited, this,
            [this](const QString& name) { set(&Preferences::name, name); });
    track(&Preferences::name, [this, edit] {
        edit->setPlaceholderText(tr("Shown beside your scores"));
        if (edit->text() != m_preferences.name) {
            edit->setText(m_preferences.name);
        }
    });
}

template <typename Choice>
void SettingsDialog::addChoice(const char* label, Field<Choice> field,
                               const std::vector<const char*>& options)
{
    auto* box = new QComboBox;
    box->addItems(QStringList(std::ssize(options)));
    addRow(label, box, box);
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, field](int index) { set(field, static_cast<Choice>(index)); });
    track(field, [this, box, field, options] {
        for (int index = 0; index < box->count(); ++index) {
            box->setItemText(index, tr(options[index]));
        }
        box->setCurrentIndex(static_cast<int>(m_preferences.*field));
    });
}

void SettingsDialog::addPercent(const char* label, Field<int> field, int lowest)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(lowest, 100);
    slider->setSingleStep(5);
    auto* figure = new QLabel;
    figure->setMinimumWidth(figure->fontMetrics().horizontalAdvance(u'0') * 6);
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(slider);
    layout->addWidget(figure);
    addRow(label, row, slider);
    connect(slider, &QSlider::valueChanged, this, [this, field](int percent) { set(field, percent); });
    track(field, [this, slider, figure, field] {
        slider->setValue(m_preferences.*field);
        figure->setText(tr("%1%").arg(m_preferences.*field));
    });
}

void SettingsDialog::addSwitch(const char* label, Field<bool> field)
{
    auto* box = new QCheckBox;
    m_form->addRow(box);
    connect(box, &QCheckBox::toggled, this, [this, field](bool on) { set(field, on); });
    track(field, [this, box, label, field] {
        box->setText(tr(label));
        box->setChecked(m_preferences.*field);
    });
}

void SettingsDialog::addKeys()
{
    auto* editor = new KeyBindingsEditor;
    m_form->addRow(editor);
    connect(editor, &KeyBindingsEditor::keyChosen, this, [this](Action action, Key key) {
        KeyBindings keys = m_preferences.keys;
        keys[action] = key;
        set(&Preferences::keys, keys);
    });
    track(&Preferences::keys, [this, editor] { editor->showKeys(m_preferences.keys); });
}

void SettingsDialog::addNote(const char* text)
{
    auto* note = new QLabel;
    note->setWordWrap(true);
    m_form->addRow(note);
    m_refreshers.emplace_back([note, text] { note->setText(tr(text)); });
}

void SettingsDialog::addRow(const char* label, QWidget* editor, QWidget* buddy)
{
    auto* caption = new QLabel;
    m_form->addRow(caption, editor);
    caption->setBuddy(buddy);
    m_refreshers.emplace_back([caption, label] { caption->setText(tr(label)); });
}

template <typename Value>
void SettingsDialog::track(Field<Value> field, std::function<void()> show)
{
    m_refreshers.push_back(std::move(show));
    m_restorers.back().emplace_back([this, field] { set(field, m_defaults.*field); });
}

template <typename Value>
void SettingsDialog::set(Field<Value> field, const Value& value)
{
    if (m_preferences.*field != value) {
        m_preferences.*field = value;
        refresh();
        emit changed(m_preferences);
    }
}

void SettingsDialog::refresh()
{
    setWindowTitle(tr("Settings"));
    for (const auto& refresher : m_refreshers) {
        refresher();
    }
}

} // namespace ui
