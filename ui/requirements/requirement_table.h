#pragma once

#include "core/design/requirement.h"
#include "core/present/render.h"
#include "core/result/result.h"

#include <QAbstractTableModel>

namespace millrace {

/// Requirements that are being edited, each judged against the design's result as it changes.
class RequirementTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Field : std::uint8_t { Number, Text, Judge, Figure, Answer, Standing, Fields };

    /// One way to decide a requirement: a check, or the architect's word.
    struct Decider {
        QString label;
        std::optional<CheckKind> check;
        QString workload;
        std::optional<bool> met;
    };

    RequirementTable(std::vector<Requirement> requirements, Result result, Style style, QObject* parent);

    /// Without rows that were left empty.
    std::vector<Requirement> requirements() const;
    const std::vector<Decider>& deciders() const { return deciders_; }
    void merge(const std::vector<Requirement>& more);
    void addRow();
    void remove(const QModelIndexList& cells);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    /// For `Judge`, the value is a place among the `deciders`.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void refused(const QString& cause);

private:
    int deciderOf(const Requirement& requirement) const;
    QVariant standing(const Requirement& requirement, int role) const;

    std::vector<Requirement> rows_;
    Result result_;
    Style style_;
    std::vector<Decider> deciders_;
};

} // namespace millrace
