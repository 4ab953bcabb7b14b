#pragma once

#include "ui/view/packer.h"
#include "ui/view/scene.h"
#include "ui/view/stamp.h"

#include <QHash>
#include <QPixmap>
#include <QRawFont>

#include <map>
#include <memory>

namespace ui {

/// Sets captions in outlined glyphs, which read on anything that passes behind them. Each glyph is
/// rasterised once, into one picture, so a number that changes costs no more than one that stays.
class Lettering {
public:
    /// Forgets the lines that have not been stamped for a while, and everything if the scale is new.
    void beginFrame(qreal scale);
    /// Adds a caption, with its anchor at a pixel and enlarged by `zoom`.
    void stamp(Stamps& stamps, const Caption& caption, QPointF anchor, qreal zoom, const QRect& clip);

private:
    struct Glyph {
        QRect outline;
        QRect fill;
        QPoint corner; ///< Of both, from the glyph's origin.
    };
    struct Line {
        std::vector<std::pair<Glyph, QPoint>> glyphs; ///< From the left end, at the middle of the capitals.
        qreal width = 0;
        /// Made when it first fades. A stamp points at it, so it must not move.
        std::shared_ptr<QPixmap> whole;
        QRect wholeArea;
        bool used = true;
    };
    struct LineKey {
        QString text;
        int height = 0;
        bool bold = false;
        QRgb colour = 0;

        friend bool operator==(const LineKey&, const LineKey&) = default;
        friend std::size_t qHash(const LineKey& key, std::size_t seed)
        {
            return qHashMulti(seed, key.text, key.height, key.colour);
        }
    };
    using GlyphKey = std::tuple<QString, qreal, int, quint32, QRgb>;

    /// Calls `visit` with each place in the line, from back to front, and the part of the sheet that goes
    /// there.
    template <typename Visit>
    static void forEachPiece(const Line& line, Visit visit);
    void makeWhole(Line& line) const;
    /// Good until the next call.
    Line& lineFor(const Caption& caption);
    Line layOut(const Caption& caption);
    Line joinCharacters(const Caption& caption);
    Glyph glyph(const QRawFont& font, quint32 index, QRgb colour);
    QRect makeRoom(QSize size);

    qreal m_scale = 0;
    int m_framesSinceTidying = 0;
    Packer m_packer{0};
    QPixmap m_pixmap;
    std::map<GlyphKey, Glyph> m_glyphs;
    QHash<LineKey, Line> m_lines;
};

} // namespace ui
