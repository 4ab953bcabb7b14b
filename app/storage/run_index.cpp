#include "app/storage/run_index.h"

namespace app {

void RunIndex::startPass()
{
    ++m_pass;
    m_files.emplace(m_folder, QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
}

bool RunIndex::continuePass()
{
    constexpr int filesAtATime = 64;
    for (int count = 0; count < filesAtATime && m_files->hasNext(); ++count) {
        if (m_files->next().endsWith(ui::replaySuffix, Qt::CaseInsensitive)) {
            look(m_files->fileInfo());
        }
    }
    if (!m_files->hasNext()) {
        m_files.reset();
        m_entries.removeIf([this](const auto& entry) { return entry.value().pass != m_pass; });
    }
    return passing();
}

void RunIndex::update(const QString& path)
{
    m_entries.remove(path);
    if (const QFileInfo file(path); file.exists()) {
        look(file);
    }
}

void RunIndex::look(const QFileInfo& file)
{
    Entry& entry = m_entries[file.filePath()];
    const qint64 changed = file.metadataChangeTime().toMSecsSinceEpoch();
    // A refused file may be one that is still being copied in, so it is always read again.
    if (changed != entry.changed || std::holds_alternative<ui::Refusal>(entry.content)) {
        entry.content = readSummary(file.filePath());
    }
    entry.changed = changed;
    entry.pass = m_pass;
}

Listing RunIndex::listing() const
{
    Listing listing;
    listing.runs.reserve(m_entries.size());
    for (const auto& [path, entry] : m_entries.asKeyValueRange()) {
        if (const auto* run = std::get_if<ui::RunSummary>(&entry.content)) {
            listing.runs.append(*run);
        } else {
            listing.refused.append({path, std::get<ui::Refusal>(entry.content)});
        }
    }
    std::ranges::sort(listing.runs, [](const ui::RunSummary& a, const ui::RunSummary& b) {
        return a.date != b.date ? a.date > b.date : a.path > b.path;
    });
    std::ranges::sort(listing.refused, {}, &ui::RefusedFile::path);
    return listing;
}

} // namespace app
