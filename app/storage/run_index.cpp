#include "app/storage/run_index.h"

namespace app {

void RunIndex::startPass()
{
    ++m_pass;
    m_files.emplace(m_folder, QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
}

void RunIndex::continuePass()
{
    constexpr int filesAtATime = 64;
    for (int count = 0; count < filesAtATime && m_files->hasNext(); ++count) {
        if (m_files->next().endsWith(replaySuffix, Qt::CaseInsensitive)) {
            indexFile(m_files->fileInfo());
        }
    }
    if (!m_files->hasNext()) {
        m_files.reset();
        m_indexed.removeIf([this](const auto& entry) { return entry.value().pass != m_pass; });
    }
}

void RunIndex::update(const QString& path)
{
    m_indexed.remove(path);
    if (const QFileInfo file(path); file.exists()) {
        indexFile(file);
    }
}

std::optional<Run> RunIndex::read(const QString& path)
{
    auto content = readRun(path);
    if (auto* run = std::get_if<Run>(&content)) {
        return std::move(*run);
    }
    m_indexed[path].content = std::get<Refusal>(content);
    return std::nullopt;
}

void RunIndex::indexFile(const QFileInfo& file)
{
    IndexedFile& entry = m_indexed[file.filePath()];
    const qint64 changed = file.metadataChangeTime().toMSecsSinceEpoch();
    if (changed != entry.changed || file.size() != entry.size) {
        entry = {readSummary(file.filePath()), changed, file.size()};
    }
    entry.pass = m_pass;
}

Listing RunIndex::listAll()
{
    startPass();
    while (passing()) {
        continuePass();
    }
    return listing();
}

Listing RunIndex::listing() const
{
    Listing listing;
    listing.runs.reserve(m_indexed.size());
    for (const auto& [path, entry] : m_indexed.asKeyValueRange()) {
        if (const auto* run = std::get_if<game::RunSummary>(&entry.content)) {
            listing.runs.push_back(*run);
        } else if (const auto cause = std::get<Refusal>(entry.content); cause != Refusal::Missing) {
            listing.refused.append({path, cause});
        }
    }
    std::ranges::sort(listing.runs, [](const game::RunSummary& a, const game::RunSummary& b) {
        return a.date != b.date ? a.date > b.date : a.path > b.path;
    });
    // Files with the same run have the same date, so they lie side by side.
    for (auto run = listing.runs.begin(); run != listing.runs.end(); ++run) {
        for (auto other = std::next(run);
             !run->copy && other != listing.runs.end() && other->date == run->date; ++other) {
            other->copy = other->copy || game::isSameRun(*run, *other);
        }
    }
    std::ranges::sort(listing.refused, {}, &RefusedFile::path);
    return listing;
}

} // namespace app
