#pragma once

#include "app/storage/run_file.h"
#include "game/run/ranking.h"

#include <QDirIterator>
#include <QHash>

namespace app {

/// What one folder of replay files holds.
struct Listing {
    game::RunSummaries runs;    ///< The newest first.
    QList<RefusedFile> refused; ///< By path.

    friend bool operator==(const Listing&, const Listing&) = default;
};

/// Lists a folder a few files at a time, and reads again only those that have changed.
class RunIndex {
public:
    explicit RunIndex(QString folder) : m_folder(std::move(folder)) {}

    /// Starts a pass over the folder, or starts the present one over.
    void startPass();
    /// Looks at some more files.
    void continuePass();
    bool passing() const { return m_files.has_value(); }
    /// Takes note of one file that was just written or removed.
    void update(const QString& path);
    /// Reads a whole run. A large file may show its damage only now, and is listed as refused from then on.
    std::optional<Run> read(const QString& path);

    Listing listing() const;
    /// Makes a whole pass at once, for a folder that stays small.
    Listing listAll();

private:
    struct IndexedFile {
        OrRefusal<game::RunSummary> content;
        qint64 changed = -1; ///< When the file, or its permissions, last did.
        qint64 size = -1;
        int pass = 0; ///< The last that saw the file.
    };

    void indexFile(const QFileInfo& file);

    QString m_folder;
    QHash<QString, IndexedFile> m_indexed;
    std::optional<QDirIterator> m_files;
    int m_pass = 0;
};

} // namespace app
