#pragma once

#include "models/chess/library/library.h"

namespace reckoner::models {

/// Reads files and pasted text into the library, and writes its list to a file, both in the background.
class LibraryFiles : public QObject {
    Q_OBJECT

public:
    /// Is given whole sentences on what saving would lose, if there are any, and says whether to go on.
    using Consent = std::function<bool(const QStringList& objections)>;

    /// Starts to read the file of the last run, if there was one.
    explicit LibraryFiles(Library& library, QObject* parent = nullptr);

    /// An empty `encoding` is detected.
    void openFile(const QString& path, const QString& encoding = {});
    void openText(const QString& text);
    /// Reads the file that was opened last once more.
    void reopen(const QString& encoding) { openFile(lastFile_, encoding); }
    bool canReopen() const { return !lastFile_.isEmpty(); }

    /// The file becomes the list's own, unless its format cannot hold everything: then it is only a copy.
    void save(const QString& path, chess::Format format, const Consent& consent);

    // Cancelling either leaves everything as it was.

    BackgroundJob& loading() { return loading_; }
    BackgroundJob& saving() { return saving_; }

signals:
    /// Its first entry is on the board.
    void opened(bool hasMore);
    void saved(const QString& path, const std::optional<reckoner::Error>& failure);
    void failed(const QString& message);
    void remarked(const QString& message);

private:
    void restore();
    void finishOpening(const Result<ChessFile>& loaded, ListSource source);
    void write(const chess::Collection& collection, const QString& path, chess::Format format, bool isWhole);
    void reportFailure(const Error& error, const QString& path);

    Library& library_;
    QString lastFile_;
    int listsShown_ = 0;
    BackgroundJob loading_{this};
    BackgroundJob saving_{this};
};

} // namespace reckoner::models
