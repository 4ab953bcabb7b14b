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
    /// What a caption is drawn in. OpenGL pays for each picture that it draws from, and software for each
    /// piece.
    enum class Pieces : std::uint8_t { Glyphs, Lines };

    struct Placed {
        const QPixmap* picture;
        Fragments pieces; ///< Of `picture`.
    };

    /// Forgets the lines that have not been prepared for a while, and everything if the scale is new.
    void beginFrame(qreal scale, Pieces pieces);
    void prepare(const Caption& caption);
    bool holds(const Caption& caption) const { return m_lines.contains(keyOf(caption)); }
    /// A prepared caption, with its anchor at a pixel and enlarged by `zoom`.
    Placed place(const Caption& caption, QPointF anchor, qreal zoom) const;

    /// All the glyphs.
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
        int uses = 0;
        QPixmap whole; ///< Made for Pieces::Lines, once the line has lasted.
        QPoint corner; ///< Of `whole`.
        bool used = true;
    };
    using LineKey = std::tuple<QString, int, bool, QRgb>;
    using GlyphKey = std::tuple<QString, qreal, int, quint32, QRgb>;

    /// Calls `visit` with each place in the line, from back to front, and the part of pixmap() that goes
    /// there.
    template <typename Visit>
    static void forEachPiece(const Line& line, Visit visit);
    static LineKey keyOf(const Caption& caption);
    Line& lineFor(const Caption& caption);
    Line layOut(const Caption& caption);
    Line joinCharacters(const Caption& caption);
    void makeWhole(Line& line) const;
    Glyph glyph(const QRawFont& font, quint32 index, QRgb colour);
    QRect makeRoom(QSize size);

    qreal m_scale = 0;
    Pieces m_pieces = Pieces::Glyphs;
    int m_framesSinceTidying = 0;
    Packer m_packer{0};
    QPixmap m_pixmap;
    std::map<GlyphKey, Glyph> m_glyphs;
    std::map<LineKey, Line> m_lines;
};

} // namespace ui
