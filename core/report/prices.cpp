#include "core/report/prices.h"

#include "core/base/phrase.h"
#include "core/base/written_sums.h"

#include <QRegularExpression>

namespace millrace::report {
namespace {

template <class... Texts>
void mask(Texts&... texts) {
    ((texts = withheld(texts)), ...);
}

void hide(Working& working) {
    mask(working.formula);
    for (Step& step : working.steps) {
        mask(step.label, step.value, step.note);
        if (step.source) {
            mask(step.source->note, step.source->reference);
        }
    }
}

void hide(Heading& heading) {
    mask(heading.text);
}

void hide(Paragraph& paragraph) {
    mask(paragraph.text, paragraph.label);
}

void hide(Recommendation& recommendation) {
    mask(recommendation.headline, recommendation.sentence);
}

void hide(Figures& figures) {
    std::erase_if(figures.facts, [](const Fact& fact) { return namesASum(fact.value); });
    for (Fact& fact : figures.facts) {
        mask(fact.label, fact.note);
        hide(fact.working);
    }
}

/// A column of sums, with no other number in it.
bool holdsOnlySums(const Table& table, size_t column) {
    static const QRegularExpression digit(R"(\d)");
    const auto textIn = [&](const Row& row) { return row.cells[column].text; };
    return table.columns[column].numeric && table.columns[column].share == 0 &&
           std::ranges::any_of(table.rows, namesASum, textIn) &&
           std::ranges::none_of(
               table.rows, [](const QString& text) { return withSumsReplaced(text, {}).contains(digit); }, textIn);
}

void hide(Table& table) {
    for (auto column = std::ssize(table.columns) - 1; column > 0; --column) {
        if (holdsOnlySums(table, static_cast<size_t>(column))) {
            table.columns.erase(table.columns.begin() + column);
            for (Row& row : table.rows) {
                row.cells.erase(row.cells.begin() + column);
            }
        }
    }
    mask(table.title, table.lead);
    for (Column& column : table.columns) {
        mask(column.heading);
    }
    for (Row& row : table.rows) {
        mask(row.note);
        hide(row.working);
        for (Cell& cell : row.cells) {
            mask(cell.text, cell.note);
        }
    }
}

void hide(BarChart& chart) {
    mask(chart.title);
    for (Bar& bar : chart.bars) {
        mask(bar.label);
        hide(bar.working);
    }
}

void hide(StepChart& chart) {
    mask(chart.title);
}

/// To a shell, $1 is no sum, so only comments are masked.
void hide(Command& command) {
    QStringList lines = command.text.split('\n');
    for (QString& line : lines) {
        if (line.trimmed().startsWith('#')) {
            mask(line);
        }
    }
    command.text = lines.join('\n');
}

void hide(Drawing& /*drawing*/) {}

void hide(Drawings& drawings) {
    for (Drawings::Entry& entry : drawings.drawings) {
        mask(entry.title);
    }
}

void hide(Paths& paths) {
    mask(paths.title);
    for (Paths::Box& box : paths.boxes) {
        for (QString& line : box.lines) {
            mask(line);
        }
    }
}

void hide(Blocks& blocks) {
    std::erase_if(blocks, [](const Block& block) {
        const auto* chart = std::get_if<BarChart>(&block);
        return chart && std::ranges::any_of(chart->bars, namesASum, &Bar::text);
    });
    for (Block& block : blocks) {
        // A kind of block that has no `hide` of its own does not compile.
        std::visit([]<class Kind>(Kind& each) { static_cast<void (*)(Kind&)>(hide)(each); }, block);
    }
}

} // namespace

bool showsDiscounts(const Presentation& asked) {
    return asked.showDiscounts == true && asked.hidePrices != true;
}

bool hasDiscount(const Design& design) {
    return std::ranges::any_of(design.parts, [](const Part& part) {
        return std::ranges::any_of(part.sources, [](const auto& entry) { return entry.second.discount.has_value(); });
    });
}

void hideDiscounts(std::vector<Difference>& differences) {
    for (Difference& difference : differences) {
        if (difference.showsDiscount) {
            difference.before = difference.after = phrase("not shown");
        }
    }
}

QString withoutSums(const QString& text) {
    static const QRegularExpression fullStop(R"((?<=\.) (?=[\p{Lu}\d“]))");
    QStringList sentences = text.split(fullStop);
    sentences.removeIf(namesASum);
    return sentences.join(' ');
}

void hidePrices(Proposal& proposal) {
    mask(proposal.title, proposal.customer, proposal.author, proposal.revision);
    hide(proposal.summary);
    for (Section& section : proposal.sections) {
        mask(section.title);
        hide(section.blocks);
    }
}

} // namespace millrace::report
