#include "core/report/spreadsheet/workbook.h"

#include "core/present/wording.h"
#include "core/report/spreadsheet/bill.h"
#include "core/report/spreadsheet/rack_sheets.h"

#include <ranges>

namespace millrace::report {
namespace {

const Section* sectionOf(const Proposal& proposal, const QString& key) {
    return findBy(proposal.sections, &Section::key, key);
}

/// Its last cell takes the columns that are left.
void addFilled(Sheet& sheet, SheetRow row) {
    if (!row.empty()) {
        row.back().span = std::max(static_cast<int>(std::ssize(sheet.widths) - std::ssize(row)) + 1, 1);
    }
    sheet.rows.push_back(std::move(row));
}

void addCaption(Sheet& sheet, const Message& text) {
    if (!sheet.rows.back().empty()) {
        sheet.rows.emplace_back();
    }
    sheet.addLine(text, Look::Text, true);
}

void addTable(Sheet& sheet, const Table& table) {
    addCaption(sheet, table.title);
    sheet.addLine(table.lead, Look::Muted);
    if (std::ranges::any_of(table.columns, [](const Column& column) { return !column.heading.isEmpty(); })) {
        const auto headingOf = [](const Column& column) { return SheetCell{column.heading, Look::Heading}; };
        addFilled(sheet, mapped<SheetRow>(table.columns, headingOf));
    }
    for (const Row& row : table.rows) {
        const auto cellOf = [&](const Cell& cell) {
            return SheetCell{.text = joined({cell.text, cell.note}, "\n"),
                             .mark = cell.mark,
                             .strong = row.total || (cell.strong && cell.note.isEmpty())};
        };
        addFilled(sheet, mapped<SheetRow>(row.cells, cellOf));
        sheet.addLine(row.note, Look::Muted);
    }
    sheet.rows.emplace_back();
}

/// Pictures have no place in a sheet.
void addBlock(Sheet& sheet, const Block& block) {
    if (const auto* heading = std::get_if<Heading>(&block)) {
        addCaption(sheet, heading->text);
    } else if (const auto* paragraph = std::get_if<Paragraph>(&block); paragraph && paragraph->label.isEmpty()) {
        sheet.addLine(paragraph->text);
    } else if (paragraph) {
        addFilled(sheet, {{.text = paragraph->label, .mark = paragraph->mark, .strong = true}, {paragraph->text}});
    } else if (const auto* advice = std::get_if<Recommendation>(&block)) {
        addFilled(sheet, {{.text = advice->headline, .mark = advice->mark, .strong = true}});
        sheet.addLine(advice->sentence);
    } else if (const auto* figures = std::get_if<Figures>(&block)) {
        for (const Fact& fact : figures->facts) {
            addFilled(sheet, {{fact.label}, {.text = fact.value, .mark = fact.mark}, {fact.note}});
        }
    } else if (const auto* table = std::get_if<Table>(&block)) {
        addTable(sheet, *table);
    } else if (const auto* command = std::get_if<Command>(&block)) {
        sheet.addLine(command->text, Look::Code);
    }
}

void addBlocks(Sheet& sheet, const Blocks& blocks) {
    for (const Block& block : blocks) {
        addBlock(sheet, block);
    }
}

SheetCell moneyCell(const Sheet& sheet, std::optional<Money> amount, const QString& formula = {}, bool strong = false) {
    return {.look = Look::Money,
            .number = amount.transform([&](Money sum) { return sheet.style.currency.numberOf(sum); }),
            .formula = formula,
            .strong = strong};
}

/// Returns the cell that it fills, for other formulas.
QString addSum(Sheet& sheet, const Message& label, const SheetCell& amount, const Message& note = {}) {
    sheet.rows.push_back(
        {{.text = label, .strong = amount.strong, .span = 4}, amount, {.text = note, .look = Look::Muted, .span = 2}});
    return QString("E%1").arg(sheet.rows.size());
}

/// Returns the cell of the sum; none without lines. A price that is typed into an empty cell counts at once.
QString addOrderLines(Sheet& sheet, const std::vector<OrderLine>& lines, const QString& title,
                      std::optional<Money> sum) {
    if (lines.empty()) {
        return {};
    }
    addCaption(sheet, title);
    sheet.addHeadings({phrase("Part"), phrase("Name"), phrase("Quantity"), phrase("Unit price"), phrase("Amount"),
                       phrase("Price basis"), phrase("Used in")});
    const int first = sheet.nextRow();
    for (const OrderLine& line : lines) {
        sheet.rows.push_back(
            {{line.partNumber.isEmpty() ? line.part : line.partNumber},
             {line.name},
             {.look = Look::Whole, .number = static_cast<double>(line.quantity)},
             moneyCell(sheet, line.unitPrice),
             moneyCell(sheet, line.amount, QString(R"(=IF(ISNUMBER(D%1),C%1*D%1,""))").arg(sheet.nextRow())),
             {line.basis},
             {line.usedIn}});
    }
    const bool anyPriced = std::ranges::any_of(lines, [](const OrderLine& line) { return line.amount.has_value(); });
    const QString range = QString("E%1:E%2").arg(first).arg(sheet.rows.size());
    return addSum(
        sheet, phrase("Sum of the lines that have a price"),
        moneyCell(sheet, anyPriced ? sum : std::nullopt, QString(R"(=IF(COUNT(%1)>0,SUM(%1),""))").arg(range), true));
}

void addTerm(Sheet& sheet, const Cost& cost, const QString& purchase, const QString& monthly) {
    addCaption(sheet, phrase("Over %1", cost.term));
    const int first = sheet.nextRow();
    if (!purchase.isEmpty()) {
        addSum(sheet, phrase("Purchase"), moneyCell(sheet, cost.purchase.value, QString("=SUM(%1)").arg(purchase)));
    }
    if (!monthly.isEmpty()) {
        const double months = (cost.term / unit::month).value();
        addSum(sheet, phrase("Recurring fees and staff, for %1 months", months),
               moneyCell(sheet, *cost.monthly.value * cost.term,
                         QString("=SUM(%1)*%2").arg(monthly, QString::number(months, 'g', 15))));
    }
    const QString fixed = phrase("As calculated; it does not follow edits above");
    addSum(sheet, phrase("Support"), moneyCell(sheet, cost.support.value), fixed);
    addSum(sheet, cost.unknownPower.isEmpty() ? phrase("Energy") : phrase("Energy, of what has a known power"),
           moneyCell(sheet, cost.energy.value), fixed);
    if (cost.laterPhases.value) {
        addSum(sheet, phrase("Later phases, with their support, fees and energy"),
               moneyCell(sheet, cost.laterPhases.value), fixed);
    }
    addSum(sheet, cost.unpriced.isEmpty() ? phrase("Total") : phrase("Total, at least: some lines have no price"),
           moneyCell(sheet, cost.total.value, QString("=SUM(E%1:E%2)").arg(first).arg(sheet.rows.size()), true),
           qualifierOf(cost.total));
}

Sheet billSheet(const Proposal& proposal, const Result& result) {
    const Cost& cost = result.cost;
    const PurchaseOrder order = orderOf(proposal);
    Sheet sheet = openedSheet(phrase("Bill of materials"), {26, 44, 11, 15, 17, 24, 32}, proposal);
    sheet.addLine(proposal.style.hidePrices ? phrase("Prices are not shown.") : cost.basis);
    const QString purchase = addOrderLines(sheet, order.purchase, phrase("Purchase"), cost.purchase.value);
    const QString monthly = addOrderLines(sheet, order.recurring, phrase("Recurring, for each month"),
                                          cost.monthly.value.value_or(MoneyRate()) * unit::month);
    if (!proposal.style.hidePrices && cost.total.value.value_or(Money()) > Money()) {
        addTerm(sheet, cost, purchase, monthly);
    }
    for (size_t index = 1; index < result.phases.size(); ++index) {
        const PhaseResult& phase = result.phases[index];
        const PurchaseOrder later = orderOf(proposal, index);
        Money month;
        for (const OrderLine& line : later.recurring) {
            month += line.amount.value_or(Money());
        }
        addOrderLines(sheet, later.purchase, phrase("%1, from %2: purchase", phase.name, phase.date), phase.purchase);
        addOrderLines(sheet, later.recurring, phrase("%1: more for each month", phase.name), month);
    }
    return sheet;
}

/// Three significant digits, as everywhere else.
template <class Typed>
SheetCell numberCell(const std::optional<Typed>& value, Typed unit) {
    return {.look = Look::Decimal, .number = value.transform([&](Typed each) {
                return QString::number((each / unit).value(), 'g', 3).toDouble();
            })};
}

void addNumbers(Sheet& sheet, const Result& result) {
    addCaption(sheet, phrase("The figures as numbers"));
    sheet.addHeadings({phrase("Figure"), phrase("Of"), phrase("Expected"), phrase("Low"), phrase("High"),
                       phrase("Unit"), phrase("Basis")});
    QString subject;
    const auto add = [&]<class Typed>(const char* label, const Figure<Typed>& figure, Typed unit, const char* name) {
        if (figure.value) {
            const bool doubtful = isFlagged(textOf(figure));
            sheet.rows.push_back(
                {{phrase(label)},
                 {subject},
                 numberCell(figure.value, unit),
                 numberCell(figure.low, unit),
                 numberCell(figure.high, unit),
                 {phrase(name)},
                 {joined({basisText(figure.basis), doubtful ? phrase("rests on an estimate or a claim") : QString()},
                         ", ")}});
        }
    };
    const OpRate perSecond = unit::item / unit::second;
    const auto [size, sizeName] = sheet.style.binarySizes ? std::pair(unit::tiB, "TiB") : std::pair(unit::tB, "TB");
    for (const WorkloadResult& job : result.workloads) {
        subject = job.name;
        add("Pace of reading", job.pace, unit::gBps, "GB/s");
        add("Read bandwidth available", job.mostRead, unit::gBps, "GB/s");
        add("Write bandwidth available", job.writePath.expected, unit::gBps, "GB/s");
        add("File opens available", job.opens, perSecond, "a second");
        add("Time for a checkpoint", job.checkpointTime, unit::second, "s");
        add("Checkpoint stall", job.checkpointStall, unit::whole / 100, "%");
        add("Time to restore", job.restoreTime, unit::second, "s");
        add("Length of the run", job.duration, unit::hour, "h");
        add("GPU utilization", job.gpuUtilization, unit::whole / 100, "%");
    }
    for (const PlatformResult& platform : result.platforms) {
        subject = platform.name;
        add("Peak read", platform.read.expected, unit::gBps, "GB/s");
        add("Peak write", platform.write.expected, unit::gBps, "GB/s");
        add("Raw capacity", platform.capacity.raw, size, sizeName);
        add("Usable capacity", platform.capacity.usable, size, sizeName);
        add("Safe capacity", platform.capacity.safe, size, sizeName);
        add("Required capacity", platform.capacity.required, size, sizeName);
        add("Creates", platform.create, perSecond, "a second");
        add("Stats", platform.stat, perSecond, "a second");
        add("Mean latency", platform.meanLatency, unit::millisecond, "ms");
        add("p99 latency", platform.p99Latency, unit::millisecond, "ms");
    }
}

Sheet resultSheet(const Proposal& proposal, const Result& result) {
    Sheet sheet = openedSheet(phrase("Results"), {28, 24, 26, 20, 14, 10, 32}, proposal);
    addBlocks(sheet, proposal.summary);
    for (const char* key : {"changes", "notes", "compliance", "measured"}) {
        if (const Section* section = sectionOf(proposal, key)) {
            addCaption(sheet, section->title);
            addBlocks(sheet, section->blocks);
        }
    }
    if (!result.platforms.empty() || !result.workloads.empty()) {
        addNumbers(sheet, result);
    }
    return sheet;
}

/// A row for each heading, with a cell to fill in on the day of the test.
void addSteps(Sheet& sheet, const Blocks& blocks) {
    enum Place : size_t { Purpose = 1, Commands, Pass };
    bool inStep = false;
    const auto extend = [&](Place place, const Message& text) {
        SheetCell& cell = sheet.rows.back()[place];
        cell.text = joined({cell.text, text}, "\n");
    };
    for (const Block& block : blocks) {
        const auto* paragraph = std::get_if<Paragraph>(&block);
        const auto* command = std::get_if<Command>(&block);
        if (const auto* heading = std::get_if<Heading>(&block)) {
            if (!std::exchange(inStep, true)) {
                sheet.addHeadings(
                    {phrase("Step"), phrase("Purpose"), phrase("Command"), phrase("Pass mark"), phrase("Result")});
            }
            sheet.rows.push_back({{.text = heading->text, .strong = true}, {}, {.look = Look::Code}, {}, {}});
        } else if (inStep && paragraph) {
            extend(paragraph->label.isEmpty() ? Purpose : Pass, paragraph->text);
        } else if (inStep && command) {
            extend(Commands, command->text);
        } else {
            inStep = false;
            addBlock(sheet, block);
        }
    }
}

} // namespace

Sheet openedSheet(const QString& name, std::vector<double> widths, const Proposal& proposal) {
    Sheet sheet{name, std::move(widths), {}, proposal.style};
    sheet.addLine(proposal.title, Look::Title);
    sheet.addLine(joined({name, proposal.customer, proposal.author, proposal.date,
                          proposal.revision.isEmpty() ? QString() : phrase("Revision: %1", proposal.revision)},
                         " · "),
                  Look::Muted);
    sheet.rows.emplace_back();
    return sheet;
}

std::vector<Sheet> workbookOf(const Proposal& proposal) {
    const Result& result = proposal.subject.result;
    std::vector<Sheet> sheets;
    if (sectionOf(proposal, "cost")) {
        sheets.push_back(billSheet(proposal, result));
    }
    sheets.push_back(resultSheet(proposal, result));
    if (const Section* risks = sectionOf(proposal, "risks")) {
        addBlocks(sheets.emplace_back(openedSheet(phrase("Risks"), {20, 62, 52, 30}, proposal)), risks->blocks);
    }
    Sheet plan = openedSheet(phrase("Plan"), {26, 44, 76, 36, 18}, proposal);
    const size_t bare = plan.rows.size();
    for (const char* key : {"validation", "procedure", "rollout", "operation"}) {
        if (const Section* section = sectionOf(proposal, key)) {
            addCaption(plan, section->title);
            (section->key == "procedure" ? addSteps : addBlocks)(plan, section->blocks);
        }
    }
    if (plan.rows.size() > bare) {
        sheets.push_back(std::move(plan));
    }
    if (sectionOf(proposal, "racks")) {
        std::ranges::move(rackSheetsOf(proposal), std::back_inserter(sheets));
    }
    for (Sheet& sheet : sheets) {
        if (std::ranges::any_of(sheet.rows | std::views::join, isFlagged, &SheetCell::text)) {
            sheet.addLine(daggerLegend(), Look::Muted);
        }
    }
    return sheets;
}

} // namespace millrace::report
