#include "core/base/phrase.h"
#include "core/design/design_file.h"
#include "core/design/host_list.h"
#include "core/edit/elements.h"
#include "core/survey/site_drawing.h"

namespace millrace {
namespace {

/// A node that the files name some hosts of joins the survey whole, since new facts may split it.
void claimDrawnHosts(SiteDrawing& drawing) {
    for (const Node& node : drawing.design.nodes) {
        const QStringList names = expandHosts(node.hosts).value_or(QStringList());
        // A file system's listing names none, but its servers may be among them.
        const bool mayServe = !drawing.survey.fileSystems.empty() && node.part == unknownPart(Kind::Compute).id &&
                              !node.overrides.gpus && !node.overrides.memory;
        const auto isNamed = [&](const QString& name) { return drawing.survey.placeOf(name).has_value(); };
        if (kindOfNode(drawing.design, node.id) != Kind::Switch && (mayServe || std::ranges::any_of(names, isNamed))) {
            for (const QString& name : names) {
                drawing.drawnAs[drawing.survey.enrol(name)] = node.id;
            }
        }
    }
}

Outcome<> checkAnswers(const Survey& survey, const SiteAnswers& answers) {
    for (const auto& [hosts, gpus] : answers.gpus) {
        if (const QString* host = firstWhere(hosts, [&](const QString& name) { return !survey.placeOf(name); })) {
            return Failure(phrase("the files name no host '%1'.", host->left(80)));
        }
    }
    for (const auto& [file, carries] : answers.carriesStorage) {
        if (!findBy(survey.fabrics, &SurveyedFabric::file, file)) {
            return Failure(phrase("'%1' is none of the files that list a fabric.", file));
        }
    }
    return {};
}

} // namespace

Node& SiteDrawing::addNode(const QString& stem, const QString& name, const Part& part, int units) {
    if (!findById(design.parts, part.id) && !findById(stock.parts, part.id)) {
        design.parts.push_back(part);
    }
    const auto taken = mapped<QStringList>(design.nodes, &Node::name);
    QString fresh = name;
    for (int number = 2; taken.contains(fresh); ++number) {
        fresh = phrase("%1 (%2)", name, number);
    }
    return design.nodes.emplace_back(Node{
        .id = freshId(design.elementIds(), stem), .name = fresh, .part = part.id, .count = units, .existing = true});
}

Outcome<SiteReview> importSite(Design& design, const CatalogSnapshot& stock, Survey survey,
                               const SiteAnswers& answers) {
    if (const Outcome<> fitting = checkAnswers(survey, answers); !fitting) {
        return Failure(fitting.error());
    }
    SiteReview review{.found = whatWasFound(survey), .assumed = survey.assumed, .warnings = survey.warnings};
    SiteDrawing drawing{design, stock, std::move(survey), answers, std::move(review)};
    claimDrawnHosts(drawing);
    findServers(drawing);
    settleFabrics(drawing);
    settleGpus(drawing);
    drawNetwork(drawing);
    drawFileSystems(drawing);
    drawWorkloads(drawing);
    // A file may hold a figure that no design can, and what is saved must open again.
    const Outcome<> whole = complete(design, stock);
    const Outcome<Design> reopened = whole ? readDesign(writeDesign(design), stock) : Failure(whole.error());
    if (!reopened) {
        return Failure(phrase("what the files say makes no design: %1", reopened.error()));
    }
    for (QStringList* sentences : {&drawing.review.assumed, &drawing.review.unknown, &drawing.review.warnings}) {
        sentences->removeDuplicates();
    }
    return drawing.review;
}

} // namespace millrace
