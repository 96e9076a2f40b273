#include "core/report/spreadsheet/internal_workbook.h"

#include "core/base/files.h"
#include "core/base/phrase.h"
#include "core/design/presentation.h"
#include "core/report/spreadsheet/sheet.h"
#include "core/report/topics/deal.h"

namespace millrace::report {

Outcome<> writeInternalWorkbook(const Design& design, const Cost& cost, const QString& path) {
    if (!path.endsWith(".xlsx", Qt::CaseInsensitive)) {
        return Failure(phrase("%1: the name of the internal workbook must end in .xlsx.", path));
    }
    const QString warning = phrase("INTERNAL: not for the customer");
    Sheet sheet{phrase("Internal"), {52, 28, 11, 16, 16, 16, 16}, {}, {cost.currency}};
    sheet.addLine(warning, Look::Title);
    sheet.addLine(joined({design.title, design.proposal->customer, cost.basis}, " · "), Look::Muted);
    sheet.addLine(cost.unpriced.isEmpty()
                      ? Message()
                      : phrase("It leaves out what has no price: %1.", listed(cost.unpricedNames())),
                  Look::Muted);
    sheet.addLine(cost.remarkOnDeal, Look::Muted);
    sheet.rows.emplace_back();
    sheet.addHeadings({phrase("Item"), phrase("Part number or id"), phrase("Quantity"), phrase("List"),
                       phrase("Buying"), phrase("Selling"), phrase("Margin")});
    const auto money = [&](Money sum, const QString& formula = {}) {
        return SheetCell{.look = Look::Money, .number = cost.currency.numberOf(sum), .formula = formula};
    };
    const int first = sheet.nextRow();
    std::array<Money, 4> sums{};
    for (const DealLine& line : dealOf(cost)) {
        const std::array amounts{line.list, line.buying, line.selling, line.selling - line.buying};
        std::ranges::transform(sums, amounts, sums.begin(), std::plus());
        sheet.rows.push_back({{line.name},
                              {line.partNumber},
                              {.look = Look::Whole, .number = static_cast<double>(line.quantity)},
                              money(line.list),
                              money(line.buying),
                              money(line.selling),
                              money(amounts.back(), QString("=F%1-E%1").arg(sheet.nextRow()))});
    }
    SheetRow total{{.text = phrase("All that is sold"), .strong = true, .span = 3}};
    for (char column = 'D'; const Money sum : sums) {
        total.push_back(money(sum, QString("=SUM(%1%2:%1%3)").arg(column++).arg(first - 1).arg(sheet.rows.size())));
        total.back().strong = true;
    }
    sheet.rows.push_back(total);
    const Outcome<QByteArray> bytes =
        xlsxOf({sheet}, warning, design.proposal->author, design.proposal->paper.value_or(Paper::A4));
    return bytes ? writeFile(path, *bytes) : Failure(bytes.error());
}

} // namespace millrace::report
