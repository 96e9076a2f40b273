#include "ui/requirements/requirement_table.h"

#include "core/analysis/compliance.h"
#include "core/edit/requirement_list.h"
#include "core/present/wording.h"
#include "ui/widgets/page_pieces.h"

#include <QPixmap>

namespace millrace {
namespace {

constexpr const char* fieldKeys[] = {"number", "text", "check", "figure", "answer"};

} // namespace

RequirementTable::RequirementTable(std::vector<Requirement> requirements, Result result, Style style, QObject* parent)
    : QAbstractTableModel(parent), rows_(std::move(requirements)), result_(std::move(result)), style_(style),
      deciders_{{tr("Not assessed")},
                {.label = tr("Our word: met"), .met = true},
                {.label = tr("Our word: not met"), .met = false}} {
    for (size_t index = 0; index < keywords<CheckKind>().size(); ++index) {
        const auto kind = static_cast<CheckKind>(index);
        const bool made = findBy(result_.checks, &Check::kind, kind) != nullptr;
        if (kind == CheckKind::Requirements || (!made && !measureOf(kind) && kind > CheckKind::Slurm)) {
            continue;
        }
        deciders_.push_back({labelOf(kind), kind});
        for (const WorkloadResult& job : result_.workloads) {
            if (result_.workloads.size() > 1 && measureOf(kind) && kind < CheckKind::Power) {
                deciders_.push_back({tr("%1: %2").arg(labelOf(kind), job.name), kind, job.id});
            }
        }
    }
}

std::vector<Requirement> RequirementTable::requirements() const {
    std::vector<Requirement> filled = rows_;
    std::erase_if(filled, [](const Requirement& each) { return each == Requirement{each.number}; });
    return filled;
}

void RequirementTable::merge(const std::vector<Requirement>& more) {
    beginResetModel();
    rows_ = requirements();
    mergeRequirements(rows_, more);
    endResetModel();
}

void RequirementTable::addRow() {
    const int row = rowCount({});
    beginInsertRows({}, row, row);
    rows_.push_back({QString::number(row + 1)});
    endInsertRows();
}

void RequirementTable::remove(const QModelIndexList& cells) {
    for (int row = rowCount({}) - 1; row >= 0; --row) {
        if (findBy(cells, &QModelIndex::row, row)) {
            beginRemoveRows({}, row, row);
            rows_.erase(rows_.begin() + row);
            endRemoveRows();
        }
    }
}

int RequirementTable::rowCount(const QModelIndex& /*parent*/) const {
    return static_cast<int>(rows_.size());
}

int RequirementTable::columnCount(const QModelIndex& /*parent*/) const {
    return Fields;
}

QVariant RequirementTable::headerData(int section, Qt::Orientation orientation, int role) const {
    const QStringList titles{tr("No."),    tr("Requirement"),     tr("Decided by"),
                             tr("Figure"), tr("Answer in words"), tr("Result")};
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? titles.value(section) : QVariant();
}

Qt::ItemFlags RequirementTable::flags(const QModelIndex& index) const {
    const auto check = index.isValid() ? rows_[index.row()].check : std::nullopt;
    const bool fixed = index.column() == Standing || (index.column() == Figure && !(check && measureOf(*check)));
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | (fixed ? Qt::NoItemFlags : Qt::ItemIsEditable);
}

int RequirementTable::deciderOf(const Requirement& requirement) const {
    const auto found = std::ranges::find_if(deciders_, [&](const Decider& each) {
        return each.check == requirement.check &&
               (each.check ? each.workload == requirement.workload : each.met == requirement.met);
    });
    return found == deciders_.end() ? -1 : static_cast<int>(found - deciders_.begin());
}

QVariant RequirementTable::standing(const Requirement& requirement, int role) const {
    const Compliance judged = complianceOf(requirement, result_);
    const report::Cell cell = report::standingOf(judged);
    if (role == Qt::DecorationRole) {
        return markPixmap(cell.mark);
    }
    return render(joined({joined({cell.text, cell.note}), report::evidenceOf(judged, result_)}, ". "), style_);
}

QVariant RequirementTable::data(const QModelIndex& index, int role) const {
    const Requirement& requirement = rows_[index.row()];
    if (index.column() == Standing) {
        return role == Qt::DisplayRole || role == Qt::DecorationRole ? standing(requirement, role) : QVariant();
    }
    if (role != Qt::DisplayRole && role != Qt::EditRole) {
        return {};
    }
    if (index.column() != Judge) {
        return findField<Requirement>(fieldKeys[index.column()])->values(requirement).value(0);
    }
    const int place = deciderOf(requirement);
    return role == Qt::EditRole ? QVariant(place) : place < 0 ? labelOf(*requirement.check) : deciders_[place].label;
}

bool RequirementTable::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    Requirement& requirement = rows_[index.row()];
    if (value == data(index, Qt::EditRole)) {
        return true;
    }
    if (index.column() == Judge) {
        const Decider& chosen = deciders_.at(value.toUInt());
        requirement.figure = chosen.check == requirement.check ? requirement.figure : std::nullopt;
        requirement.check = chosen.check;
        requirement.workload = chosen.workload;
        requirement.met = chosen.met;
    } else {
        const QString text = value.toString().trimmed();
        const Outcome<> assigned = findField<Requirement>(fieldKeys[index.column()])
                                       ->assign(requirement, text.isEmpty() ? QStringList() : QStringList(text));
        if (!assigned) {
            emit refused(tr("Requirement %1: %2").arg(requirement.number, assigned.error()));
            return false;
        }
    }
    emit dataChanged(index.siblingAtColumn(0), index.siblingAtColumn(Standing));
    return true;
}

} // namespace millrace
