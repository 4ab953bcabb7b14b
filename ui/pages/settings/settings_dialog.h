#pragma once

#include "ui/preferences.h"

#include <QDialog>

class QFormLayout;
class QTabWidget;

namespace ui {

/// Edits Preferences. Each change is raised at once; there is nothing to confirm.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(Preferences preferences, Preferences defaults, QWidget* parent = nullptr);

signals:
    void changed(const ui::Preferences& preferences);

protected:
    void changeEvent(QEvent* event) override;

private:
    template <typename Value>
    using Field = Value Preferences::*;

    // Each takes the untranslated text of its label, as the language may change while the dialog is open.
    void addPage(const char* title);
    void addName();
    template <typename Choice>
    void addChoice(const char* label, Field<Choice> field, const std::vector<const char*>& options);
    void addPercent(const char* label, Field<int> field, int lowest);
    void addSwitch(const char* label, Field<bool> field);
    void addKeys();
    void addNote(const char* text);
    void addRow(const char* label, QWidget* editor, QWidget* buddy);

    /// Has the page being built restore `field`, and has `show` run whenever anything changes.
    template <typename Value>
    void track(Field<Value> field, std::function<void()> show);
    template <typename Value>
    void set(Field<Value> field, const Value& value);
    void refresh();

    Preferences m_preferences;
    Preferences m_defaults;
    QTabWidget* m_tabs;
    QFormLayout* m_form = nullptr; ///< Of the page being built.
    std::vector<std::function<void()>> m_refreshers;
    std::vector<std::vector<std::function<void()>>> m_restorers; ///< By page.
};

} // namespace ui
