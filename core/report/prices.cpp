#include "core/report/prices.h"

#include "core/base/lists.h"
#include "core/base/phrase.h"
#include "core/cost/selling.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/part.h"
#include "core/design/platform.h"
#include "core/design/presentation.h"
#include "core/design/site.h"

namespace millrace::report {
namespace {

/// A column of sums, with no other quantity in it.
bool holdsOnlySums(const Table& table, size_t column) {
    const auto textIn = [&](const Row& row) -> const Message& { return row.cells[column].text; };
    return table.columns[column].numeric && table.columns[column].share == 0 &&
           std::ranges::any_of(table.rows, &Message::holdsSum, textIn) &&
           std::ranges::all_of(
               table.rows, [](const Message& text) { return text.holdsSum() || !text.holdsQuantity(); }, textIn);
}

void dropSums(Table& table) {
    for (auto column = std::ssize(table.columns) - 1; column > 0; --column) {
        if (holdsOnlySums(table, static_cast<size_t>(column))) {
            dropColumn(table, column);
        }
    }
}

bool chartsSums(const Block& block) {
    const auto* chart = std::get_if<BarChart>(&block);
    return chart && std::ranges::any_of(chart->bars, &Message::holdsSum, &Bar::text);
}

void dropSums(Blocks& blocks) {
    std::erase_if(blocks, chartsSums);
    for (Block& block : blocks) {
        if (auto* table = std::get_if<Table>(&block)) {
            dropSums(*table);
        } else if (auto* figures = std::get_if<Figures>(&block)) {
            std::erase_if(figures->facts, [](const Fact& fact) { return fact.value.holdsSum(); });
        } else if (auto* command = std::get_if<Command>(&block)) {
            // To a shell, $1 is no sum, so only comments are masked.
            QStringList lines = command->text.split('\n');
            for (QString& line : lines) {
                line = line.trimmed().startsWith('#') ? withheld(line) : line;
            }
            command->text = lines.join('\n');
        }
    }
}

} // namespace

void dropColumn(Table& table, std::ptrdiff_t column) {
    table.columns.erase(table.columns.begin() + column);
    for (Row& row : table.rows) {
        row.cells.erase(row.cells.begin() + column);
    }
}

bool showsDiscounts(const Presentation& asked) {
    return asked.showDiscounts == true && asked.hidePrices != true;
}

bool hasDiscount(const Design& design) {
    const auto anyIn = [](const auto& elements) {
        return std::ranges::any_of(elements, [](const auto& element) { return element.discount.has_value(); });
    };
    return design.site->discount || !design.site->vendorDiscounts.empty() || anyIn(design.nodes) ||
           anyIn(design.links) || anyIn(design.platforms) || std::ranges::any_of(design.parts, [](const Part& part) {
               return std::ranges::any_of(part.sources,
                                          [](const auto& entry) { return entry.second.discount.has_value(); });
           });
}

bool givesDealAway(const Cost& one, const Cost& other) {
    Money all;
    Money shared;
    bool differs = false;
    for (const BillLine& line : one.bill) {
        const Money amount = line.amount && isSold(line) ? line.amount->once() : Money();
        const BillLine* same = findBy(other.bill, &BillLine::part, line.part);
        all += amount;
        if (same && same->amount && amount > Money()) {
            shared += amount;
            differs = differs || std::abs((same->list - line.list).value()) > 1e-9;
        }
    }
    return differs && shared > all / 2;
}

void keepDealPrivate(std::vector<Difference>& differences, bool discountsShown) {
    std::erase_if(differences, [&](const Difference& one) {
        return one.sellersOwn || (one.showsDiscount && !one.price && !discountsShown);
    });
    for (Difference& difference : differences) {
        if (difference.showsDiscount && !discountsShown) {
            difference.before = difference.after = phrase("not shown");
        }
    }
}

void hidePrices(Proposal& proposal) {
    for (QString* text : {&proposal.title, &proposal.customer, &proposal.author, &proposal.revision}) {
        *text = withheld(*text);
    }
    dropSums(proposal.summary);
    std::erase_if(proposal.slides, [](const Slide& slide) { return chartsSums(slide.content); });
    for (Slide& slide : proposal.slides) {
        if (auto* table = std::get_if<Table>(&slide.content)) {
            dropSums(*table);
        }
    }
    for (Section& section : proposal.sections) {
        section.title = withheld(section.title);
        dropSums(section.blocks);
    }
}

} // namespace millrace::report
