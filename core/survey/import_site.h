#pragma once

#include "core/design/catalog_snapshot.h"
#include "core/survey/survey.h"

/// From a survey to a drawing, in which everything is owned.
namespace millrace {

/// Like hosts that jobs may run on, of which no file says how many GPUs they have.
struct GpuQuestion {
    QStringList hosts;
};

/// Whether a discovered fabric carries storage traffic.
struct FabricQuestion {
    QString file;
    int switches = 0;
    int cablesPerHost = 0;
    bool looksLikeCompute = false;
};

struct SiteAnswers {
    std::vector<std::pair<QStringList, int>> gpus; ///< In each of these hosts.
    std::map<QString, bool> carriesStorage;        ///< By file. One that does not is left out.
    bool serve = false;                            ///< A model is for inference, and not for training.
};

struct SiteReview {
    Messages found;
    QStringList assumed;
    QStringList unknown;
    QStringList warnings;
    std::vector<GpuQuestion> gpuQuestions; ///< The largest groups first.
    std::vector<FabricQuestion> fabricQuestions;
    bool asksUse = false; ///< There is a model that may be trained or served.
};

/// Adds to the design, in which hosts, switches and file systems that it names already are not drawn twice. On failure
/// the design may be half done.
Outcome<SiteReview> importSite(Design& design, const CatalogSnapshot& stock, Survey survey, const SiteAnswers& answers);

/// What `import --json` prints.
QByteArray surveyJson(const Survey& survey, const SiteReview& review);

} // namespace millrace
