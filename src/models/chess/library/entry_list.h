#pragma once

#include "models/chess/library/collection_check.h"

#include <QAbstractListModel>

namespace reckoner::models {

/// The entries of a collection that match a search, each with a title and a line of detail.
class EntryList : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { DetailRole = Qt::UserRole, StandingRole };
    enum class Standing { Plain, Good, Doubtful, Bad };

    explicit EntryList(QObject* parent = nullptr);

    /// Also ends the search and the check.
    void setCollection(std::shared_ptr<const chess::Collection> collection);

    /// Takes an edited copy of the collection. An entry that was added or edited is listed whatever the search.
    void followEdit(std::shared_ptr<const chess::Collection> collection);
    /// True while rows come or go through an edit. A view's selection then moves by itself.
    bool isFollowingEdit() const { return isFollowingEdit_; }

    /// Large collections take a moment, so the rows follow in the background.
    void search(const QString& query);
    /// Leaves only the entries that have an error, or that the check found unsound.
    void setFaultsOnly(bool faultsOnly);

    CollectionCheck& check() { return check_; }

    /// The pieces as they stand when the entry is opened.
    chess::Board diagramAt(int row) const;
    /// Its place in the collection.
    std::size_t placeOf(int row) const { return rows_ ? (*rows_)[row] : row; }
    /// -1 if it is not listed.
    int rowOf(std::size_t place) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    using Places = std::vector<std::size_t>;

    void refilter();
    void setRows(std::optional<Places> rows);
    void showFindings();
    Standing standingOf(const chess::Entry& entry, std::size_t place) const;
    QString detailOf(const chess::Entry& entry, std::size_t place) const;

    std::shared_ptr<const chess::Collection> collection_;
    std::string sharedLead_;
    bool isFollowingEdit_ = false;
    QString query_;
    bool faultsOnly_ = false;
    std::optional<Places> rows_; ///< None when all are listed.
    CollectionCheck check_{this};
    BackgroundJob searching_{this};
};

} // namespace reckoner::models
