#pragma once

#include "judge/findings/finding.h"
#include "judge/run/submission.h"

#include <QTextEdit>

#include <set>

namespace reckoner::ui {

/// A program's source, with each finding under its line.
class SourceView : public QTextEdit {
    Q_OBJECT

public:
    explicit SourceView(QWidget* parent = nullptr);

    /// It opens at the first finding.
    void showSource(const judge::Submission& submission, const std::vector<judge::Finding>& findings);
    /// `lines` has the numbers to mark in each file.
    void showMarked(const judge::Submission& submission, std::vector<std::set<std::size_t>> lines);

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void fill();
    void addFile(QTextCursor& cursor, const judge::SubmissionFile& file);
    void addFinding(QTextCursor& cursor, const judge::Finding& finding);
    void revealFirstFinding();

    std::vector<judge::SubmissionFile> files_;
    std::vector<judge::Finding> findings_;
    std::vector<std::set<std::size_t>> markedLines_;
    int blockToReveal_ = -1;
};

} // namespace reckoner::ui
