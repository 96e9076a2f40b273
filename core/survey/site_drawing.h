#pragma once

#include "core/design/node.h"
#include "core/design/unknown_part.h"
#include "core/survey/import_site.h"

/// The steps of an import, and what they share.
namespace millrace {

/// What a host does for a file system.
struct Duty {
    int fileSystem = 0;
    Role role = Role::Data;
    Drives drives{}; ///< Where the files list them.
};

struct SiteDrawing {
    Design& design;
    const CatalogSnapshot& stock;
    Survey survey;
    const SiteAnswers& answers;
    SiteReview review{};
    std::map<int, QString> drawnAs{}; ///< By host: the node that the design had for it before.
    std::map<int, Duty> duties{};     ///< By host.
    std::vector<QString> nodeOfHost{};

    /// Adds an owned node whose id is made from `stem`, and whose name no other has.
    Node& addNode(const QString& stem, const QString& name, const Part& part, int units);
};

/// The catalog's part where the files name one.
Part partOfSwitch(const CatalogSnapshot& stock, const SurveyedSwitch& device);
Part partOfHost(const CatalogSnapshot& stock, const SurveyedHost& host);
/// Without its digits, which is alike for like hosts.
QString stemOf(const QString& host);
/// As people count, so that n9 comes before n10.
QStringList inNaturalOrder(QStringList names);
/// Short enough for a sentence or a card.
QString briefList(const QStringList& hosts);

/// That Ceph is taken to keep.
inline constexpr int usualCopies = 3;
/// A node has drives of one kind, so of Ceph's classes the one with most space is drawn.
SurveyedTargets drawnTargets(const SurveyedFileSystem& system);
/// By its name; or, if each is the only one, as the owned platform of its type.
Platform* drawnBefore(SiteDrawing& drawing, const SurveyedFileSystem& system);

Messages whatWasFound(const Survey& survey);
void findServers(SiteDrawing& drawing);
void settleFabrics(SiteDrawing& drawing);
void settleGpus(SiteDrawing& drawing);
void drawNetwork(SiteDrawing& drawing);
void drawFileSystems(SiteDrawing& drawing);
void drawWorkloads(SiteDrawing& drawing);

} // namespace millrace
