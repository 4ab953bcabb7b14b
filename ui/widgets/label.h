#pragma once

#include "ui/widgets/theme.h"

#include <QLabel>

namespace ui {

/// Plain text in one of the game's styles, at its panel's scale. It wraps unless told not to.
class Label : public QLabel {
    Q_OBJECT

public:
    Label(const TextStyle& style, QWidget* parent);

    const TextStyle& textStyle() const { return m_style; }
    void setColour(QRgb colour);
    /// Keeps room for so many lines, so that its neighbours stay still as its text changes.
    Label& reserveLines(int lines);
    /// Keeps it to one line, and ends that with dots if it is too long.
    Label& elide();
    /// The room that the text takes up when it may be `width` pixels wide.
    virtual QSize textSize(int width) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    QFont textFont() const;
    void paintEvent(QPaintEvent* event) override;

private:
    int textFlags() const;

    TextStyle m_style;
    int m_reservedLines = 0;
    bool m_elides = false;
};

/// One line, drawn like the logo. It narrows to fit.
class Heading : public Label {
    Q_OBJECT

public:
    Heading(const TextStyle& style, QWidget* parent);

    QSize textSize(int width) const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_picture;
    QString m_pictureText;
};

} // namespace ui
