#pragma once

#include "ui/key_bindings.h"

#include <QDialog>

namespace ui {

/// How to Play: a tab for each mode, naming the keys that are bound.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    explicit HelpDialog(const KeyBindings& keys, QWidget* parent = nullptr);
};

} // namespace ui
