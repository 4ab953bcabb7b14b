#pragma once

#include "ui/view/fragment.h"
#include "ui/view/packer.h"
#include "ui/view/scene.h"

#include <QPainter>
#include <QPixmap>
#include <QRawFont>

#include <map>

namespace ui {

/// Sets captions in outlined glyphs, which read on anything that passes behind them. Each glyph is
/// rasterised once, into one picture, so a number that changes costs no more than one that stays.
class Lettering {
public:
    /// Forgets the lines that have not been prepared for a while, and everything if the scale is new.
    void beginFrame(qreal scale);
    void prepare(const Caption& caption) { lineFor(caption); }
    /// Adds the glyphs of a prepared caption, whose anchor is at a pixel, enlarged by `zoom`.
    void set(const Caption& caption, QPointF anchor, qreal zoom, Fragments& fragments) const;

    const QPixmap& pixmap() const { return m_pixmap; }

private:
    struct Glyph {
        QRect outline;
        QRect fill;
        QPoint corner; ///< Of both, from the glyph's origin.
    };
    struct Line {
        std::vector<std::pair<Glyph, QPoint>> glyphs; ///< From the left end, at the middle of the capitals.
        qreal width = 0;
        bool used = true;
    };
    using LineKey = std::tuple<QString, int, bool, QRgb>;
    using GlyphKey = std::tuple<QString, qreal, int, quint32, QRgb>;

    static LineKey keyOf(const Caption& caption);
    const Line& lineFor(const Caption& caption);
    Line layOut(const Caption& caption);
    Line joinCharacters(const Caption& caption);
    Glyph glyph(const QRawFont& font, quint32 index, QRgb colour);
    QRect makeRoom(QSize size);

    qreal m_scale = 0;
    int m_framesSinceTidying = 0;
    Packer m_packer{0};
    QPixmap m_pixmap;
    std::map<GlyphKey, Glyph> m_glyphs;
    std::map<LineKey, Line> m_lines;
};

} // namespace ui
